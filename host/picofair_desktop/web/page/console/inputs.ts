// The box in which a line is typed for a script's input(), what the script has printed, and the
// slider that is the knob.

import { byId, setText } from "../dom";
import { t } from "../language";
import type { Run } from "../rewind/run";
import type { Board, View } from "./view";

const MOST_SHOWN = 2000; // letters of what was printed

const form = byId<HTMLFormElement>("asking");
const box = byId<HTMLInputElement>("typed");
const slider = byId<HTMLInputElement>("knob");
let board: Board;
let isAsking = false;
let askedIn: Run | undefined;
let latestPrint: unknown;
let knob: number | null = null;

form.onsubmit = (event) => {
  event.preventDefault();
  if (!isAsking) return;
  board.typeLine(box.value);
  box.value = "";
};
box.onkeydown = ({ key }) => {
  if (key === "Escape") focusConsole();
};
slider.oninput = () => board.turnKnob(slider.valueAsNumber);

/** Nothing can be typed or turned unless the board `isLive`: not paused, nor in a replay. */
export function showInputs(view: View, shown: Board, isLive: boolean) {
  board = shown;
  showBox(view.prompt, isLive);
  showPrinted(
    view.isScript && document.body.dataset.mode === "play" ? board.run : undefined,
    view.prompt ?? "",
  );
  if (slider.disabled === isLive) slider.disabled = !isLive;
  if (view.knob === knob && isLive) return;
  knob = view.knob;
  byId("turning").hidden = knob === null;
  setText("position", `${knob ?? ""}`);
  // Under a hand, the slider is ahead of the board.
  if (!(isLive && slider.matches(":active"))) slider.valueAsNumber = knob ?? 0;
}

function showBox(prompt: string | null, isLive: boolean) {
  const wasAsking = isAsking && askedIn === board.run;
  [isAsking, askedIn] = [prompt !== null && isLive, board.run];
  if (!isAsking && form.contains(document.activeElement)) focusConsole();
  if (form.hidden !== (prompt === null)) form.hidden = prompt === null;
  if (box.disabled === isAsking) box.disabled = !isAsking;
  setText("prompt", prompt?.trim() || t("Type a line"));
  if (!isAsking || wasAsking) return;
  box.value = "";
  // Someone who is writing code must not lose their keys to it.
  if (!document.activeElement?.closest("#editor, dialog")) box.focus();
}

/** Write has a place of its own for this. */
function showPrinted(run: Run | undefined, prompt: string) {
  if (run?.prints.at(-1) === latestPrint) return;
  latestPrint = run?.prints.at(-1);
  const text = run?.printedBefore(Infinity).slice(-MOST_SHOWN) ?? "";
  const end = text.length - (text.endsWith(prompt) ? prompt.length : 0); // the box has the prompt
  const output = byId("said");
  output.textContent = text.slice(0, end).trimEnd();
  output.scrollTop = output.scrollHeight;
}

function focusConsole() {
  byId("console").focus({ preventScroll: true });
}
