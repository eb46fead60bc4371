// Check: a whole class, as a table with each student's feedback beside it.

import { strToU8, zipSync } from "fflate";
import { contents, type Exercise } from "../contents";
import { byId, download, make, notify, onPick, setText } from "../dom";
import { answers, namesIn } from "../exercises";
import { t } from "../language";
import { backend } from "../python";
import { courseAmong, folderAmong } from "../teach/folder";
import { openCourse, openExercise } from "../teach/teach";
import type { Review } from "../types/submissions";
import { chooseCourse, chosenExercises, chosenOwn, chosenVersions, startChoice } from "./choice";
import { judgeWork } from "./judge";
import { Refusal } from "./refusal";
import * as rows from "./rows";
import { fillSheet } from "./sheets";
import { readClass } from "./submissions";
import { showClass } from "./table";

const WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);
const OTHER_EXERCISE = t(
  "Rows that were checked against another exercise, or before it was changed, are not shown. Drop the class again to check it against this one.",
);
const NO_ROOM = t("The browser has no room to keep this table: download it before you leave.");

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
  firstVersion = chosenVersions()[0];
  onPick("submissions", checkClass);
  onPick("folder", checkClass);
  const sheet = make("input", { id: "sheet", type: "file", accept: ".csv" });
  const title = t("Choose your mark book, or the grade sheet from Moodle or Canvas");
  byId("report").after(
    make("label", { className: "button", title }, t("Fill in a sheet"), sheet),
    make("button", { id: "hand-back", disabled: true, onclick: handBack }, t("Download feedback")),
    make("button", { id: "clear-class", disabled: true, onclick: clear }, t("Clear")),
  );
  onPick("sheet", checkClass);
  byId("csv").onclick = async () => {
    await turn;
    download("marks.csv", await backend.call("checking.csv", current()));
  };
  byId("report").onclick = async () => {
    await turn;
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
    if (picked.length === 1 && /\.csv$/i.test(picked[0].name)) {
      const notes = await fillSheet(picked[0], current());
      await show();
      return notes.reverse().forEach(warn);
    }
    const folders = await courseAmong(picked);
    if (folders.length) return (await openCourse(folders)) && chooseCourse();
    const folder = await folderAmong(picked);
    if (folder?.files.has("rules.py")) return void (await openExercise(folder));
    setText("progress", t("Reading…"));
    offerButtons(false);
    try {
      const fresh = await judgeAll(picked);
      await keep(rows.joined(stored(), fresh));
    } catch (error) {
      await show();
      if (!(error instanceof Refusal)) throw error;
      warn(t("Nothing was checked: {why}.", { why: error.message }));
    }
  });
}

/** The first release kept no versions, so its rows belong to the exercise that it would show. */
function stored(): rows.Row[] {
  return rows.load().map((row) => ({ version: firstVersion, ...row }));
}

/** Only rows of the chosen exercise, as it now is, are shown or handed back. */
function current(): rows.Row[] {
  const versions = chosenVersions();
  return stored().filter((row) => versions.includes(row.version ?? ""));
}

function inTurn(job: () => Promise<void>): Promise<void> {
  const done = turn.then(rows.upgrade).then(job);
  turn = done.catch(() => {});
  return done;
}

async function judgeAll(picked: File[]): Promise<rows.Row[]> {
  const [course, versions] = [chosenOwn().map(({ name }) => name), chosenVersions()];
  const among = await chosenExercises();
  const submissions = await readClass(picked, namesIn(among), course);
  const table: rows.Row[] = [];
  const waiting = submissions.entries();
  let done = 0;
  const starters = new Map<Exercise, Promise<{ out_of: number }>>();
  /** For work that never reached an exercise's rules: what its starter is marked out of. */
  const outOf = async (exercise: Exercise) => {
    const work = { files: { "main.py": exercise.starter }, starts: [] };
    const marked = starters.get(exercise) ?? judgeWork(work, [exercise]);
    starters.set(exercise, marked);
    return (await marked).out_of;
  };
  const worker = async () => {
    for (const [at, submission] of waiting) {
      setText("progress", t("Checked {done} of {total}", { done, total: submissions.length }));
      const work = await backend.call("checking.work_of", submission);
      const own = among.filter(({ name }) => name === (submission.exercise ?? name));
      const judged = work && (await judgeWork(work, own));
      const row = await backend.call("checking.make_row", submission, judged);
      if (row.exercise && !row.out_of && own.length === 1) row.out_of = await outOf(own[0]);
      table[at] = { ...row, version: versions[course.indexOf(row.exercise ?? "")] ?? versions[0] };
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
  const versions = chosenVersions();
  const others = table.filter((row) => !versions.includes(row.version ?? ""));
  const chosen = await compared(table.filter((row) => !others.includes(row)));
  const isStored = rows.save([...others, ...chosen]);
  await show();
  if (!isStored && table.length) warn(NO_ROOM);
}

/** `at` is the row's index among those that are shown. */
function saveReview(at: number, review: Review | undefined) {
  return inTurn(async () => {
    const [table, versions] = [stored(), chosenVersions()];
    const row = table.filter(({ version }) => versions.includes(version ?? ""))[at];
    Object.assign(row, { review, old_review: undefined });
    const isStored = rows.save(table);
    await show(true);
    if (!isStored) warn(NO_ROOM);
  });
}

async function show(wasReviewed = false) {
  isShown = true;
  const table = current();
  await showClass(table, saveReview, wasReviewed);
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
    notify(t("The table was cleared."), [t("Undo"), undo]);
  });
}

async function handBack() {
  await turn; // a comment may be being saved
  const table = current();
  const indexes = await backend.call("checking.students", table);
  const students = indexes.map((own) => own.map((at) => table[at]));
  const prefixes = students.map((own) => own[own.length - 1].prefix);
  const paths = await backend.call("checking.feedback_paths", prefixes);
  const [before, after] = (await contents).report;
  const top = before.replace(...(await backend.call("checking.titles")));
  const pages: Record<string, Uint8Array> = {};
  for (const [at, own] of students.entries()) {
    const page = own[1]
      ? await backend.call("checking.course_page", own)
      : await backend.call("checking.own_page", own[0]);
    pages[paths[at]] = strToU8(top + page + after);
  }
  download("feedback.zip", zipSync(pages) as BlobPart);
}

function warn(words: string) {
  byId("warnings").prepend(make("li", {}, words));
}

function offerButtons(ready: boolean) {
  for (const id of ["csv", "report", "hand-back", "clear-class"])
    byId<HTMLButtonElement>(id).disabled = !ready;
}
