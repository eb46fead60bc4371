// The form in which a teacher changes a mark, or adds a comment.

import { make } from "../dom";
import type { Review } from "../types/submissions";
import type { Row } from "./rows";

/** `save` is given no review if the teacher has emptied the form. */
export function reviewForm(row: Row, save: (review: Review | undefined) => void): HTMLElement {
  const mark = make("input", {
    type: "number",
    min: "0",
    max: `${row.out_of || ""}`,
    step: "any",
    placeholder: `${row.mark ?? ""}`,
    value: `${row.review?.mark ?? ""}`,
  });
  const comment = make("textarea", { rows: 2, value: row.review?.comment ?? "" });
  const form = make(
    "form",
    { className: "review" },
    make("label", {}, row.out_of ? `Your mark, out of ${row.out_of}` : "Your mark", mark),
    make("label", {}, "Your comment", comment),
    make("button", {}, "Save"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const review = { mark: mark.value ? mark.valueAsNumber : null, comment: comment.value.trim() };
    save(review.mark !== null || review.comment ? review : undefined);
  };
  // Or a comment would be lost by choosing the next student.
  form.onchange = () => form.requestSubmit();
  const old = row.old_review;
  if (old) {
    const said = [
      "This work has changed, and was marked again.",
      old.mark === null ? "" : `Your mark was ${old.mark}.`,
      old.comment && `Your comment was: ${old.comment}`,
    ];
    form.prepend(make("p", { className: "remark" }, said.join(" ")));
  }
  return form;
}
