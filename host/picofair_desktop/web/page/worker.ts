// A worker that holds one sealed MicroPython at a time. python.ts is the other end.

import { parser } from "@lezer/python";
import { loadMicroPython } from "micropython";
import { start } from "../../interpreters/interpreter.mjs";
import type { Snapshot } from "../../interpreters/snapshots.mjs";
import type { Catalogue } from "./types/picofair_portable";

type Start = {
  wasm: WebAssembly.Module;
  library: Record<string, string>;
  module?: string;
  image?: ArrayBuffer;
  catalogue?: Catalogue;
};
/** Snapshots go by number. A `save` lets go of all but 0 and those `kept`. */
export type Request = string | Start | { save: number; kept: number[] } | { restore: number };
export type Reply = { value?: unknown; halted?: string };

let python: Awaited<ReturnType<typeof start>>;
const snapshots = new Map<number, Snapshot>();

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    if (typeof data === "string") return postMessage(JSON.parse(python.answer(data)));
    if ("save" in data) return postMessage({ value: save(data.save, data.kept) });
    if ("restore" in data) return postMessage({ value: restore(data.restore) });
    await begin(data);
    postMessage({});
  } catch (error) {
    postMessage({ halted: error instanceof Error ? error.message : String(error) });
  }
};

async function begin({ wasm, library, module, image, catalogue }: Start) {
  python = await start(loadMicroPython, wasm, parser, library);
  snapshots.clear();
  if (image) {
    snapshots.set(0, python.fromImage(image));
    restore(0);
  } else if (module) {
    python.answer(JSON.stringify(["picofair_portable.interpreter.entry.load", [module]]));
  }
  if (catalogue) python.answer(JSON.stringify(["picofair_portable.messages.use", catalogue]));
  if (module && (catalogue || !image)) save(0, []);
}

function save(id: number, kept: number[]) {
  for (const old of snapshots.keys()) if (old && !kept.includes(old)) snapshots.delete(old);
  snapshots.set(id, python.save());
  return python.bytesOf([...snapshots.values()]);
}

function restore(id: number) {
  const snapshot = snapshots.get(id);
  if (!snapshot) throw new Error("its past was lost");
  if (!id) for (const old of snapshots.keys()) if (old) snapshots.delete(old);
  return python.restore(snapshot);
}
