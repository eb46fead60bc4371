// Gives a project away, as a page that opens straight into it.

import type { Source } from "../console/emulator";
import { storedSettings } from "../console/flash";
import { exerciseOf, teachersExercises } from "../exercises";
import { t } from "../language";
import { downloadPage } from "../payload";
import { trial } from "../serial/connect";

/** Returns what is wrong with the game, if that kept it from being given. */
export async function giveAway(source: Source): Promise<string | null> {
  const { file, stem, text, beside, data = {} } = source;
  const { error, needs_a_board } = await trial(source);
  if (error || needs_a_board)
    return error ?? t("{file} needs a real board, so a page cannot play it.", { file });
  const answered = await exerciseOf(source);
  await downloadPage(file.slice(0, -3), {
    game: { file, stem, text, beside, data, settings: storedSettings() },
    exercises: teachersExercises().filter((exercise) => exercise.name === answered?.name),
  });
  return null;
}
