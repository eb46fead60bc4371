// node main.js NODE_MODULES: does as process.py says. A line in is [method, ...arguments] for the
// Pico, and the line out is [result, nanoseconds, events], or an error's text. Bytes travel as hex.

import { createInterface } from "node:readline";

import { Pico } from "./pico.js";

const pico = new Pico();
console.warn = () => {}; // of each register that is not emulated, such as those of the second core
process.on("SIGINT", () => {}); // Ctrl-C is for Python, so that it can tidy up first

createInterface(process.stdin).on("line", (line) => {
  const [method, ...args] = JSON.parse(line);
  let reply;
  try {
    reply = [Reflect.get(pico, method).apply(pico, args), pico.now, pico.events.splice(0)];
  } catch (/** @type {any} */ error) {
    reply = String(error.message);
  }
  process.stdout.write(JSON.stringify(reply) + "\n");
});
