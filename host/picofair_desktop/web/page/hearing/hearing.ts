// The console's controls for playing by ear. They come into sight when the keyboard reaches them.

import { emulator, watchers } from "../console/console";
import type { View } from "../console/view";
import { byId, make, setText } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import { announce } from "./announcer";
import { catchUp, narrate, sayAll, sayChanges, turnsAdvice } from "./narrator";

const CATCH_UP_MS = 200;

let shown: View | undefined;

export function startHearing() {
  const turns = control("T", t("Make the game wait"), () => {
    setTurns(!emulator.byTurns);
    announce(emulator.byTurns ? turnsAdvice(emulator) : t("The game does not wait for you now."));
  });
  const setTurns = (isOn: boolean) => {
    emulator.byTurns = isOn;
    turns.ariaPressed = `${isOn}`;
    emulator.onchange();
  };
  const next = control("G", t("Play one second"), async () => {
    if (emulator.paused) return announce(t("The game is paused. Press P to go on."));
    setTurns(true);
    await emulator.playTurn();
    sayChanges(t("One second has passed."));
  });
  turns.ariaPressed = "false";
  turns.className = next.className = "emulated";
  const waiting = make("span", { id: "waiting" }); // for someone who pressed the key by mistake
  byId("paused").after(waiting);
  const help = make(
    "p",
    { id: "by-ear-help", hidden: true },
    t("Press R to hear the game. Press V to read the LEDs. Press T to make the game wait for you."),
  );
  byId("controls").after(
    make(
      "div",
      { id: "by-ear", role: "group", ariaLabel: t("Play by ear") },
      control("V", t("Read the LEDs"), showPanelText),
      control("R", t("Hear the game"), sayAll),
      turns,
      next,
      help,
    ),
  );
  // Without this role, a screen reader keeps the arrows and the letters for itself.
  byId("console").role = "application";
  byId("console").setAttribute("aria-describedby", help.id);
  byId("said").ariaLive = "off"; // it is written whole each time, and would be read whole
  emulator.onturnpress = sayChanges;
  watchers.push((view, board) => {
    shown = view;
    const isWaiting = board === emulator && emulator.waitsForTurn;
    setText(waiting.id, isWaiting ? t("Waiting. Press T to go on.") : "");
    narrate(view, board);
  });
  setInterval(catchUp, CATCH_UP_MS);
}

function control(key: string, label: string, onclick: () => unknown) {
  return make("button", { ariaKeyShortcuts: key, onclick }, make("kbd", {}, key), ` ${label}`);
}

/** In a dialog, where a screen reader or a braille display can go through it row by row. */
async function showPanelText() {
  if (!shown) return;
  const { sentences, grid } = await backend.call("panel.as_text", ...shown.picture);
  const words = make(
    "div",
    { id: "panel-words", tabIndex: 0, autofocus: true, role: "document" },
    ...sentences.map((sentence) => make("p", {}, sentence)),
    make("pre", {}, grid.join("\n")),
  );
  const heading = t("The LEDs as text");
  const close = make("button", {}, t("Close"));
  const dialog = make(
    "dialog",
    { id: "panel-text", ariaLabel: heading, onclose: () => dialog.remove() },
    make("form", { method: "dialog" }, make("h2", {}, heading), words, close),
  );
  if (byId("panel-text")) return; // the key was pressed twice
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
}
