// Turns a teacher's folder into an exercise that needs no answer, as payload.py does.

import { Refusal } from "../check/refusal";
import { Unreadable } from "../check/zip";
import { contents, type Exercise } from "../contents";
import { answers, withoutResults } from "../exercises";
import { Halted, Python } from "../python";
import { trial } from "../serial/connect";
import { decode } from "../text";
import { bytesOf, type Folder } from "./folder";
import { handout } from "./handout";

const PATIENCE_MS = 60_000; // as for `picofair check`

/** Prepares an exercise. A mistake in the teacher's files is thrown as a Refusal. */
export async function prepare(folder: Folder): Promise<{ exercise: Exercise; cautions: string[] }> {
  const python = new Python(PATIENCE_MS, "judging", true);
  try {
    const read = await python.call("judging.read", folder.name, await textsIn(folder));
    if ("refusal" in read) throw new Refusal(read.refusal);
    const prepared = await python.callWithLimit("judging.prepare", read.exercise, read.answer);
    if ("refusal" in prepared) throw new Refusal(prepared.refusal);
    const { exercise, cautions } = prepared;
    if ("game.py" in exercise.files) await tryItsGame(exercise, read.answer);
    answers.set(exercise.digest ?? "", prepared.answer);
    exercise.handout = await handout(exercise.handout, folder);
    return { exercise, cautions };
  } catch (error) {
    if (error instanceof Halted)
      throw new Refusal(`${folder.name}: its answer had to be stopped: ${error.message}`);
    if (error instanceof Unreadable || error instanceof DOMException)
      throw new Refusal(`${folder.name}: one of its files is locked or damaged`);
    throw error;
  } finally {
    python.close();
  }
}

async function textsIn({ name, files }: Folder): Promise<Record<string, string>> {
  const { helpers, limits } = await contents;
  const wanted = [...files].filter(([path]) => /\.(py|md|html|svg)$/.test(path));
  const size = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  if (wanted.length > limits.files || size > limits.bytes) {
    const most = `${limits.files} files and ${limits.bytes.toLocaleString("en")} bytes`;
    throw new Refusal(`${name}: an exercise may have at most ${most}`);
  }
  const texts = { ...helpers };
  for (const [path, file] of wanted) texts[path] = decode(await bytesOf(file));
  return texts;
}

async function tryItsGame(exercise: Exercise, answer: Record<string, string>) {
  const { "answer.py": text, ...beside } = answer;
  const source = {
    file: "answer.py",
    stem: "answer",
    text,
    beside,
    exercises: [withoutResults(exercise)],
  };
  const { error } = await trial(source);
  if (error) throw new Refusal(`${exercise.name}: ${error}`);
}
