// Tells a screen reader what happens on the board: events at once, and the readout as time allows.

import { emulator } from "../console/console";
import type { Board, View } from "../console/view";
import { byId } from "../dom";
import { t } from "../language";
import type { Run } from "../rewind/run";
import { announce, isQuiet } from "./announcer";
import { UnsaidPrints } from "./prints";

const MOST_SCROLLED = 200; // letters

const prints = new UnsaidPrints();
let before: Partial<View> = {};
let run: Run | undefined;
let saidReadout: string[] = [];
let unsaidScroll = "";

/** Call it whenever the view changes. */
export function narrate(view: View, board: Board) {
  const isNewRun = board.run !== run;
  const old = isNewRun ? {} : before;
  const wasDemo = before.demo;
  [before, run] = [view, board.run];
  if (isNewRun) [saidReadout, unsaidScroll] = [[], ""];
  prints.follow(run);
  if (board === emulator && emulator.paused && !view.error) return void takeOutput(); // the past
  if (view.demo) {
    if (!wasDemo && hasKeys()) announce(t("A demo is playing. Press M for the menu."));
    return;
  }
  const isNew = (key: keyof View) => !!view[key] && view[key] !== old[key];
  if (isNew("scrolled")) unsaidScroll = view.scrolled?.text ?? "";
  // Write has an alert of its own for the emulator's errors.
  const hasAlert = board === emulator && document.body.dataset.mode === "write";
  if (isNew("error")) announce(...takeOutput(), hasAlert ? wayBack() : (view.error ?? ""));
  else if (isNew("result") && !view.error) announce(...takeOutput(), ...ending(view), wayBack());
  else if (isNew("choice") && view.choice.length && hasKeys()) announce(...view.choice);
  else if (view.prompt !== null && (view.prompt !== old.prompt || prints.hasAny()))
    announce(...takeOutput(), t("Type your answer, and press Enter."));
  else if (isNewRun && isPlaying(view) && (!view.isScript || emulator.byTurns) && hasKeys())
    announce(...changedReadout(view), turnsAdvice(board));
}

/** Call it often. It says the latest of what may never stop coming, once the voice is free. */
export function catchUp() {
  if (!isQuiet() || document.activeElement?.closest("#editor, dialog")) return;
  const view = before as View;
  const isLive = isPlaying(view) && hasKeys() && !emulator.waitsForTurn;
  announce(...takeOutput(), ...(isLive ? changedReadout(view) : []));
}

/** Say what a turn, or a press in one, has changed. */
export function sayChanges(orElse = "") {
  const view = before as View;
  if (!isPlaying(view)) return;
  const lines = [...takeOutput(), ...changedReadout(view)].filter(Boolean);
  announce(...(lines.length ? lines : [orElse]));
}

/** Say all that the stage shows. */
export function sayAll() {
  const { choice = [], readout = [], error } = before;
  saidReadout = readout;
  announce(...(choice.length ? choice : readout), error ?? "");
}

export function turnsAdvice(board: Board): string {
  if (board !== emulator) return "";
  return emulator.byTurns
    ? t("The game waits for you. Press G to play one second.")
    : t("Press T to make the game wait for you.");
}

const hasKeys = () => byId("console").contains(document.activeElement);

/** Run hands the keys to the console, which someone who cannot see may not know. */
function wayBack(): string {
  const isAway = hasKeys() && document.body.dataset.mode === "write";
  return isAway ? t("Press Escape to go back to your code.") : "";
}

const isPlaying = (view: View) => !!run && !run.ending && !view.demo && !view.choice.length;

function ending({ result, isScript }: View): string[] {
  if (!isScript) return [t("The game is over."), result ?? ""];
  return [t("The program has ended."), result ?? "", t("Press V to read the LEDs.")];
}

function takeOutput(): string[] {
  const text = unsaidScroll.slice(0, MOST_SCROLLED);
  unsaidScroll = "";
  return [...prints.take(), text && t("The LEDs scroll: {text}", { text })];
}

function changedReadout({ readout, isScript }: View): string[] {
  const changed = readout.filter((line) => !saidReadout.includes(line));
  saidReadout = readout;
  return isScript ? [] : changed; // a script speaks by printing
}
