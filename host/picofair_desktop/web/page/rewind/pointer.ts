// Picks one of the panel's LEDs, with a click, or with the arrow keys and Enter.

import { outline } from "../console/leds";
import type { View } from "../console/view";
import { byId } from "../dom";
import { t } from "../language";

const WAYS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function pickLeds(view: () => View | undefined, pick: (x: number, y: number) => void) {
  const [sheet, ring] = [byId("picker"), byId("ring")];
  let [x, y] = [0, 0];

  /** Where the game's screen is on the panel, and one of its pixels' size, as shares of that. */
  function screen({ face }: View) {
    const { width, height, border } = outline(face);
    const { left, top, zoom } = face;
    return [(border + left) / width, (border + top) / height, zoom / width, zoom / height];
  }

  function move(now: View, across: number, down: number) {
    const [left, top, wide, tall] = screen(now);
    x = Math.min(Math.max(across, 0), now.picture[0] - 1);
    y = Math.min(Math.max(down, 0), now.picture[1] - 1);
    const shares = [left + x * wide, top + y * tall, wide, tall].map((share) => `${share * 100}%`);
    [ring.style.left, ring.style.top, ring.style.width, ring.style.height] = shares;
    sheet.ariaLabel = t(
      "The LED at {x}, {y}. Arrow keys move, and Enter finds the line that drew it",
      { x, y },
    );
  }

  const follow = ({ clientX, clientY }: MouseEvent) => {
    const [now, box] = [view(), sheet.getBoundingClientRect()];
    if (!now) return;
    const [left, top, wide, tall] = screen(now);
    const [across, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    move(now, Math.floor((across - left) / wide), Math.floor((down - top) / tall));
  };
  sheet.onpointermove = follow;
  sheet.onclick = (event) => {
    if (event.detail) follow(event);
    pick(x, y);
  };
  sheet.onfocus = sheet.onkeydown = (event: Event) => {
    const [now, way] = [view(), WAYS[(event as KeyboardEvent).key]];
    if (way) event.preventDefault();
    if (now) move(now, x + (way?.[0] ?? 0), y + (way?.[1] ?? 0));
  };
}
