// The run as a strip: a slider over marks for its presses, its prints and its ending.

import { byId, setText } from "../dom";
import { t } from "../language";
import { FPS, type Run } from "./run";

const COLOURS = { press: "#58d4f4", thrust: "#ff9640", print: "#cf8fff", fault: "#ff6363" };
const LIVE_MS = 250; // while a game plays, the strip need not keep up with every frame

const slider = byId<HTMLInputElement>("frames");
const marks = byId<HTMLCanvasElement>("marks");
let drawnAt = -LIVE_MS;

/** `frame` is the one being looked at, if the game is paused. */
export function drawTimeline(run: Run, frame?: number) {
  if (frame === undefined && performance.now() < drawnAt + LIVE_MS) return;
  drawnAt = frame === undefined ? performance.now() : -LIVE_MS;
  const last = Math.max(run.last, frame ?? 0, 0);
  const seconds = `${((frame ?? last) / FPS).toFixed(1)} s`;
  Object.assign(slider, { max: last, value: frame ?? last });
  slider.ariaValueText = t("Frame {frame} of {last}, at {seconds}", {
    frame: frame ?? last,
    last,
    seconds,
  });
  setText("seconds", seconds);

  const pen = marks.getContext("2d") as CanvasRenderingContext2D;
  const { width, height } = marks;
  const mark = (colour: string, at: number, top: number, tall: number) => {
    pen.fillStyle = colour;
    pen.fillRect(
      Math.round(((width - 4) * at) / Math.max(last, 1)),
      top * height,
      4,
      tall * height,
    );
  };
  pen.clearRect(0, 0, width, height);
  for (const [at, kind, button] of run.steps)
    if (kind === "press" || kind === "type")
      mark(button === "thrust" ? COLOURS.thrust : COLOURS.press, at, 0, 0.55);
  for (const [at] of run.prints) mark(COLOURS.print, at, 0.7, 0.3);
  if (run.ending === "fault") mark(COLOURS.fault, last, 0, 1);
}
