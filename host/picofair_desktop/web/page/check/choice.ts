// What a class is checked against: one teacher's exercise, as with --exercise, or else all of ours.

import { contents, type Exercise } from "../contents";
import { byId } from "../dom";
import { taught } from "../exercises";

const chooser = byId<HTMLSelectElement>("set");

/** Starts from the likeliest. */
export function offerExercises() {
  const own = taught().map(({ name }) => new Option(`Exercise: ${name}`, name));
  chooser.replaceChildren(...own, new Option("Picofair’s own exercises", ""));
  chooser.hidden = !own.length;
}

export async function chosenExercises(): Promise<Exercise[]> {
  const own = taught().filter((it) => it.name === chooser.value);
  return own.length ? own : Object.values((await contents).exercises);
}
