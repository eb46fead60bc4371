// An emulated board's settings and scores, in a storage that other tabs write to as well.

import { clerk } from "../python";
import * as store from "../store";

/** Each file by its path, in hex. */
type Files = Record<string, string | null>;

// A game can write files too. Those are not kept, as they could crowd the student's work out.
const KEPT = ["/picofair-settings.txt", "/picofair-scores.txt"];
const MOST_KEPT = 32_000;

const stored = (path: string) => store.get(`board${path}`) ?? "";

export class Flash {
  private known: Files = {}; // as the board last had them, which tells its changes from others'
  private saving: Promise<unknown> = Promise.resolve();

  /** The files for a board that is powering on. */
  async load(): Promise<Files> {
    await this.saving;
    this.known = Object.fromEntries(KEPT.map((it) => [it, stored(it)]).filter((it) => it[1]));
    return { ...this.known };
  }

  /** Keep what that board has changed. */
  save(files: Files) {
    for (const path of KEPT) {
      const [known, mine] = [this.known[path] ?? "", files[path]];
      if (!mine || mine === known || mine.length > MOST_KEPT) continue;
      this.known[path] = mine;
      this.saving = this.saving.then(() => merge(path, known, mine)).catch(reportError);
    }
  }
}

async function merge(path: string, known: string, mine: string): Promise<void> {
  const theirs = stored(path);
  const merged =
    theirs === known ? mine : await clerk.call("keeping.merged", path, known, mine, theirs);
  if (stored(path) !== theirs) return merge(path, known, mine); // another tab got in meanwhile
  store.set(`board${path}`, merged);
}
