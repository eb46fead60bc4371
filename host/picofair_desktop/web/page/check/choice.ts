// What a class is checked against: one teacher's exercise, as with --exercise, or else all of ours.

import { gzipSync, strToU8 } from "fflate";
import { contents, type Exercise } from "../contents";
import { byId } from "../dom";
import { taught } from "../exercises";
import { stamp } from "../payload";
import * as store from "../store";
import { toHex } from "../text";

const KEY = `class-exercise/${stamp}`; // each class's page has its own
const chooser = byId<HTMLSelectElement>("set");

/** `changed` is called when another exercise is chosen, or one is opened or removed. */
export function startChoice(changed: () => void) {
  offerExercises();
  chooser.onchange = () => {
    store.set(KEY, chooser.value);
    changed();
  };
  addEventListener("exercises", () => {
    store.set(KEY, null);
    offerExercises();
    changed();
  });
}

export async function chosenExercises(): Promise<Exercise[]> {
  const own = chosenOwn();
  return own ? [own] : Object.values((await contents).exercises);
}

/** Differs for each exercise, and after any edit to one that could change a verdict. */
export function chosenVersion(): string {
  const own = chosenOwn();
  if (!own) return "";
  const packed = gzipSync(strToU8(JSON.stringify({ ...own, handout: "" })), { level: 0 });
  return toHex(packed.slice(-8)); // its checksum and size
}

function chosenOwn(): Exercise | undefined {
  return taught().find(({ name }) => name === chooser.value);
}

/** Starts from the teacher's last choice, or else from the likeliest. */
function offerExercises() {
  const own = taught().map(({ name }) => new Option(`Exercise: ${name}`, name));
  const options = [...own, new Option("Picofair’s own exercises", "")];
  chooser.replaceChildren(...options);
  chooser.value = (options.find(({ value }) => value === store.get(KEY)) ?? options[0]).value;
  chooser.hidden = !own.length;
}
