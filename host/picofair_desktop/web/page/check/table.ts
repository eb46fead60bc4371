// Draws the class's table, and beside it the feedback of the student who is chosen.

import { byId, make, setText } from "../dom";
import { backend } from "../python";
import { nearCopies } from "./alike";
import { feedback } from "./judge";
import type { Row } from "./rows";

export async function showClass(rows: Row[]) {
  for (const id of ["table", "feedback", "warnings", "progress"]) byId(id).replaceChildren();
  if (!rows.length) return;
  const lean = rows.map((row) => ({ ...row, files: {}, pieces: [] }));
  const {
    rows: cellRows,
    summary,
    mistakes,
    doubts,
    alike,
  } = await backend.call("checking.table", lean);
  const [headings, ...students] = cellRows;
  const lines = students.map(([name, ...cells], at) =>
    make(
      "tr",
      { className: rows[at].passed ? "met" : "broken", onclick: () => choose(at) },
      make("th", { scope: "row" }, make("button", {}, name)),
      ...cells.map((text, column) =>
        make("td", { className: headings[column + 1] === "To put right" ? "words" : "" }, text),
      ),
    ),
  );
  const choose = async (at: number) => {
    for (const line of lines) line.ariaCurrent = line === lines[at] ? "true" : null;
    const { nodes } = await feedback(rows[at]);
    if (lines[at].isConnected && lines[at].ariaCurrent)
      byId("feedback").replaceChildren(make("h2", {}, students[at][0]), ...nodes);
  };
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const common = mistakes.map(({ students, exercise, topic }) =>
    make(
      "li",
      {},
      make("b", { className: "broken" }, `${students} in ${exercise}`),
      make("span", {}, topic),
    ),
  );
  byId("table").append(make("table", {}, make("thead", {}, head), make("tbody", {}, ...lines)));
  if (common.length)
    byId("table").append(
      make("h3", {}, "Commonest mistakes"),
      make("ul", { className: "rules" }, ...common),
    );
  if (alike.lines.length) byId("table").prepend(nearCopies(alike, rows));
  byId("warnings").append(...doubts.map((text) => make("li", {}, text)));
  setText("progress", summary);
  const failed = rows.findIndex((row) => !row.passed);
  await choose(Math.max(failed, 0));
}
