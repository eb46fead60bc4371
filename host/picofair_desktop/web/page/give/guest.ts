// Someone's game, which came in this page. It is no file of yours until you ask for a copy.

import type { Source } from "../console/emulator";
import { byId } from "../dom";
import { blind } from "../exercises";
import { payload, stamp } from "../payload";

const { game, exercises = [] } = payload;

export const guest: Source | null = game
  ? {
      ...game,
      exercises: exercises.map(blind),
      storage: { folder: `guests/${stamp}`, settings: game.settings },
    }
  : null;

/** `play` starts the game again, and `edit` opens a file in Write. */
export function welcome(play: () => void, edit: (path: string) => void) {
  if (!game) return;
  document.title = `${game.file.slice(0, -3)} · Picofair`;
  document.body.classList.add("has-guest");
  byId("show-source").hidden = false;
  byId("show-source").onclick = async () => (await import("./listing")).showSource(game, edit);
  byId("play-guest").onclick = play;
}
