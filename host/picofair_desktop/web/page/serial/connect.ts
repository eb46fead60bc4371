// The buttons that connect a real board, and that send it a game.

import { emulator, show, watchers } from "../console/console";
import type { Source } from "../console/emulator";
import { byId, make, setText } from "../dom";
import { t } from "../language";
import { backend, Halted, Python } from "../python";
import type { TrialOutcome } from "../types/emulator";
import { findPort } from "./finding";
import { bringUp } from "./installing";
import { manage } from "./managing";
import { Mirror } from "./mirror";

const manager = make("button", { id: "manage", hidden: true }, t("Your board"));
let mirror: Mirror | undefined;
let isBusy = false;

export function startSerial() {
  byId("connect").before(manager);
  byId("connect").onclick = () =>
    mirror?.port.isPluggedIn ? disconnect() : alone(connectAndStart);
  manager.onclick = () =>
    alone(() => (mirror?.status === "running" ? manage(mirror) : connectAndStart()));
  byId("swap").onclick = () =>
    show(document.body.dataset.board === "Emulator" && mirror ? mirror : emulator);
  watchers.push((_view, board) =>
    setText("swap", board === emulator ? t("Show the board") : t("Show the emulator")),
  );
}

/** Returns what is wrong with the game, if that kept it from being sent. */
export async function send(source: Source): Promise<string | null> {
  const fault = await alone(async () => {
    const board = await connect();
    if (!board) return null;
    const { error, need, code } = await trial(source, { isForABoard: true });
    if (!error) {
      show(board);
      await bringUp(board, { ...source, need, code });
    }
    return error;
  });
  return fault ?? null;
}

/** There is one dialog, so one thing is done at a time. What was said of the last is cleared. */
async function alone<T>(task: () => Promise<T>): Promise<T | undefined> {
  if (isBusy) return undefined;
  isBusy = true;
  byId("notice").replaceChildren();
  try {
    return await task();
  } finally {
    isBusy = false;
  }
}

async function connectAndStart() {
  const board = await connect();
  if (board) await bringUp(board);
}

export async function trial(source: Source, { isForABoard = false } = {}): Promise<TrialOutcome> {
  const python = new Python();
  try {
    for (const step of await python.callWithLimit("trial.begin", source, isForABoard))
      await python.callWithLimit("trial.step", ...step);
    return await python.call("trial.end");
  } catch (error) {
    if (!(error instanceof Halted)) throw error;
    const why = await backend.call("playing.why_halted", error.late, error.message);
    return { error: why, needs_a_board: false, need: null, code: null };
  } finally {
    python.close();
  }
}

/** After an unplug, only the user can say which port is the board's. */
async function connect() {
  if (mirror?.port.isPluggedIn) return mirror;
  if (mirror) await disconnect();
  const port = await findPort();
  if (!port) return undefined;
  const board = new Mirror(port);
  board.onunplug = () => setText("connect", t("Connect again"));
  use(board);
  await board.begin();
  return board;
}

async function disconnect() {
  const board = mirror;
  use(undefined);
  await board?.close();
}

function use(board?: Mirror) {
  mirror = board;
  byId("swap").hidden = manager.hidden = !board;
  setText("connect", board ? t("Disconnect") : t("Connect a board"));
  show(board ?? emulator);
  byId("console").focus({ preventScroll: true });
}
