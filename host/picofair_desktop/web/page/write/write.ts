// Write: runs, checks and sends the project in the editor, and shows what came of it.

import { emulator, show, watchers } from "../console/console";
import type { Source } from "../console/emulator";
import type { View } from "../console/view";
import { actOnce, byId, keyOf, setText } from "../dom";
import { exerciseOf } from "../exercises";
import { giveAway } from "../give/give";
import { t } from "../language";
import { close, debug, editor, redo } from "../rewind/rewind";
import { send } from "../serial/connect";
import * as store from "../store";
import type { SourceLine, Stops } from "../types/debugger";
import { showCourse } from "./course";
import * as files from "./files";
import { showGuide } from "./guide";
import { savedWorkIn } from "./handin";
import { readPicked } from "./picked";
import { showUnsaved, startSaving } from "./saving";
import { readStart, startFiles } from "./starts";
import { isOneProject } from "./transfer";
import { check, clearVerdict, followWork } from "./verdict";
import { Workspace } from "./workspace";

/** `main` follows a rename, and `source` stays as it was run. */
type Running = {
  main: string;
  source: Source;
  isEdited: boolean;
  fault?: Pick<View, "error" | "line" | "file">;
};

const MOST_PRINTED = 10_000; // letters
const WILL_NOT_COMPILE = /(Syntax|Indentation|Tab)Error/;
const OUTDATED = t("The game is still running your old code. Choose Run, or Same presses.");
const TYPING_MS = 500; // a pause this long, and the text is looked at again
const NOTING_MS = 300;

let workspace: Workspace;
let program = ""; // the one in the editor
let typing: ReturnType<typeof setTimeout> | undefined;
let noting: ReturnType<typeof setTimeout> | undefined;
/** The project that was last run. It stays that while another is looked at. */
let running: Running | undefined;
let printed = "";
let followsPrints = true; // not after a check, or they would scroll its verdict away
let place: Parameters<typeof editor.place> = []; // where the debugger is

export async function enterWrite(path?: string) {
  if (!workspace) start();
  await workspace.open(path ?? (workspace.path || undefined));
  workspace.editor.focus();
  emulator.prepare();
}

export async function openFiles(picked: File[]) {
  await enterWrite();
  await workspace.take(picked);
}

/** Whether these are one project or one student's saved work, and so are not a class's. */
export async function isOwnWork(picked: File[]): Promise<boolean> {
  const texts = await readPicked(picked, () => {}); // whoever opens them says what is wrong
  return !!savedWorkIn(texts) || isOneProject(texts);
}

function start() {
  workspace = new Workspace(followFile, followEdit, followRename);
  startSaving(() => workspace.rescue());
  addEventListener("progress", followProgress);
  store.watch(files.PROGRESS, followProgress);
  actOnce(":is(#desk, #notice, dialog) button:not(#keys *)");
  byId("run").onclick = run;
  byId("judge").onclick = () => {
    begin();
    close();
    followsPrints = false;
    check(workspace, !byId("start").hidden);
  };
  byId("send").onclick = async () => {
    const wrong = await send(begin());
    if (wrong) setText("fault", `${t("Not sent.")} ${wrong}`);
  };
  byId("give").onclick = async () => {
    const wrong = await giveAway(begin());
    if (wrong) setText("fault", `${t("No page was made.")} ${wrong}`);
  };
  byId("again").onclick = () => {
    running = { main: program, source: begin(), isEdited: false };
    byId("console").focus();
    redo(running.source);
  };
  emulator.onprint = (text) => showPrinted(printed + text);
  Object.assign(editor, { printed: showPrinted, place: showPlace });
  debug.breakpoints = breakpoints;
  watchers.push((view, board) => {
    const isOwn = board === emulator && !!emulator.run && running?.main === program;
    if (byId("again").hidden === isOwn) byId("again").hidden = !isOwn;
    const isDebugging = isOwn && (!!debug.lines || breakpoints(true).length > 0);
    setText("outdated", isDebugging && running?.isEdited ? OUTDATED : "");
    if (board === emulator && debug.frame === undefined) followFault(view);
  });
  const onKey = (event: KeyboardEvent) => {
    if (document.body.dataset.mode !== "write") return;
    if (event.key === "Escape" && byId("console").contains(event.target as Node))
      workspace.editor.focus();
    const key = keyOf(event);
    const isAgain = key === "Enter" && event.altKey;
    if (!isAgain && !(["Enter", "S"].includes(key) && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    event.stopPropagation();
    const button = key === "S" ? "save" : event.shiftKey ? "judge" : "run";
    byId(isAgain && !byId("again").hidden ? "again" : button).click();
  };
  addEventListener("keydown", onKey, { capture: true }); // before the editor makes a new line of it
}

async function followFile() {
  if (program !== workspace.program) {
    program = workspace.program;
    clearVerdict();
    setText("fault", "");
    showPrinted(printed);
    if (program === running?.main) showFault().then(() => showPlace(...place));
    else if (debug.lines) close();
  }
  if (running && files.read(running.main) === null) running = undefined;
  noteEdits();
  const isOpen = workspace.path === program;
  setText("running", isOpen ? t("Run") : t("Run {file}", { file: program }));
  setText("judge", isOpen ? t("Check") : t("Check {file}", { file: program }));
  const chooser = byId<HTMLSelectElement>("start");
  const chosen = files.isStart(workspace.path) ? workspace.path : chooser.value;
  chooser.replaceChildren(
    new Option(t("Choose a start as it runs"), ""),
    ...startFiles(program).map(
      (path) => new Option(files.nameOf(path), path, false, path === chosen),
    ),
  );
  await followExercise();
}

function followEdit() {
  noteEdits();
  clearTimeout(typing);
  typing = setTimeout(followExercise, TYPING_MS);
}

/** Every project is read, so this is not done for each key. */
function followProgress() {
  noting ??= setTimeout(showProgress, NOTING_MS);
}

function showProgress() {
  clearTimeout(noting);
  noting = undefined;
  showUnsaved();
  showCourse(program);
}

function followRename(before: string, path: string) {
  if (running?.main === before) running.main = path;
}

function noteEdits() {
  const work = ({ text, beside, data }: Source) => JSON.stringify([text, beside, data]);
  if (running) running.isEdited = work(files.source(running.main)) !== work(running.source);
  queueMicrotask(() => emulator.onchange());
  followWork();
}

/** Whether the editor has a project other than the one that is running. */
const isElsewhere = () => !!running && running.main !== program;

async function followExercise() {
  const source = files.source(program);
  const exercise = await exerciseOf(source);
  if (source.file !== program) return;
  byId("judge").hidden = !exercise;
  byId("start").hidden = !exercise?.start;
  showProgress();
  await showGuide(exercise?.handout ?? null);
}

function showPrinted(text: string) {
  printed = text.slice(-MOST_PRINTED);
  const shown = isElsewhere() ? "" : printed;
  if (byId("printed").textContent === shown) return;
  setText("printed", shown);
  if (followsPrints) byId("output").scrollTop = byId("output").scrollHeight;
}

/** After an edit, their lines would be others in the code that is running. */
function breakpoints(evenIfEdited = false): Stops {
  if (!running || document.body.dataset.mode !== "write") return [];
  const { main, source, isEdited } = running;
  if (isEdited && !evenIfEdited) return [];
  return [source.file, ...Object.keys(source.beside)].flatMap((name) =>
    workspace.editor
      .breakpoints(name === source.file ? main : `${main}/${name}`)
      .map((line): [string, number] => [name, line]),
  );
}

/** If the file has been edited, the line may be another, and so none is marked. */
async function showPlace(main?: string, at?: SourceLine) {
  place = [main, at];
  const { file, line, text } = at ?? { file: "", line: 0, text: "" };
  const isRunning = !!running && main === running.source.file && main !== program;
  const project = (isRunning ? running?.main : main) ?? "";
  const path = file === main ? project : `${project}/${file}`;
  const isAway = isRunning && isElsewhere(); // then the place waits until they come back
  const isThere = !isAway && line && files.read(path)?.split("\n")[line - 1]?.trim() === text;
  if (isThere && path !== workspace.path) await workspace.open(path);
  workspace.editor.point(isThere ? line : undefined);
}

/** The program as it stands, with nothing left of its last run. */
function begin(): Source {
  clearVerdict();
  setText("fault", "");
  followsPrints = true;
  showPrinted("");
  byId("notice").replaceChildren();
  workspace.editor.mark([]);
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
  running = { main: source.file, source, isEdited: false };
  await emulator.play(source, start ? { start } : {});
}

function followFault({ error, line, file }: View) {
  if (!running || error === (running.fault?.error ?? null)) return;
  running.fault = { error, line, file };
  showFault();
}

async function showFault() {
  if (!running?.fault || isElsewhere()) return;
  const { main, source } = running;
  const { error, line, file } = running.fault;
  setText("fault", error ?? "");
  byId("output").scrollTop = byId("output").scrollHeight;
  if (!(error && line)) return;
  const [path, text] =
    file && file !== source.file ? [`${main}/${file}`, source.beside[file]] : [main, source.text];
  if (files.read(path) !== text) return; // it has been edited, so the line may be another
  // Someone who has gone back to typing is not taken off to another file.
  if (path !== workspace.path && byId("editor").contains(document.activeElement)) return;
  await workspace.open(path);
  workspace.editor.mark([{ line, message: error.split("\n")[0], severity: "error" }]);
  if (document.body.dataset.mode !== "write") return;
  workspace.editor.goTo(line);
  // After any other error the keys stay with the console: a player may still be pressing them.
  if (WILL_NOT_COMPILE.test(error)) workspace.editor.focus();
}
