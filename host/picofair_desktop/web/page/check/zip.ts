// A zip's entries. fflate's own reader hides their checksums, passwords and names' bytes.

import { gzipSync, inflateSync } from "fflate";

export type Entry = { path: string; size: number; read: () => Promise<Blob> };

/** Its message is the name of one of the faults in checker/sorting.py. */
export class Unreadable extends Error {}

const [END, LOCATOR, LISTED] = [0x06054b50, 0x07064b50, 0x02014b50]; // how records begin
const [LOCKED, STORED, DEFLATED, SEE_ZIP64] = [1, 0, 8, 0xffffffff];
const CP850 = // which no browser decodes
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0";

export async function entriesOf(zip: Blob): Promise<Entry[]> {
  try {
    const { list, shift } = await listOf(zip);
    const entries = [];
    for (let at = 0; at < list.byteLength; ) {
      if (list.getUint32(at, true) !== LISTED) throw new RangeError("no entry here");
      const [name, extra, comment] = [28, 30, 32].map((it) => list.getUint16(at + it, true));
      entries.push(entryIn(zip, new DataView(list.buffer, at, 46 + name + extra), shift));
      at += 46 + name + extra + comment;
    }
    return entries;
  } catch {
    throw new Unreadable("not zip");
  }
}

/** `shift` is the length of anything that has been put in front of the zip. */
async function listOf(zip: Blob) {
  const from = Math.max(zip.size - 0x10100, 0);
  const tail = await viewOf(zip, from, zip.size);
  let at = tail.byteLength - 22;
  while (tail.getUint32(at, true) !== END) at--;
  let [size, start] = [12, 16].map((it) => tail.getUint32(at + it, true));
  if (at >= 76 && tail.getUint32(at - 20, true) === LOCATOR) {
    at -= 76;
    [size, start] = [40, 48].map((it) => Number(tail.getBigUint64(at + it, true)));
  }
  if (size > from + at) throw new RangeError("no room for the list");
  return { list: await viewOf(zip, from + at - size, size), shift: from + at - size - start };
}

function entryIn(zip: Blob, record: DataView, shift: number): Entry {
  const [flags, packing, length] = [8, 10, 28].map((it) => record.getUint16(it, true));
  let wide = 46 + length;
  const [size, packed, start] = [24, 20, 42].map((place) => {
    if (record.getUint32(place, true) !== SEE_ZIP64) return record.getUint32(place, true);
    if (wide === 46 + length) {
      while (record.getUint16(wide, true) !== 1) wide += 4 + record.getUint16(wide + 2, true);
      wide -= 4;
    }
    wide += 8;
    return Number(record.getBigUint64(wide, true));
  });
  const read = async () => {
    if (flags & LOCKED) throw new Unreadable("locked");
    if (packing !== STORED && packing !== DEFLATED) throw new Unreadable("packing");
    try {
      const head = await viewOf(zip, shift + start, 30);
      const from = shift + start + 30 + head.getUint16(26, true) + head.getUint16(28, true);
      const raw = new Uint8Array((await viewOf(zip, from, packed)).buffer);
      const data = packing && size ? inflateSync(raw, { out: new Uint8Array(size) }) : raw;
      if (checksum(data.subarray(0, size)) === record.getUint32(16, true))
        return new Blob([data.subarray(0, size) as BlobPart]);
    } catch {
      // Then it is damaged too.
    }
    throw new Unreadable("damaged");
  };
  return {
    path: pathOf(new Uint8Array(record.buffer, record.byteOffset + 46, length)),
    size,
    read,
  };
}

/** A gzip ends with the same one that a zip uses, and then its size. */
function checksum(data: Uint8Array): number {
  return new DataView(gzipSync(data, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}

/** As in marking/reading.py. */
function pathOf(raw: Uint8Array): string {
  let name: string;
  try {
    name = new TextDecoder("utf-8", { fatal: true }).decode(raw).replaceAll("\\", "/");
  } catch {
    const letters = Array.from(raw, (it) => CP850[it - 128] ?? String.fromCharCode(it));
    name = letters.join("").replaceAll("\\", "_");
  }
  const parts = name.normalize().split("/");
  const folders = parts.slice(0, -1).filter((it) => !["", ".", ".."].includes(it));
  return [...folders, parts.at(-1)].join("/");
}

async function viewOf(zip: Blob, from: number, size: number) {
  return new DataView(await zip.slice(from, from + size).arrayBuffer());
}
