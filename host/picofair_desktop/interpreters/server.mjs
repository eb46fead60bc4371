// node server.mjs NODE_MODULES: answers each line of standard input. sealed.py is the other end.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { start } from "./interpreter.mjs";

const packages = process.argv[2];
const folder = join(packages, "@micropython/micropython-webassembly-pyscript");
/** @type {Awaited<ReturnType<typeof start>>} */
let python;
/** @type {import("./snapshots.mjs").Snapshot} */
let fresh;

/** @param {{files?: Record<string, string>, mark?: true, image?: true, request?: string}} message */
async function reply({ files, mark, image, request }) {
  if (request) return python.answer(request);
  if (image) return JSON.stringify({ value: Buffer.from(python.image(fresh)).toString("base64") });
  if (files) {
    const { loadMicroPython } = await import(pathToFileURL(join(folder, "micropython.mjs")).href);
    const wasm = new WebAssembly.Module(readFileSync(join(folder, "micropython.wasm")));
    const { parser } = createRequire(join(packages, "."))(join(packages, "@lezer/python"));
    python = await start(loadMicroPython, wasm, parser, files);
  } else if (mark) fresh = python.save();
  else python.restore(fresh);
  return '{"value": null}';
}

for await (const line of createInterface({ input: process.stdin })) {
  const text = await reply(JSON.parse(line)).catch((error) =>
    JSON.stringify({ halted: String(error.message) }),
  );
  process.stdout.write(`${text}\n`);
}
