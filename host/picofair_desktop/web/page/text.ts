// Between bytes and text.

import { gzipSync } from "fflate";

/** Tells data apart, as a gzip ends with its checksum and its length. */
export const checksum = (data: Uint8Array) => toHex(gzipSync(data, { level: 0 }).slice(-8));

export function toHex(data: Uint8Array): string {
  return Array.from(data, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** UTF-16 if its mark says so, or else UTF-8, or else Windows-1252: the rule of text_files.py. */
export function decode(data: Uint8Array): string {
  const begins = (...mark: number[]) => mark.every((byte, at) => data[at] === byte);
  let text: string;
  if (begins(0xff, 0xfe) || begins(0xfe, 0xff)) {
    text = new TextDecoder(begins(0xff) ? "utf-16le" : "utf-16be").decode(data);
  } else {
    const bare = data.subarray(begins(0xef, 0xbb, 0xbf) ? 3 : 0);
    try {
      text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bare);
    } catch {
      text = new TextDecoder("windows-1252").decode(bare);
    }
  }
  return text.replace(/\r\n?/g, "\n");
}

/** The first so many bytes of a file. */
export async function head(file: Blob, most: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, most).arrayBuffer());
}
