// Near-copies. They are folded away, and not in the feedback, which a student may be shown.

import { make } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import type { Alike, Side } from "../types/reports";
import type { Row } from "./rows";

export function nearCopies({ heading, caution, lines }: Alike, rows: Row[]): HTMLElement {
  const items = rows
    .filter((row) => row.like.length)
    .map((row, at) => make("button", { onclick: () => compare(row, rows) }, lines[at]));
  return make(
    "details",
    { id: "alike" },
    make("summary", {}, t("{heading}: {count} to look at", { heading, count: lines.length })),
    make("p", {}, `${caution} ${t("Choose a line to see them side by side.")}`),
    make("ul", {}, ...items.map((item) => make("li", {}, item))),
  );
}

async function compare(row: Row, rows: Row[]) {
  const others = rows.filter((other) => row.like.some((like) => like.file === other.file));
  const side = ({ heading, text }: Side) =>
    make("div", {}, make("b", {}, heading), make("pre", { tabIndex: 0 }, text));
  const pairs = (await backend.call("checking.pairs", row, others)).flatMap(({ words, sides }) => [
    make("h2", {}, words),
    make("div", { className: "pair" }, ...sides.map(side)),
  ]);
  const dialog: HTMLDialogElement = make(
    "dialog",
    { id: "pairs", ariaLabel: t("Side by side"), onclose: () => dialog.remove() },
    make("button", { onclick: () => dialog.close() }, t("Close")),
    ...pairs,
  );
  document.body.append(dialog);
  dialog.showModal();
}
