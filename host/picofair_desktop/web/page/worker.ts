// A worker that holds one sealed MicroPython at a time. python.ts is the other end.

import { parser } from "@lezer/python";
import { loadMicroPython } from "micropython";
import { start } from "../../interpreters/interpreter.mjs";

type Start = { wasm: WebAssembly.Module; library: Record<string, string>; module?: string };
export type Request = string | Start | { reset: true };
export type Reply = { value?: unknown; halted?: string };

let python: Awaited<ReturnType<typeof start>>;
let fresh: ReturnType<typeof python.save>;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    if (typeof data === "string") return postMessage(JSON.parse(python.answer(data)));
    if ("reset" in data) python.restore(fresh);
    else await begin(data);
    postMessage({});
  } catch (error) {
    postMessage({ halted: error instanceof Error ? error.message : String(error) });
  }
};

async function begin({ wasm, library, module }: Start) {
  python = await start(loadMicroPython, wasm, parser, library);
  if (!module) return;
  python.answer(JSON.stringify(["picofair_portable.interpreter.entry.load", [module]]));
  fresh = python.save();
}
