// Where the system asks for reduced motion, the menu moves only while it is used, and so no demo
// starts. A game moves as ever: someone chose to play it, and can pause it.

import type { Input } from "../types/emulator";
import type { View } from "./view";

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");
const SETTLE_MS = 400; // long enough for a press to be answered, and its sound to end

const held = new Set<unknown>();
let idleMs = 0;

/** Whether to leave out a step of so many milliseconds, which has these inputs. */
export function holdsStill(view: View, inputs: Input[], ms: number): boolean {
  for (const input of inputs)
    if (input[0] === "switch") held[input[2] ? "add" : "delete"](input[1]);
  const isIdleMenu = view.tabs.length && !inputs.length && !held.size;
  idleMs = isIdleMenu && REDUCED.matches ? idleMs + ms : 0;
  return idleMs > SETTLE_MS;
}
