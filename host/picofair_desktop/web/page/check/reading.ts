// Lists and reads what is in files and zips, as marking/reading.py does.

import { exerciseNames } from "../contents";
import { clerk } from "../python";
import { type Entry, entriesOf, Unreadable } from "./zip";

type Kind = "program" | "page" | "zip";
type Listed = Entry & { kind: Kind | null };
type Limits = Record<"zipFiles" | "depth" | "files" | "read", number> & {
  bytes: Record<Kind, number>;
  tooMuch: string;
};

/** Why none of the files is checked. */
export class Refusal extends Error {}

/** UTF-16 if its mark says so, or else UTF-8, or else Windows-1252: the rule of text_files.py. */
export function decode(data: Uint8Array): string {
  const begins = (...mark: number[]) => mark.every((it, at) => data[at] === it);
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

/** What `sorting.sort_out` takes, in `found`, and the `texts`. A zip is a folder. */
export async function read(picked: File[]) {
  const limits = await clerk.call<Limits>("checking.limits");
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
        texts.set(path, decode(new Uint8Array(await (await blobOf(file, kind)).arrayBuffer())));
        found.set(
          path,
          await clerk.call("checking.survey", kind, texts.get(path), await exerciseNames()),
        );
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
    const kinds = await clerk.call<(Kind | "litter" | null)[]>("checking.kinds", paths);
    for (const [at, kind] of kinds.entries())
      if (kind !== "litter" && paths[at]) kept.push({ ...batch[at], kind });
  }
  return kept;
}
