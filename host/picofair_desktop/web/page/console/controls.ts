// Keys, mouse and touch, as presses of the board's buttons and clicks on the console's controls.

import { byId, keyOf } from "../dom";

const KEYS: Record<string, string> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Space: "thrust",
  Enter: "thrust",
};

const HAS_ARROWS = "[type=range], [role=treeitem], #picker";

export function listen(setButton: (button: string, down: boolean) => void) {
  const console = byId("console");
  const held = new Map<string | number, string>(); // by key or pointer

  /** A button is down while any finger is on it. */
  function move(finger: string | number, button?: string) {
    const moved = button ?? held.get(finger);
    const isDown = () => [...held.values()].includes(moved ?? "");
    const before = isDown();
    if (button) held.set(finger, button);
    else held.delete(finger);
    if (!moved || isDown() === before) return;
    byId(moved).classList.toggle("down", !before);
    setButton(moved, !before);
  }

  addEventListener("keydown", (event) => {
    const { code, repeat } = event;
    const target = document.activeElement ?? document.body; // it may have moved since the key went down
    const isOurs = console.contains(target) || (target === document.body && console.offsetWidth);
    if (!isOurs || target.id === "typed") return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (KEYS[code] === "thrust" && target.matches("button, input:not(#knob)")) return; // that is its click
    if (KEYS[code] && target.matches(HAS_ARROWS)) return;
    const shortcut = `[aria-keyshortcuts="${CSS.escape(keyOf(event))}"]`;
    const control = [...console.querySelectorAll<HTMLElement>(shortcut)].find(
      (control) =>
        control.offsetWidth ||
        (control.matches(".emulated") && document.body.dataset.board !== "Mirror"),
    );
    if (KEYS[code] || control) event.preventDefault();
    if (KEYS[code]) move(code, KEYS[code]);
    else if (!repeat || (control?.matches(".repeats") && !console.ariaBusy)) control?.click();
  });
  addEventListener("keyup", ({ code }) => move(code));
  addEventListener("blur", () => [...held.keys()].map((finger) => move(finger)));

  // A click leaves the focus with the console, or Space would click the same control again.
  console.addEventListener("pointerup", ({ target }) => {
    if ((target as Element).matches("[type=range]"))
      setTimeout(() => console.focus({ preventScroll: true }));
  });
  console.onmousedown = (event) => {
    if ((event.target as Element).closest("[type=range], #asking")) return; // those need the mouse
    event.preventDefault();
    console.focus({ preventScroll: true });
  };
  for (const pad of console.querySelectorAll<HTMLElement>(".pad")) {
    pad.style.setProperty("--letters", `${pad.textContent.length}`); // so that any language's word fits
    pad.onpointerdown = ({ pointerId }) => {
      pad.setPointerCapture(pointerId);
      move(pointerId, pad.id);
    };
    pad.onlostpointercapture = ({ pointerId }) => move(pointerId);
    pad.oncontextmenu = (event) => event.preventDefault();
    pad.onclick = ({ detail }) => {
      if (detail) return;
      move(pad.id, pad.id); // a screen reader's click has no pointer
      setTimeout(() => move(pad.id), 40);
    };
  }
}
