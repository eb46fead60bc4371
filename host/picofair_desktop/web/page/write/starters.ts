// What New offers: exercises, games, and whatever is in the bin.

import { contents } from "../contents";
import { byId, make } from "../dom";
import * as files from "./files";

export async function offerStarters(
  open: (path: string) => void,
  restore: (entry: string) => void,
) {
  const { exercises, games } = await contents;
  const choice = (label: string, create: () => string) =>
    make("button", { onclick: () => open(create()) }, label);
  const group = (title: string, buttons: HTMLElement[]) =>
    buttons.length
      ? [make("h3", {}, title), make("div", { className: "toolbar" }, ...buttons)]
      : [];
  const starters = Object.entries(exercises).map(([name, { starter, start }]) =>
    choice(name, () => {
      if (start && !files.projects().some(files.isStart)) files.add(`${name}-start.html`, start);
      return files.add(`${name}.py`, starter);
    }),
  );
  const startFiles = Object.entries(exercises).flatMap(([name, { start }]) =>
    start ? [choice(`a start file for ${name}`, () => files.add(`${name}-start.html`, start))] : [],
  );
  const examples = Object.entries(games).map(([name, text], at) =>
    choice(at ? name : "a new game", () => files.add(`${name}.py`, text)),
  );
  const binned = files
    .binned()
    .map((it) => make("button", { onclick: () => restore(it) }, files.binnedPath(it)));
  const empty = () => confirm("Lose these deleted files for good?") && files.emptyBin();
  if (binned.length)
    binned.push(make("button", { className: "quiet", onclick: empty }, "Empty the bin"));
  byId("choices").replaceChildren(
    ...group("Exercises", [...starters, ...startFiles]),
    ...group("Games", examples),
    ...group("Bring back a deleted file", binned),
  );
  byId<HTMLDialogElement>("starters").showModal();
}
