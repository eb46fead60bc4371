// The debugger's controls and its panel. Moves take their turns, and each ends by showing where it is.

import { emulator, show, watchers } from "../console/console";
import type { Source } from "../console/emulator";
import type { Board, View } from "../console/view";
import { byId, download, notify, setText } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import type { SourceLine } from "../types/debugger";
import type { Ask } from "./ask";
import { Debugger } from "./debugger";
import { pickLeds } from "./pointer";
import { FPS, type Run } from "./run";
import { drawTimeline } from "./timeline";
import { Tree } from "./tree";

type Presses = { run: Run; frame: number; redone?: Run; arrival?: number };

export const debug = new Debugger();
/** Write fills these in. `place` hears of the line that is about to run, in the project of `main`. */
export const editor = {
  place: (_main?: string, _place?: SourceLine) => {},
  printed: (_text: string) => {},
};

const tree = new Tree(
  () => move(async () => {}, true),
  (row) => move(() => debug.findWhoChanged(row.path, row.name)),
);
let board: Board = emulator;
let story: string | undefined; // the main file, while a rule's story is on show
// What the same presses are. A fix that fails leaves a shorter run, and must not lose them.
let presses: Presses | undefined;
let turn: Promise<unknown> = Promise.resolve();
let moves = 0; // that are under way, or waiting

/** `sources` gives the user's projects, as a real board's game may be one of them. */
export function startRewind(sources: () => Source[]) {
  const controls: Record<string, () => Promise<unknown>> = {
    pause: () => (emulator.paused ? playOn() : debug.pause()),
    step: () => debug.moveFrames(1),
    back: () => debug.moveFrames(-1),
    "line-back": () => debug.moveLine(-1, false),
    "line-on": () => debug.moveLine(1, false),
    "line-over": () => debug.moveLine(1, true),
    rewind: () => rewindBoard(sources()),
  };
  for (const [id, act] of Object.entries(controls)) byId(id).onclick = () => move(act);
  slide("frames", async (frame) => {
    await debug.pause();
    if (emulator.run) debug.goTo(Math.min(frame, emulator.run.last));
  });
  slide("lines", async (step) => {
    if (debug.lines) debug.lines.at = step < debug.lines.count ? step : undefined;
  });
  byId("record").onclick = async () => {
    const script = board.run?.recording();
    if (script)
      download(
        `${script.game}.picofair`,
        await backend.call("runs.as_recording", script, script.panel),
      );
  };
  pickLeds(
    () => emulator.view,
    (x, y) => {
      const [width, , hex] = emulator.view?.picture ?? [0, 0, ""];
      const led = y * width + x;
      move(async () => {
        const colour = Number(hex[2 * led + 1]);
        if (colour) await debug.findWhoDrew({ index: led, colour });
        else debug.note = t("The LED at {x}, {y} is off.", { x, y });
      });
    },
  );
  debug.onsearch = (words) => {
    setText("note", words);
    return moves === 1; // any other move calls it off
  };
  emulator.onstop = (from) => {
    if (emulator.paused || !(document.body.dataset.mode === "write" || debug.goal)) return;
    emulator.paused = true;
    move(() => debug.stop(from));
  };
  emulator.onleave = byId("put-away").onclick = close;
  watchers.push(follow);
}

/** Put the debugger away. */
export function close() {
  debug.forget();
  if (byId("inspector").contains(document.activeElement)) byId("console").focus();
  byId("inspector").hidden = byId("picker").hidden = true;
  editor.place();
}

export function stepThrough(main: string, begin: () => Promise<Ask>) {
  show(emulator);
  byId("console").focus();
  return move(async () => {
    await debug.openStory(await begin());
    story = main;
  });
}

/** Play the same presses on this code, up to the moment that is on show. */
export function redo(source: Source) {
  return move(async () => {
    const { run } = emulator;
    if (!run) return;
    const own: Presses = presses?.redone === run ? presses : { run, frame: run.last };
    if (debug.frame !== own.arrival) own.frame = debug.frame ?? own.frame;
    await emulator.redo(own.run, own.frame, source, false);
    await arrive(own.frame, t("The same presses, on your new code."));
    presses = { ...own, redone: emulator.run, arrival: debug.frame };
  });
}

async function rewindBoard(sources: Source[]) {
  const { run } = board;
  if (!run) return notify(t("Start a game on the board first. Then you can rewind it."));
  const names = await backend.call(
    "runs.menu_names",
    sources.map((source) => source.stem),
  );
  const source = sources[names.indexOf(run.setting.game)] ?? null;
  const frame = run.last + (run.ending === "fault" ? FPS : 0); // its last pictures may not have come
  const { refusal, differs } = await emulator.redo(run, frame, source, true);
  if (refusal) return notify(refusal);
  show(emulator);
  await arrive(
    frame,
    differs === undefined
      ? t("The board’s game, played again here.")
      : t("From frame {frame} on, this is not what the board showed. Is it the same code?", {
          frame: differs,
        }),
  );
}

async function arrive(frame: number, note: string) {
  const { run } = emulator;
  if (!run) return;
  if (run.ending === "fault") return debug.stop(run.last);
  debug.goTo(run.last);
  debug.note = run.last < frame ? `${note} ${t("It ended sooner.")}` : note;
}

async function playOn() {
  if (story && debug.lines?.at === undefined) debug.forget();
  await debug.playOn();
  if (emulator.paused) return;
  presses = undefined;
  if (document.activeElement?.matches("#console :not(#typed)"))
    byId("console").focus({ preventScroll: true });
  if (emulator.run) editor.printed(emulator.run.printedBefore(Infinity));
}

/** While a slider is dragged, only its latest place is gone to. */
function slide(id: string, goTo: (value: number) => Promise<void>) {
  const slider = byId<HTMLInputElement>(id);
  let wanted: number | undefined;
  slider.oninput = () => {
    const isWaiting = wanted !== undefined;
    wanted = slider.valueAsNumber;
    if (isWaiting) return;
    move(() => {
      const value = wanted ?? 0;
      wanted = undefined;
      return goTo(value);
    });
  };
}

async function move(act: () => Promise<unknown>, keepsNote = false) {
  byId("console").ariaBusy = "true";
  moves++;
  const done = turn.then(async () => {
    try {
      if (!keepsNote) debug.note = "";
      await act();
      await display();
    } finally {
      if (!--moves) byId("console").ariaBusy = null;
    }
  });
  turn = done.catch(() => {});
  await done;
}

async function display() {
  if (!emulator.paused && debug.lines) close(); // it went on during the move
  const { lines, frame } = debug;
  const answer = await lines?.inspect([...tree.toggled]);
  if (lines !== debug.lines) return;
  if (frame !== undefined || !lines) story = undefined;
  if (answer?.view) emulator.preview({ ...answer.view, frame });
  else emulator.onchange();
  const main = story ?? emulator.view?.main ?? undefined;
  byId("inspector").hidden = byId("picker").hidden = !(lines && (main || answer?.rows?.length));
  byId("picker").hidden ||= !!story;
  editor.place(main, lines?.place ?? answer?.waiting);
  if (!(lines && answer)) return;
  const { at, place, count } = lines;
  setText("where", whereabouts(frame, place));
  const { context, waiting } = answer;
  setText(
    "context",
    waiting
      ? t("It waits in {file}, line {line}.", { file: waiting.file, line: waiting.line })
      : (context ?? ""),
  );
  setText("quote", (place ?? waiting)?.text ?? "");
  setText("note", debug.note);
  byId("lines").hidden = !count;
  if (moves === 1) Object.assign(byId("lines"), { max: count, value: at ?? count });
  tree.show(answer.rows ?? []);
  if (frame !== undefined && emulator.run)
    editor.printed(emulator.run.printedBefore(frame) + (answer.printed ?? ""));
}

/** A rule's story has no frames. */
function whereabouts(frame?: number, place?: SourceLine): string {
  if (!place)
    return frame === undefined
      ? t("The story, at its end")
      : t("Frame {frame}, at its end", { frame });
  const { file, line } = place;
  return frame === undefined
    ? t("The story: {file}, line {line}", { file, line })
    : t("Frame {frame}: {file}, line {line}", { frame, file, line });
}

function follow(view: View, shown: Board) {
  const { run, paused } = emulator;
  board = shown;
  if (debug.lines && shown !== emulator) close();
  const isWanted =
    !!run && shown === emulator && (paused || document.body.dataset.mode === "write");
  if (byId("timeline").hidden === isWanted) byId("timeline").hidden = !isWanted;
  if (run && isWanted && moves < 2) drawTimeline(run, debug.frame);
  const isUnscored = run?.isRewound && !run.ending && !paused && !view.notice && shown === emulator;
  setText("unscored", isUnscored ? t("Rewound: no score is kept") : "");
  const saver = byId<HTMLButtonElement>("record");
  if (saver.disabled === !!shown.run) saver.disabled = !shown.run;
}
