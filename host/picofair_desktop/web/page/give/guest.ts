// Someone's game, which came in this page. It is no file of yours until you ask for a copy.

import { emulator, watchers } from "../console/console";
import type { Source } from "../console/emulator";
import { byId } from "../dom";
import { withoutResults } from "../exercises";
import { payload, stamp } from "../payload";

const { game, exercises = [] } = payload;

export const guest: Source | null = game
  ? {
      ...game,
      exercises: exercises.map(withoutResults),
      storage: { folder: `guests/${stamp}`, settings: game.settings },
    }
  : null;

/** `play` starts the game again, and `edit` opens a file in Write. */
export function welcome(play: () => void, edit: (path: string) => void) {
  if (!game) return;
  document.title = `${game.file.slice(0, -3)} · Picofair`;
  document.body.classList.add("shows-guest");
  byId("show-source").hidden = false;
  byId("show-source").onclick = async () => (await import("./listing")).showSource(game, edit);
  byId("play-guest").onclick = play;
  let wasInGame = false;
  watchers.push((view, board) => {
    const isOnShow = board === emulator && emulator.source === guest;
    const isInMenu = view.tabs.length > 0;
    document.body.classList.toggle("shows-guest", isOnShow);
    // However the player leaves it, they come back to its start, and not to our games.
    if (isOnShow && isInMenu && wasInGame) queueMicrotask(() => emulator.play(guest));
    wasInGame = isOnShow && !isInMenu;
  });
}
