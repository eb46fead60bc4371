// Draws the class's table, and beside it the feedback of the student who is chosen.

import { byId, make, setText } from "../dom";
import { backend } from "../python";
import { type Alike, nearCopies } from "./alike";
import { feedback } from "./judge";
import type { Entry } from "./rows";

export type Table = {
  rows: string[][]; // the headings first
  summary: string;
  mistakes: [count: number, exercise: string, lesson: string][];
  doubts: string[];
  alike: Alike;
};

export async function showClass(entries: Entry[]) {
  for (const id of ["table", "feedback", "warnings", "progress"]) byId(id).replaceChildren();
  if (!entries.length) return;
  const lean = entries.map((it) => ({ ...it, files: {}, pieces: [] }));
  const { rows, summary, mistakes, doubts, alike } = await backend.call("checking.table", lean);
  const [headings, ...students] = rows;
  const lines = students.map(([name, ...cells], at) =>
    make(
      "tr",
      { className: entries[at].passed ? "met" : "broken", onclick: () => choose(at) },
      make("th", { scope: "row" }, make("button", {}, name)),
      ...cells.map((it, column) =>
        make("td", { className: headings[column + 1] === "To put right" ? "words" : "" }, it),
      ),
    ),
  );
  const choose = async (at: number) => {
    for (const line of lines) line.ariaCurrent = line === lines[at] ? "true" : null;
    const { nodes } = await feedback(entries[at]);
    if (lines[at].isConnected && lines[at].ariaCurrent)
      byId("feedback").replaceChildren(make("h2", {}, students[at][0]), ...nodes);
  };
  const head = make("tr", {}, ...headings.map((it) => make("th", { scope: "col" }, it)));
  const common = mistakes.map(([count, exercise, lesson]) =>
    make(
      "li",
      {},
      make("b", { className: "broken" }, `${count} in ${exercise}`),
      make("span", {}, lesson),
    ),
  );
  byId("table").append(make("table", {}, make("thead", {}, head), make("tbody", {}, ...lines)));
  if (common.length)
    byId("table").append(
      make("h3", {}, "Commonest mistakes"),
      make("ul", { className: "rules" }, ...common),
    );
  if (alike.lines.length) byId("table").prepend(nearCopies(alike, entries));
  byId("warnings").append(...doubts.map((it) => make("li", {}, it)));
  setText("progress", summary);
  const failed = entries.findIndex((it) => !it.passed);
  await choose(Math.max(failed, 0));
}
