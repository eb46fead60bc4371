// What builder.py packed into the page.

import { strToU8 } from "fflate";
import { byId } from "./dom";

export type Entry = { label: string; type: string; detail: string; info: string };

/** As exercises/exercise.py has it, once it has been learnt, and with its handout as HTML. */
export type Exercise = {
  name: string;
  names: string[];
  starter: string;
  handout: string;
  start: string | null;
  files: Record<string, object>;
  secrets?: string[]; // one that an earlier release stored does not say
  expected?: unknown;
  digest: string; // of its answer's outline
};

export type Contents = {
  library: Record<string, string>;
  console: Record<string, string>; // the files that a real board gets, in hex
  micropython: { oldest: number[]; images: [board: string, address: string][] };
  exercises: Record<string, Exercise>;
  helpers: Record<string, string>; // the modules that any exercise may import
  limits: Record<"page" | "files" | "bytes" | "picture", number>;
  games: Record<string, string>; // the new game, and then the examples
  report: [before: string, after: string];
  frame: string; // index.html, with its large parts yet to be filled in
  api: Record<string, Entry[]>;
};

export function unpack(id: string): Response {
  const packed = new Blob([strToU8(atob(byId(id).textContent), true) as BlobPart]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

export const contents: Promise<Contents> = unpack("contents").json();
