// Near-copies. They are folded away, and not in the feedback, which a student may be shown.

import { make } from "../dom";
import { backend } from "../python";
import type { Entry } from "./rows";

/** There is a line for each entry that is like any other. */
export type Alike = { heading: string; caution: string; lines: string[] };
export type Pair = { words: string; sides: [heading: string, text: string][] };

export function nearCopies({ heading, caution, lines }: Alike, entries: Entry[]): HTMLElement {
  const items = entries
    .filter((it) => it.like.length)
    .map((it, at) => make("button", { onclick: () => compare(it, entries) }, lines[at]));
  return make(
    "details",
    { id: "alike" },
    make("summary", {}, `${heading}: ${lines.length} to look at`),
    make("p", {}, `${caution} Choose a line to see them side by side.`),
    make("ul", {}, ...items.map((it) => make("li", {}, it))),
  );
}

async function compare(entry: Entry, entries: Entry[]) {
  const others = entries.filter((it) => entry.like.some((like) => like.file === it.file));
  const side = ([heading, text]: Pair["sides"][0]) =>
    make("div", {}, make("b", {}, heading), make("pre", {}, text));
  const pairs = (await backend.call("checking.pairs", entry, others)).flatMap(
    ({ words, sides }) => [
      make("h2", {}, words),
      make("div", { className: "pair" }, ...sides.map(side)),
    ],
  );
  const dialog: HTMLDialogElement = make(
    "dialog",
    { id: "pairs", ariaLabel: "Side by side", onclose: () => dialog.remove() },
    make("button", { onclick: () => dialog.close() }, "Close"),
    ...pairs,
  );
  document.body.append(dialog);
  dialog.showModal();
}
