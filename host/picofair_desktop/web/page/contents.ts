// What builder.py packed into the page.

import { strToU8 } from "fflate";
import { byId } from "./dom";
import type { Contents } from "./types/web";

export type { Exercise } from "./types/exercises";

export function unpack(id: string): Response {
  const packed = new Blob([strToU8(atob(byId(id).textContent), true) as BlobPart]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** `frame` is index.html, with its large parts yet to be filled in. */
export const contents: Promise<Contents & { frame: string }> = unpack("contents").json();
