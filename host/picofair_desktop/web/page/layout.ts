// Tells the style sheets what they need to choose what is on show, and how much room there is.

import { emulator, watchers } from "./console/console";
import type { View } from "./console/view";
import { byId } from "./dom";
import { course } from "./payload";
import * as store from "./store";

const ALL_TOOLS = "all-tools";
const KEYBOARD = 0.8; // with less than this share of the window in sight, a keyboard is over it

export function startLayout() {
  const { classList, dataset, style } = document.body;
  classList.toggle("has-course", course.length > 0);
  const showTools = (areShown: boolean) => {
    byId("more").ariaPressed = `${classList.toggle(ALL_TOOLS, areShown)}`;
  };
  showTools(!!store.get(ALL_TOOLS));
  byId("more").onclick = () => {
    showTools(!classList.contains(ALL_TOOLS));
    store.set(ALL_TOOLS, classList.contains(ALL_TOOLS) ? "yes" : null);
  };
  watchers.push((view, board) => {
    classList.toggle("is-paused", board === emulator && emulator.paused);
    if (dataset.stage !== stageOf(view)) dataset.stage = stageOf(view);
  });
  // An on-screen keyboard covers the window, and does not make it smaller.
  visualViewport?.addEventListener("resize", function () {
    const height = this.height * this.scale;
    style.setProperty("--in-sight", `${height}px`);
    const hasKeyboard = classList.toggle("has-keyboard", height < KEYBOARD * innerHeight);
    // Safari scrolls to make room for it, which a page that now fits above it does not need.
    if (hasKeyboard && document.body.offsetHeight <= Math.ceil(height)) scrollTo(0, 0);
  });
}

function stageOf({ error, tabs, demo, raw }: View): string {
  if (error) return "error";
  if (tabs.length || demo) return "menu";
  return raw ? "raw" : "scene";
}
