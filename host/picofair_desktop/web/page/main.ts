// Starts the page, moves between its three modes, and hands each the files that are dropped on it.

import { checkClass, startCheck } from "./check/check";
import { filesIn } from "./check/submissions";
import { emulator, show, startConsole } from "./console/console";
import { byId, notify, onPick } from "./dom";
import { returnKeys } from "./focus";
import { guest, welcome } from "./give/guest";
import { startHearing } from "./hearing/hearing";
import { startLanguage, t } from "./language";
import { startLayout } from "./layout";
import { course } from "./payload";
import { startRewind } from "./rewind/rewind";
import { startSerial } from "./serial/connect";
import { folderAmong } from "./teach/folder";
import { decode, head } from "./text";
import { startTextSize } from "./text-size";
import * as files from "./write/files";

const MOST_BYTES = 2 << 20; // more than Python will take of a recording

const FIRST = course.length ? "write" : "play";

// Setting the editor up is slow, and Play should not wait for it.
const writing = () => import("./write/write");

const MODES: Record<string, () => unknown> = {
  play: () => byId("console").focus({ preventScroll: true }),
  write: async () => (await writing()).enterWrite(),
  check: () => {},
};

function followAddress() {
  const named = location.hash.slice(1);
  const mode = Object.hasOwn(MODES, named) ? named : FIRST;
  document.body.dataset.mode = mode;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${mode}` ? "page" : null;
  }
  MODES[mode]();
}

function sources() {
  const own = files.projects().filter(files.isProgram).map(files.source);
  return guest ? [guest, ...own] : own;
}

async function replay([file]: File[]) {
  show(emulator);
  MODES.play();
  const refusal = await emulator.replay(decode(await head(file, MOST_BYTES)), file.size, sources());
  if (refusal) notify(`${file.name}: ${refusal}`);
}

async function drop(event: DragEvent) {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation(); // or the editor would paste the file in
  const dropped = await filesIn(event.dataTransfer);
  const { mode } = document.body.dataset;
  const hasFolder = dropped.some((file) => /\/|\.zip$/i.test(file.name));
  const isExercise = !!(await folderAmong(dropped));
  const mayBeAClass = mode === "play" && hasFolder && !isExercise;
  if (mode === "check" || (mayBeAClass && !(await (await writing()).isOwnWork(dropped)))) {
    location.hash = "check";
    checkClass(dropped);
  } else if (
    mode === "write" ||
    hasFolder ||
    isExercise ||
    dropped.some((file) => files.isProgram(file.name))
  ) {
    location.hash = "write";
    (await writing()).openFiles(dropped);
  } else {
    replay(dropped);
  }
}

function playGuest() {
  location.hash = "play";
  show(emulator);
  emulator.play(guest);
}

async function edit(path: string) {
  await (await writing()).enterWrite(path);
  location.hash = "write";
}

addEventListener("unhandledrejection", ({ reason }) =>
  notify(t("Something went wrong: {reason}", { reason })),
);
addEventListener("hashchange", followAddress);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", drop, { capture: true });
onPick("recording", replay);
byId("about").onclick = () => byId<HTMLDialogElement>("licences").showModal();
startLanguage(byId<HTMLSelectElement>("language"));
startTextSize(byId<HTMLSelectElement>("text-size"));
returnKeys();
startLayout();
startHearing();
welcome(playGuest, edit);
startConsole(guest);
startRewind(sources);
startSerial();
startCheck();
followAddress();
