// Adds the table to a teacher's mark book, or fills in the grade sheet that a site exported.

import { download, make, notify } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import { decode } from "../text";
import type { Row } from "./rows";

const MOST_BYTES = 2e6;

/** Downloads the filled copy, and returns notes on it. */
export async function fillSheet(file: File, rows: Row[]): Promise<string[]> {
  const refuse = (why: string) => [`${file.name} was not filled in: ${why}.`];
  if (!rows.length) return refuse("drop the class’s work here first");
  if (file.size > MOST_BYTES) return refuse("it is over 2 MB");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let filled = await backend.call("checking.fill_sheet", rows, text, null);
  if ("assignments" in filled) {
    const assignment = await choose(filled.assignments);
    if (!assignment) return [];
    filled = await backend.call("checking.fill_sheet", rows, text, assignment);
  }
  if (!("text" in filled)) return refuse("refusal" in filled ? filled.refusal : "");
  const name = `${file.name.replace(/(-marked)?\.\w+$/, "")}-marked.csv`;
  download(name, filled.text);
  notify(t("The filled copy is {name}.", { name }));
  return filled.notes;
}

function choose(assignments: string[]): Promise<string> {
  const title = t("Which assignment gets these marks?");
  const buttons = assignments.map((value) => make("button", { value }, value));
  const form = make("form", { method: "dialog" }, make("h2", {}, title), ...buttons);
  form.append(make("button", {}, t("Cancel")));
  const dialog = make("dialog", { id: "assignments", ariaLabel: title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
