// Speaks through a live region, and reckons when a screen reader will have caught up.

import { make } from "../dom";

const MS_A_LETTER = 60; // about 170 words a minute. A page cannot ask how fast the voice is
const LONGEST_WAIT_MS = 8000;
const MOST_KEPT = 20;

// It is outside the console, as a screen reader holds back what changes there while that is busy.
const log = make("div", { id: "announcements", className: "unseen", role: "log" });
log.ariaLive = "polite";
document.querySelector("main")?.append(log);
let quietAt = 0;

/** Say these lines after whatever is being said. */
export function announce(...lines: string[]) {
  const text = lines.map(asSentence).filter(Boolean).join(" ");
  if (!text) return;
  log.append(make("p", {}, text));
  if (log.childElementCount > MOST_KEPT) log.firstElementChild?.remove();
  const now = performance.now();
  quietAt = Math.min(Math.max(quietAt, now) + text.length * MS_A_LETTER, now + LONGEST_WAIT_MS);
}

/** What may come without end waits for this, so that speech never falls behind. */
export function isQuiet(): boolean {
  return performance.now() >= quietAt;
}

/** A voice pauses at a full stop, and not at the end of a line. */
function asSentence(line: string): string {
  const words = line.replace(/\s+/g, " ").trim();
  return !words || /[.!?:…]$/.test(words) ? words : `${words}.`;
}
