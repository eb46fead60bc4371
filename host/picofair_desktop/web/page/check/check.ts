// Check: a whole class, as a table with each student's feedback beside it.

import { strToU8, zipSync } from "fflate";
import { contents } from "../contents";
import { byId, download, make, notify, onPick, setText } from "../dom";
import { answers, namesIn } from "../exercises";
import { backend } from "../python";
import { folderAmong } from "../teach/folder";
import { openExercise } from "../teach/teach";
import { chosenExercises, chosenVersion, startChoice } from "./choice";
import { judgeWork } from "./judge";
import { Refusal } from "./refusal";
import * as rows from "./rows";
import { readClass } from "./submissions";
import { showClass } from "./table";

const WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);
const OTHER_EXERCISE =
  "Rows that were checked against another exercise, or before it was changed, are not shown. " +
  "Drop the class again to check it against this one.";

let turn: Promise<unknown> = Promise.resolve(); // a drop waits for the one before it
let isShown = false;
let firstVersion = ""; // of the exercise that was chosen as the page opened

export function startCheck() {
  startChoice(() =>
    inTurn(async () => {
      if (stored().length) rows.save(stored()); // so that they keep the version that they now have
      if (isShown) await show();
    }),
  );
  firstVersion = chosenVersion();
  onPick("submissions", checkClass);
  onPick("folder", checkClass);
  byId("report").after(
    make("button", { id: "hand-back", disabled: true, onclick: handBack }, "Download feedback"),
    make("button", { id: "clear-class", disabled: true, onclick: clear }, "Clear"),
  );
  byId("csv").onclick = async () =>
    download("marks.csv", await backend.call("checking.csv", current()));
  byId("report").onclick = async () => {
    const [before, after] = (await contents).report;
    download("report.html", before + (await backend.call("checking.html", current())) + after);
  };
  // Not before it is looked at, as Play should not wait for it.
  const restore = () =>
    location.hash === "#check" && inTurn(async () => (isShown ? undefined : show()));
  addEventListener("hashchange", restore);
  restore();
}

export function checkClass(picked: File[]) {
  return inTurn(async () => {
    const folder = await folderAmong(picked);
    if (folder?.files.has("rules.py")) return void (await openExercise(folder));
    setText("progress", "Reading…");
    offerButtons(false);
    try {
      const fresh = await judgeAll(picked);
      await keep(rows.joined(stored(), fresh));
    } catch (error) {
      await show();
      if (!(error instanceof Refusal)) throw error;
      warn(`Nothing was checked: ${error.message}.`);
    }
  });
}

/** The first release kept no versions, so its rows belong to the exercise that it would show. */
function stored(): rows.Row[] {
  return rows.load().map((row) => ({ version: firstVersion, ...row }));
}

/** Only rows of the chosen exercise, as it now is, are shown or handed back. */
function current(): rows.Row[] {
  const version = chosenVersion();
  return stored().filter((row) => row.version === version);
}

function inTurn(job: () => Promise<void>): Promise<void> {
  const done = turn.then(rows.upgrade).then(job);
  turn = done.catch(() => {});
  return done;
}

async function judgeAll(picked: File[]): Promise<rows.Row[]> {
  const version = chosenVersion();
  const among = await chosenExercises();
  const submissions = await readClass(picked, namesIn(among));
  const table: rows.Row[] = [];
  const waiting = submissions.entries();
  let done = 0;
  const worker = async () => {
    for (const [at, submission] of waiting) {
      setText("progress", `Checked ${done} of ${submissions.length}`);
      const work = await backend.call("checking.work_of", submission);
      const judged = work && (await judgeWork(work, among));
      table[at] = { ...(await backend.call("checking.make_row", submission, judged)), version };
      done++;
    }
  };
  await Promise.all(Array.from({ length: WORKERS }, worker));
  return table;
}

/** Compares all afresh, as a late one may be like an earlier one, or have taken its place. */
async function compared(table: rows.Row[]): Promise<rows.Row[]> {
  const lean = table.map(({ student, id, file, exercise, pieces, like }) => {
    return { student, id, file, exercise, pieces, like };
  });
  const toHand = (await chosenExercises()).map(({ name, digest }) => [
    name,
    answers.get(digest ?? ""),
  ]);
  const likes = await backend.call("checking.likes", lean, Object.fromEntries(toHand));
  return table.map((row, at) => ({ ...row, like: likes[at] }));
}

async function keep(table: rows.Row[]) {
  const version = chosenVersion();
  const others = table.filter((row) => row.version !== version);
  const chosen = await compared(table.filter((row) => row.version === version));
  const isStored = rows.save([...others, ...chosen]);
  await show();
  if (!isStored && table.length)
    warn("The browser has no room to keep this table: download it before you leave.");
}

async function show() {
  isShown = true;
  const table = current();
  await showClass(table);
  offerButtons(table.length > 0);
  if (stored().length > table.length) {
    byId<HTMLButtonElement>("clear-class").disabled = false;
    warn(OTHER_EXERCISE);
  }
}

function clear() {
  return inTurn(async () => {
    const cleared = stored();
    await keep([]);
    const undo = () => inTurn(() => keep(rows.joined(cleared, stored())));
    notify("The table was cleared.", ["Undo", undo]);
  });
}

async function handBack() {
  const table = current();
  const prefixes = table.map((row) => row.prefix);
  const paths = await backend.call("checking.feedback_paths", prefixes);
  const [before, after] = (await contents).report;
  const top = before.replace(...(await backend.call("checking.titles")));
  const pages: Record<string, Uint8Array> = {};
  for (const [at, row] of table.entries())
    pages[paths[at]] = strToU8(top + (await backend.call("checking.own_page", row)) + after);
  download("feedback.zip", zipSync(pages) as BlobPart);
}

function warn(words: string) {
  byId("warnings").prepend(make("li", {}, words));
}

function offerButtons(ready: boolean) {
  for (const id of ["csv", "report", "hand-back", "clear-class"])
    byId<HTMLButtonElement>(id).disabled = !ready;
}
