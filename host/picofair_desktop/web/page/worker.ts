// A worker that holds one sealed MicroPython at a time. python.ts is the other end.

import { loadMicroPython } from "micropython";
import { start } from "../../interpreters/interpreter.mjs";

export type Request = string | { wasm: WebAssembly.Module; library: Record<string, string> };
export type Reply = { value?: unknown; halted?: string };

let answer: (request: string) => string;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    if (typeof data !== "string") answer = await start(loadMicroPython, data.wasm, data.library);
    postMessage(typeof data === "string" ? JSON.parse(answer(data)) : {});
  } catch (error) {
    postMessage({ halted: error instanceof Error ? error.message : String(error) });
  }
};
