// node server.mjs PACKAGE: answers each line of standard input. sealed.py is the other end.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";

import { start } from "./interpreter.mjs";

Error.stackTraceLimit = 0; // each file that an import looks for and misses makes an Error
const folder = process.argv[2];
const { loadMicroPython } = await import(pathToFileURL(join(folder, "micropython.mjs")).href);
const wasm = new WebAssembly.Module(readFileSync(join(folder, "micropython.wasm")));
// Running a script with a time limit is Node's one way to end an endless loop.
const call = new Script("answer(request)");
const context = createContext({});

for await (const line of createInterface({ input: process.stdin })) {
  const { files, request, seconds } = JSON.parse(line);
  let reply = '{"value": null}';
  try {
    if (files) {
      context.answer = await start(loadMicroPython, wasm, files);
    } else {
      context.request = request;
      reply = call.runInContext(context, { timeout: seconds * 1000 });
    }
  } catch (/** @type {any} */ error) {
    const late = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    reply = JSON.stringify({ halted: String(error.message), late });
  }
  process.stdout.write(`${reply}\n`);
}
