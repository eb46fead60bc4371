// The form in which a teacher changes a mark, or adds a comment.

import { make } from "../dom";
import { t } from "../language";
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
    make(
      "label",
      {},
      row.out_of ? t("Your mark, out of {outOf}", { outOf: row.out_of }) : t("Your mark"),
      mark,
    ),
    make("label", {}, t("Your comment"), comment),
    make("button", {}, t("Save")),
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
      t("This work has changed, and was marked again."),
      old.mark === null ? "" : t("Your mark was {mark}.", { mark: old.mark }),
      old.comment && t("Your comment was: {comment}", { comment: old.comment }),
    ];
    form.prepend(make("p", { className: "remark" }, said.join(" ")));
  }
  return form;
}
