// Lists and reads what is in files and zips, as marking/reading.py does.

import type { Names } from "../calls";
import { clerk } from "../python";
import { decode } from "../text";
import { type Entry, entriesOf, Unreadable } from "./zip";

export type Kind = "program" | "page" | "zip";
type Listed = Entry & { kind: Kind | null };
export type Limits = Record<"zipFiles" | "depth" | "files" | "read", number> & {
  bytes: Record<Kind, number>;
  tooMuch: string;
};

/** Why none of the files is checked. */
export class Refusal extends Error {}

/** What `sorting.sort_out` takes, in `found`, and the `texts`. A zip is a folder. */
export async function read(picked: File[], names: Names) {
  const limits = await clerk.call("checking.limits");
  const found = new Map<string, object>();
  const texts = new Map<string, string>();
  let bytes = 0;

  const blobOf = ({ size, read }: Entry, kind: Kind) => {
    if (size > limits.bytes[kind]) throw new Unreadable(`big ${kind}`);
    bytes += size;
    return read();
  };
  const addZip = async (path: string, zip: Blob, depth: number) => {
    const inside = await withoutLitter(await entriesOf(zip));
    if (inside.length > limits.zipFiles) throw new Unreadable("crowded");
    const small = inside.filter(
      (it) => it.kind && it.kind !== "zip" && it.size <= limits.bytes.page,
    );
    if (small.reduce((sum, it) => sum + it.size, 0) > limits.bytes.zip)
      throw new Unreadable("big zip");
    found.set(`${path}/`, {});
    for (const it of inside) await add({ ...it, path: `${path}/${it.path}` }, depth);
  };
  const add = async (file: Listed, depth: number) => {
    const { path, kind } = file;
    try {
      if (!kind) {
        found.set(path, {});
      } else if (kind !== "zip") {
        const text = decode(new Uint8Array(await (await blobOf(file, kind)).arrayBuffer()));
        texts.set(path, text);
        found.set(path, await clerk.call("checking.survey", kind, text, names));
      } else if (depth === limits.depth) {
        throw new Unreadable("deep");
      } else {
        await addZip(path, await (depth ? blobOf(file, kind) : file.read()), depth + 1);
      }
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof DOMException)) throw error;
      found.set(path, { fault: error instanceof Unreadable ? error.message : "closed" });
    }
    if (found.size > limits.files || bytes > limits.read) throw new Refusal(limits.tooMuch);
  };

  const given = picked.map((it) => ({
    path: (it.webkitRelativePath || it.name).normalize(),
    size: it.size,
    read: async () => it,
  }));
  for (const it of await withoutLitter(given)) await add(it, 0);
  return { found: Object.fromEntries(found), texts };
}

async function withoutLitter(entries: Entry[]): Promise<Listed[]> {
  const kept = [];
  for (let from = 0; from < entries.length; from += 1000) {
    // In batches, as MicroPython frees its memory only between calls.
    const batch = entries.slice(from, from + 1000);
    const paths = batch.map((it) => it.path);
    const kinds = await clerk.call("checking.kinds", paths);
    for (const [at, kind] of kinds.entries())
      if (kind !== "litter" && paths[at]) kept.push({ ...batch[at], kind });
  }
  return kept;
}
