// The console: shows one board, with its stage, and passes the controls on to it.

import { byId, setText } from "../dom";
import { t } from "../language";
import { coursePanel } from "../payload";
import * as store from "../store";
import { sound } from "./buzzer";
import { listen } from "./controls";
import { Emulator, type Source } from "./emulator";
import { showHardware } from "./hardware";
import { showInputs } from "./inputs";
import { drawLeds, outline } from "./leds";
import { drawStage, stage } from "./stage";
import type { Board, View } from "./view";

export const emulator = new Emulator();
/** Each hears of every change in the board on show. */
export const watchers: ((view: View, board: Board) => void)[] = [];

const leds = byId<HTMLCanvasElement>("leds");
const panel = byId<HTMLSelectElement>("panel");
let board: Board = emulator;
let drawn: Partial<View> = {};
let muted = !!store.get("muted");

export function show(next: Board) {
  board.onchange = () => {};
  board = next;
  board.onchange = update;
  drawn = {};
  update();
}

function update() {
  const view = board.view;
  if (!view) return;
  const differs = (...keys: (keyof View)[]) => keys.some((key) => view[key] !== drawn[key]);
  if (!panel.length)
    panel.append(
      ...view.panels.map(({ kind, description }) => new Option(`${kind}: ${description}`, kind)),
    );
  if (differs("panel")) {
    const { width, height } = outline(view.face);
    byId("bench").style.setProperty("--shape", `${width / height}`);
    byId("bench").dataset.shape = width > 3 * height ? "wide" : "square";
    panel.value = view.panel;
    leds.ariaLabel = t("The panel: {panel}", { panel: view.panel });
  }
  if (differs("picture", "face", "panel", "brightness", "absent")) drawLeds(leds, view);
  drawStage(view, drawn, (at) => board.ask("start", "menu", null, { at }, false));
  if (differs("hardware")) showHardware(view.hardware, emulator);
  if (differs("readout")) setText("readout", view.readout.join("\n"));
  if (differs("title")) setText("title", view.title);
  if (differs("notice")) setText("caption", view.notice ?? "");
  drawn = view;
  updateControls(view);
  for (const watcher of watchers) watcher(view, board);
}

function updateControls(view: View) {
  const own = board === emulator;
  const [paused, slow] = [own && emulator.paused, own && emulator.slow];
  setText("demo", view.demo ? t("Demo") : "");
  setText("slowed", slow ? t("Speed ¼") : "");
  setText("paused", paused ? t("Paused · frame {frame}", { frame: view.frame }) : "");
  setText("absent", view.absent ? t("Disconnected") : "");
  for (const [id, on] of Object.entries({ pause: paused, slow, mute: muted })) {
    if (byId(id).ariaPressed !== `${on}`) byId(id).ariaPressed = `${on}`;
  }
  if (document.body.dataset.board !== board.kind) document.body.dataset.board = board.kind;
  showInputs(view, board, !(paused || view.notice));
  const isStill = paused || (own && emulator.waitsForTurn);
  sound(isStill || muted || document.hidden ? 0 : view.tone);
}

export async function startConsole(first: Source | null) {
  const playing = emulator.play(first); // while the rest of the page is set up
  const controls: Record<string, () => unknown> = {
    slow: () => (emulator.slow = !emulator.slow),
    mute: () => {
      muted = !muted;
      store.set("muted", muted ? "yes" : null);
    },
    menu: () => board.ask("start", "menu", null, {}, false),
  };
  for (const [id, obey] of Object.entries(controls)) byId(id).onclick = () => [obey(), update()];
  panel.disabled = coursePanel !== null;
  panel.onchange = () => {
    if (emulator.wiring) emulator.wiring.panel = panel.value;
    emulator.ask("save", { panel: panel.value });
  };
  listen((button, down) => board.setButton(button, down));
  document.addEventListener("visibilitychange", update);

  const sizes = new ResizeObserver(() => {
    for (const canvas of [leds, stage]) {
      canvas.width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
      canvas.height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
    }
    show(board);
  });
  sizes.observe(leds);
  sizes.observe(stage);

  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    if (document.body.dataset.mode !== "check") board.advance(Math.max(now - last, 0));
    else sound(0);
    last = now;
    requestAnimationFrame(frame);
  });
  show(emulator);
  await playing;
}
