// Draws the class's table, and beside it the feedback of the student who is chosen.

import { byId, make, setText } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import type { Review } from "../types/submissions";
import { nearCopies } from "./alike";
import { feedback } from "./judge";
import { reviewForm } from "./review";
import type { Row } from "./rows";

type Save = (at: number, review: Review | undefined) => void;

let chosen = 0; // the index of the row whose feedback is shown

/** If it `wasReviewed`, the form stays as it is, since the teacher may be typing in it. */
export async function showClass(rows: Row[], save: Save, wasReviewed = false) {
  const lean = rows.map((row) => ({ ...row, files: {}, pieces: [] }));
  const shown = rows.length ? await backend.call("checking.table", lean) : undefined;
  for (const id of ["table", "warnings", "progress"]) byId(id).replaceChildren();
  if (!wasReviewed) byId("feedback").replaceChildren();
  if (!shown) return;
  const { opens, summary, mistakes, doubts, alike } = shown;
  const [headings, ...students] = shown.rows;
  const isCourse = opens[0].length > 1;
  const colour = (at: number) =>
    rows[at].missing ? "missing" : rows[at].passed ? "met" : "broken";
  const cell = (text: string, column: number, at: number | null | undefined) => {
    const element = make("td", { className: headings[column] === "To put right" ? "words" : "" });
    element.dataset.heading = headings[column];
    if (typeof at !== "number") element.append(text);
    else element.append(make("button", { className: colour(at), value: `${at}` }, text));
    return element;
  };
  const lines = students.map(([name, ...cells], student) => {
    const first = opens[student][0] ?? 0;
    const onclick = ({ target }: Event) =>
      choose(Number((target as HTMLButtonElement).value || first));
    return make(
      "tr",
      { className: isCourse ? "" : colour(first), onclick },
      make("th", { scope: "row" }, make("button", {}, name)),
      ...cells.map((text, column) => cell(text, column + 1, opens[student][column + 1])),
    );
  });
  const choose = async (at: number, keepsForm = false) => {
    chosen = at;
    const student = opens.findIndex((own) => own.includes(at));
    for (const line of lines) line.ariaCurrent = line === lines[student] ? "true" : null;
    const { nodes } = await feedback(rows[at]);
    if (chosen !== at || !lines[student]?.isConnected) return;
    const points = make("div", { id: "points" }, ...nodes);
    if (keepsForm && byId("points")) return byId("points").replaceWith(points);
    const title = [
      students[student][0],
      ...(isCourse ? [rows[at].exercise ?? t("other files")] : []),
    ];
    const form = reviewForm(rows[at], (review) => save(at, review));
    byId("feedback").replaceChildren(make("h2", {}, title.join(": ")), form, points);
  };
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const common = mistakes.map(({ students, exercise, topic }) =>
    make(
      "li",
      {},
      make(
        "b",
        { className: "broken" },
        t("{students} in {exercise}", { students, exercise: exercise ?? "" }),
      ),
      make("span", {}, topic),
    ),
  );
  byId("table").append(
    make(
      "table",
      { className: isCourse ? "course" : "" },
      make("thead", {}, head),
      make("tbody", {}, ...lines),
    ),
  );
  if (common.length)
    byId("table").append(
      make("h3", {}, t("Commonest mistakes")),
      make("ul", { className: "rules" }, ...common),
    );
  if (alike.lines.length) byId("table").prepend(nearCopies(alike, rows));
  byId("warnings").append(...doubts.map((text) => make("li", {}, text)));
  setText("progress", summary);
  const failed = rows.findIndex((row) => !row.passed && !row.missing);
  await choose(wasReviewed ? chosen : Math.max(failed, 0), wasReviewed);
}
