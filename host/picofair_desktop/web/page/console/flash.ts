// An emulated board's settings and scores, in a storage that other tabs write to as well.

import { backend } from "../python";
import * as store from "../store";
import type { Flash as Files } from "../types/emulator";

// A game can write files too. Those are not kept, as they could crowd the student's work out.
const SETTINGS = "/picofair-settings.txt";
export const SCORES = "/picofair-scores.txt";
const KEPT = [SETTINGS, SCORES];
const MOST_KEPT = 32_000;

/** Where someone else's game keeps these apart from yours, and the settings that it came with. */
export type BoardStorage = { folder: string; settings: string };
const OWN_STORAGE: BoardStorage = { folder: "board", settings: "" };

const stored = (path: string, { folder, settings }: BoardStorage) =>
  store.get(folder + path) ?? (path === SETTINGS ? settings : "");

export const storedSettings = () => stored(SETTINGS, OWN_STORAGE);

export class Flash {
  private known: Files = {}; // as the board last had them, which tells its changes from others'
  private storage = OWN_STORAGE;
  private saving: Promise<unknown> = Promise.resolve();

  /** The files for a board that is powering on. */
  async load(storage = OWN_STORAGE): Promise<Files> {
    await this.saving;
    this.storage = storage;
    this.known = Object.fromEntries(
      KEPT.map((path) => [path, stored(path, storage)]).filter((entry) => entry[1]),
    );
    return { ...this.known };
  }

  /** With those of every tab. */
  storedScores(): string {
    return stored(SCORES, this.storage);
  }

  /** Keep what that board has changed. Scores that have come back from its past are no change. */
  save(files: Files, withScores: boolean) {
    const { storage } = this;
    for (const path of KEPT) {
      const [known, mine] = [this.known[path] ?? "", files[path]];
      const isWanted = withScores || path !== SCORES;
      if (mine || !isWanted) this.known[path] = mine;
      if (!(mine && isWanted) || mine === known || mine.length > MOST_KEPT) continue;
      this.saving = this.saving.then(() => merge(storage, path, known, mine)).catch(reportError);
    }
  }
}

async function merge(
  storage: BoardStorage,
  path: string,
  known: string,
  mine: string,
): Promise<void> {
  const theirs = stored(path, storage);
  const merged =
    theirs === known ? mine : await backend.call("storage.merged", path, known, mine, theirs);
  const isOvertaken = stored(path, storage) !== theirs; // by another tab
  if (isOvertaken) return merge(storage, path, known, mine);
  store.set(storage.folder + path, merged);
}
