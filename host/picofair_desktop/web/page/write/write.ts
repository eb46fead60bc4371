// Write: runs, checks and sends the project in the editor, and shows what came of it.

import { emulator, show, watchers } from "../console/console";
import type { Source } from "../console/emulator";
import type { View } from "../console/view";
import { actOnce, byId, keyOf, setText } from "../dom";
import { exerciseOf } from "../exercises";
import { giveAway } from "../give/give";
import type { Place, Stops } from "../rewind/questions";
import { close, debug, editor, redo } from "../rewind/rewind";
import { send } from "../serial/connect";
import * as files from "./files";
import { showGuide } from "./guide";
import { Shelf } from "./shelf";
import { readStart, startFiles } from "./starts";
import { check, clearVerdict, followWork } from "./verdict";

const MOST_PRINTED = 10_000; // letters
const WILL_NOT_COMPILE = /(Syntax|Indentation|Tab)Error/;
const OUTDATED = "The game is still on your old code. Choose Run, or Same presses.";
const TYPING_MS = 500; // a pause this long, and the text is looked at again

let shelf: Shelf;
let program = ""; // the one that the output is of
let typing: ReturnType<typeof setTimeout> | undefined;
let running: Source | undefined;
let isEdited = false; // since it was run
let printed = "";
let fault: string | null = null;

export async function enterWrite(path?: string) {
  if (!shelf) start();
  await shelf.open(path ?? (shelf.path || undefined));
  shelf.editor.focus();
  emulator.prepare();
}

export async function openFiles(picked: File[]) {
  await enterWrite();
  await shelf.take(picked);
}

function start() {
  shelf = new Shelf(followFile, followEdit);
  actOnce(":is(#desk, #notice, dialog) button");
  byId("run").onclick = run;
  byId("judge").onclick = () => {
    begin();
    close();
    check(shelf, !byId("start").hidden);
  };
  byId("send").onclick = async () => {
    const wrong = await send(begin());
    if (wrong) setText("fault", `Not sent. ${wrong}`);
  };
  byId("give").onclick = async () => {
    const wrong = await giveAway(begin());
    if (wrong) setText("fault", `No page was made. ${wrong}`);
  };
  byId("again").onclick = () => {
    [running, fault, isEdited] = [begin(), null, false];
    byId("console").focus();
    redo(running);
  };
  emulator.onprint = (text) => showPrinted(printed + text);
  Object.assign(editor, { printed: showPrinted, place: showPlace });
  debug.breakpoints = breakpoints;
  watchers.push((view, board) => {
    const isOwn = board === emulator && !!emulator.run && !!running;
    if (byId("again").hidden === isOwn) byId("again").hidden = !isOwn;
    const isDebugging = isOwn && (!!debug.lines || breakpoints(true).length > 0);
    setText("outdated", isDebugging && isEdited ? OUTDATED : "");
    if (board === emulator && debug.frame === undefined) followFault(view);
  });
  const onKey = (event: KeyboardEvent) => {
    if (document.body.dataset.mode !== "write") return;
    if (event.key === "Escape" && byId("console").contains(event.target as Node))
      shelf.editor.focus();
    const key = keyOf(event);
    const isAgain = key === "Enter" && event.altKey;
    if (!isAgain && !(["Enter", "S"].includes(key) && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    event.stopPropagation();
    const button = key === "S" ? "download" : event.shiftKey ? "judge" : "run";
    byId(isAgain && !byId("again").hidden ? "again" : button).click();
  };
  addEventListener("keydown", onKey, { capture: true }); // before the editor makes a new line of it
}

async function followFile() {
  if (program !== shelf.program) {
    [program, running] = [shelf.program, undefined];
    if (debug.lines) close();
    clearOutput();
  }
  followWork();
  const which = shelf.path === program ? "" : ` ${program}`;
  setText("running", `Run${which}`);
  setText("judge", `Check${which}`);
  const chooser = byId<HTMLSelectElement>("start");
  const chosen = files.isStart(shelf.path) ? shelf.path : chooser.value;
  chooser.replaceChildren(
    new Option("Choose a start as it runs", ""),
    ...startFiles(program).map((it) => new Option(files.nameOf(it), it, false, it === chosen)),
  );
  await followExercise();
}

function followEdit() {
  queueMicrotask(() => emulator.onchange());
  const now = files.source(program);
  isEdited =
    JSON.stringify([now.text, now.beside]) !== JSON.stringify([running?.text, running?.beside]);
  followWork();
  clearTimeout(typing);
  typing = setTimeout(followExercise, TYPING_MS);
}

async function followExercise() {
  const source = files.source(program);
  const exercise = await exerciseOf(source);
  if (source.file !== program) return;
  byId("judge").hidden = !exercise;
  byId("start").hidden = !exercise?.start;
  await showGuide(exercise?.handout ?? null);
}

function showPrinted(text: string) {
  if (text.slice(-MOST_PRINTED) === printed) return;
  printed = text.slice(-MOST_PRINTED);
  setText("printed", printed);
  byId("output").scrollTop = byId("output").scrollHeight;
}

/** After an edit, their lines would be others in the code that is running. */
function breakpoints(evenIfEdited = false): Stops {
  const main = running?.file;
  if (!main || (isEdited && !evenIfEdited) || document.body.dataset.mode !== "write") return [];
  return [main, ...Object.keys(running?.beside ?? {})].flatMap((name) =>
    shelf.editor.breakpoints(pathOf(main, name)).map((line): [string, number] => [name, line]),
  );
}

/** If the file has been edited, the line may be another, and so none is marked. */
async function showPlace(main?: string, [file, line, quote]: Place = ["", 0, ""]) {
  const path = pathOf(main ?? "", file);
  const isThere = line && files.read(path)?.split("\n")[line - 1]?.trim() === quote;
  if (isThere && path !== shelf.path) await shelf.open(path);
  shelf.editor.point(isThere ? line : undefined);
}

const pathOf = (main: string, file: string) => (file === main ? main : `${main}/${file}`);

function clearOutput() {
  printed = "";
  clearVerdict();
  for (const id of ["printed", "fault"]) setText(id, "");
}

/** The program as it stands, with nothing left of its last run. */
function begin(): Source {
  clearOutput();
  byId("notice").replaceChildren();
  shelf.editor.mark([]);
  return files.source(program);
}

async function run() {
  const source = begin();
  const chooser = byId<HTMLSelectElement>("start");
  const page = chooser.hidden ? null : files.read(chooser.value);
  const { start, refusal } = page === null ? {} : await readStart(page);
  if (refusal) return setText("fault", `${chooser.value}: ${refusal}`);
  show(emulator);
  byId("console").focus();
  [running, fault, isEdited] = [source, null, false];
  await emulator.play(source, start ? { start } : {});
}

async function followFault({ error, line, file }: View) {
  if (!running || error === fault) return;
  fault = error;
  setText("fault", error ?? "");
  byId("output").scrollTop = byId("output").scrollHeight;
  if (!(error && line)) return;
  const [path, text] =
    file && file !== running.file
      ? [`${running.file}/${file}`, running.beside[file]]
      : [running.file, running.text];
  if (files.read(path) !== text) return; // it has been edited, so the line may be another
  // Someone who has gone back to typing is not taken off to another file.
  if (path !== shelf.path && byId("editor").contains(document.activeElement)) return;
  await shelf.open(path);
  shelf.editor.mark([{ line, message: error.split("\n")[0], severity: "error" }]);
  if (document.body.dataset.mode !== "write") return;
  shelf.editor.goTo(line);
  // After any other error the keys stay with the console: a player may still be pressing them.
  if (WILL_NOT_COMPILE.test(error)) shelf.editor.focus();
}
