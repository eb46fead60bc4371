// The files in a zip, named and refused as in marking/class_files.py.

import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";

export type Entry = { path: string; size: number; read: () => Promise<Blob> };

/** Its message is one of the codes in submissions/unreadable.py. */
export class Unreadable extends Error {}

const PACKINGS = [0, 8]; // stored and deflated
const CP850 = // which no browser decodes
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0";

export async function entriesOf(zip: Blob): Promise<Entry[]> {
  // Nothing is unpacked to a disk, so odd names do no harm, and no file may be lost for one.
  const options = { strictness: "tolerant", checkCrc32: true, useWebWorkers: false } as const;
  const members = await new ZipReader(new BlobReader(zip), options).getEntries().catch(() => {
    throw new Unreadable("not zip");
  });
  return members.map((member) => ({
    path: nameOf(member.rawFilename),
    size: member.uncompressedSize,
    read: async () => {
      if (member.encrypted) throw new Unreadable("locked");
      if (!PACKINGS.includes(member.compressionMethod)) throw new Unreadable("packing");
      if (member.directory) return new Blob();
      const data = await member.getData(new Uint8ArrayWriter()).catch(() => {
        throw new Unreadable("damaged");
      });
      return new Blob([data]);
    },
  }));
}

function nameOf(raw: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(raw).replaceAll("\\", "/");
  } catch {
    const letters = Array.from(raw, (byte) => CP850[byte - 128] ?? String.fromCharCode(byte));
    return letters.join("").replaceAll("\\", "_");
  }
}
