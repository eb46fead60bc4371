// Does as chip.py says. A line in is [method, ...arguments] for the Pico, and the line out is
// [result, nanoseconds, events]. Bytes travel as hex.

import { createInterface } from "node:readline";

import { Pico } from "./pico.js";

const pico = new Pico();
console.warn = () => {}; // of each register that is not emulated, such as those of the second core

createInterface(process.stdin).on("line", (line) => {
  const [method, ...args] = JSON.parse(line);
  const result = Reflect.get(pico, method).apply(pico, args);
  process.stdout.write(JSON.stringify([result, pico.now, pico.events.splice(0)]) + "\n");
});
