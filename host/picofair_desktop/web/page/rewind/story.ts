// A rule's story, in an interpreter of its own, for the debugger to ask about.

import type { Exercise } from "../contents";
import { Python } from "../python";
import type { Verdict } from "../types/judging";
import type { Work } from "../types/stories";
import type { Ask } from "./ask";

const READY = 1;
let python: Python | undefined;

export async function storyOf(work: Work, exercise: Exercise, main: string, verdict: Verdict) {
  python?.close();
  const own = (python = new Python());
  await own.callWithLimit("stepping.begin", work, exercise, main, verdict);
  await own.save(READY, []);
  const ask: Ask = async (question) => {
    await own.restore(READY);
    return own.callWithLimit("stepping.ask", question);
  };
  return ask;
}
