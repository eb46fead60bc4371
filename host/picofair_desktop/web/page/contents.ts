// What builder.py packed into the page.

import { byId } from "./dom";

export type Entry = { label: string; type: string; detail: string; info: string };

export type Contents = {
  library: Record<string, string>;
  console: Record<string, string>; // the files that a real board gets, in hex
  micropython: { oldest: number[]; images: [board: string, address: string][] };
  panels: string[];
  exercises: Record<string, { starter: string; handout: string; start: string | null }>;
  games: Record<string, string>; // the new game, and then the examples
  report: [before: string, after: string];
  api: Record<string, Entry[]>;
};

export async function unpack(id: string): Promise<Response> {
  const packed = await (await fetch(`data:;base64,${byId(id).textContent}`)).blob();
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

export const contents: Promise<Contents> = unpack("contents").then((it) => it.json());
