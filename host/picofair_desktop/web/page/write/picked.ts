// Reads the files, folders and zips that are picked in Write.

import { strToU8, type UnzipFileInfo, unzipSync } from "fflate";
import { t } from "../language";
import { decode, head } from "../text";
import * as files from "./files";

export type Say = (words: string) => void;
type Found = { path: string; data: Blob };

export const MOST_FILES = 1000;
export const MOST_BYTES = 16_000_000; // more than a browser will store
const MOST_BINARY = 1_000_000; // of one file. No Pico takes it, and it would crowd the work out
const TOO_MUCH = t("That is more than {files} files or {size} MB.", {
  files: MOST_FILES,
  size: MOST_BYTES / 1e6,
});
const LITTER = /(^|\/)(\.|__pycache__\/|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i;
const TEXT = /\.(txt|csv|tsv|json|md)$/i;

export const isLitter = (path: string) => LITTER.test(path);

/** Each file as it is to be stored, by its path. A zip is a folder of its name. */
export async function readPicked(picked: File[], say: Say): Promise<files.Texts> {
  const found: Found[] = [];
  for (const data of picked) {
    const path = data.webkitRelativePath || data.name;
    if (isLitter(path)) continue;
    found.push(...(/^[^/]*\.zip$/i.test(path) ? await unzip(data, say) : [{ path, data }]));
  }
  const size = found.reduce((sum, { data }) => sum + data.size, 0);
  if (found.length > MOST_FILES || size > MOST_BYTES) {
    say(`${t("Nothing was opened.")} ${TOO_MUCH}`);
    return {};
  }
  const contents = new Map<string, string>();
  for (const { path, data } of found) {
    const bytes = await head(data, MOST_BYTES);
    const text = textIn(path, bytes);
    const free = files.numbered(path, (wanted) => contents.has(wanted));
    if (text !== null || bytes.length <= MOST_BINARY)
      contents.set(free, text ?? files.storedBytes(bytes));
    else
      say(
        t("{name} was left out: it is not text, and is too big for a Pico.", {
          name: files.nameOf(path),
        }),
      );
  }
  return Object.fromEntries(contents);
}

/** A file whose ending does not say that it is text keeps every byte as it is. */
function textIn(path: string, bytes: Uint8Array): string | null {
  const text = decode(bytes);
  if (files.isProgram(path) || files.isStart(path)) return text;
  if (text.includes("\0")) return null;
  const again = strToU8(text);
  const isExact = again.length === bytes.length && again.every((byte, at) => byte === bytes[at]);
  return isExact || TEXT.test(path) ? text : null;
}

async function unzip(zip: File, say: Say): Promise<Found[]> {
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: UnzipFileInfo) => {
    if (isLitter(name)) return false;
    size += originalSize;
    if (++count > MOST_FILES || size > MOST_BYTES) throw new Error(TOO_MUCH);
    return true;
  };
  try {
    const entries = unzipSync(await head(zip, 2 * MOST_BYTES), { filter });
    return Object.entries(entries).map(([name, data]) => ({
      path: `${zip.name.slice(0, -4)}/${name.replaceAll("\\", "/")}`,
      data: new Blob([data as Uint8Array<ArrayBuffer>]),
    }));
  } catch (error) {
    const isTooMuch = (error as Error).message === TOO_MUCH;
    const why = isTooMuch ? TOO_MUCH : t("It is broken, or it is not a zip.");
    say(`${t("{name} cannot be opened as a project.", { name: zip.name })} ${why}`);
    return [];
  }
}
