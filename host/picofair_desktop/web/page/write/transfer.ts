// Between projects in the page, and files, folders and zips on the computer.

import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { download } from "../dom";
import { clerk } from "../python";
import { decode, fromHex, head } from "../text";
import * as files from "./files";

type Say = (words: string) => void;
type Project = { file: string; text: string; beside: files.Texts; data?: files.Texts };
type Found = { path: string; data: Blob };

const MOST_BYTES = 1 << 20; // of one file, and far more than Python will take
const MOST_FILES = 100;
const LITTER = /(^|\/)(\.|__pycache__\/|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;
const GAME = /^class +\w+ *\(.*Game\b/m;

/** A lone file goes as it is, and several as a zip of their folder. */
export function downloadProject({ file, text, beside, data = {} }: Project) {
  const folder = stemOf(file);
  const entries = [
    ...Object.entries({ [file]: text, ...beside }).map(([it, own]) => [it, strToU8(own)] as const),
    ...Object.entries(data).map(([it, hex]) => [it, fromHex(hex)] as const),
  ];
  if (entries.length === 1) return download(file, text);
  const zip = zipSync(Object.fromEntries(entries.map(([it, own]) => [`${folder}/${it}`, own])));
  download(`${folder}.zip`, zip as Uint8Array<ArrayBuffer>);
}

/** Make projects of these. Data files that come with no program join `open`. Returns paths. */
export async function openProjects(picked: File[], open: string, say: Say): Promise<string[]> {
  const added: string[] = [];
  for (const [folder, texts] of await readFolders(picked, say)) {
    const mains = mainsAmong(texts, files.nameOf(folder));
    const names = Object.keys(texts).filter((it) => !mains.includes(it));
    const loose = names.filter((it) => files.isStart(it) && !(folder && mains.length));
    const others = names.filter((it) => !loose.includes(it));
    const beside = Object.fromEntries(others.map((it) => [it, texts[it]]));
    added.push(...mains.map((it) => keep(it, texts[it], beside, say)));
    added.push(...loose.map((it) => keep(it, texts[it], {}, say)));
    if (mains.length || !others.length) continue;
    if (folder) say(`${folder} was left out: a project's files must be beside its Python.`);
    else added.push(...others.map((it) => keep(`${open}/${it}`, texts[it], {}, say)));
  }
  return added;
}

/** Put all of these in one project. Returns their paths. */
export async function addToProject(picked: File[], main: string, say: Say): Promise<string[]> {
  const texts = [...(await readFolders(picked, say)).values()].flatMap(Object.entries<string>);
  return texts.map(([name, text]) => keep(`${main}/${name}`, text, {}, say));
}

/** Add a file or a project, unless it is here already. Returns its path. */
export function keep(wanted: string, text: string, beside: files.Texts, say: Say): string {
  const isHere = ([name, other]: string[]) => files.read(`${wanted}/${name}`) === other;
  if (files.read(wanted) === text && Object.entries(beside).every(isHere)) return wanted;
  const path = files.add(wanted, text, beside);
  const [asked, given] = [wanted, path].map(files.nameOf);
  if (path !== wanted) say(`You have a ${asked} already, so this one is ${given}.`);
  return path;
}

/** The programs to run: in a folder, its namesake or its games; else those that none imports. */
function mainsAmong(texts: files.Texts, folder: string): string[] {
  const programs = Object.keys(texts).filter(files.isProgram);
  const imported = programs.flatMap((it) => importsOf(texts[it]));
  const roots = programs.filter((it) => !imported.includes(stemOf(it)));
  const namesakes = programs.filter((it) => stemOf(it) === folder);
  const games = programs.filter((it) => GAME.test(texts[it]));
  const likeliest = folder ? [namesakes, roots.filter((it) => games.includes(it))] : [];
  return [...likeliest, roots, games, programs].find((it) => it.length) ?? [];
}

/** Near enough to tell a helper from a main file. */
function importsOf(text: string): string[] {
  const lines = [...text.matchAll(/^[ \t]*(?:from +(\w+)|import +([\w, ]+))/gm)];
  return lines.flatMap((it) =>
    (it[1] ?? it[2]).split(",").map((name) => name.trim().split(" ")[0]),
  );
}

const stemOf = (name: string) => name.replace(/\.\w+$/, "");

/** The texts in each folder. Files that were picked singly are in "". */
async function readFolders(picked: File[], say: Say): Promise<Map<string, files.Texts>> {
  const folders = new Map<string, files.Texts>();
  const found: Found[] = [];
  for (const data of picked) {
    const path = data.webkitRelativePath || data.name;
    if (LITTER.test(path)) continue;
    found.push(...(/^[^/]*\.zip$/i.test(path) ? await unzip(data, say) : [{ path, data }]));
  }
  if (found.length > MOST_FILES) {
    say(`Open at most ${MOST_FILES} files at once. A class's work goes to Check.`);
    return folders;
  }
  for (const { path, data } of found) {
    const name = files.nameOf(path);
    const folder = path.slice(0, -name.length - 1);
    const { text, refusal } = await readText(name, data);
    if (refusal) say(`${refusal}.`);
    else folders.set(folder, { ...folders.get(folder), [name]: text });
  }
  return folders;
}

async function readText(name: string, file: Blob) {
  const text = decode(await head(file, MOST_BYTES));
  if (files.isStart(name) && file.size <= MOST_BYTES) return { text, refusal: null };
  if (!files.isProgram(name) && text.includes("\0"))
    return { text: "", refusal: `${name} was left out: it is not plain text` };
  const size = file.size > MOST_BYTES ? file.size : strToU8(text).length;
  return { text, refusal: await clerk.call("writing.refusal", name, size) };
}

async function unzip(zip: File, say: Say): Promise<Found[]> {
  let count = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo) => {
    if (name.endsWith("/") || LITTER.test(name)) return false;
    if (++count > MOST_FILES || originalSize > MOST_BYTES) throw new Error("it holds too much");
    return true;
  };
  try {
    const entries = unzipSync(await head(zip, MOST_FILES * MOST_BYTES), { filter });
    return Object.entries(entries).map(([name, data]) => ({
      path: `${stemOf(zip.name)}/${name.replaceAll("\\", "/")}`,
      data: new Blob([data as Uint8Array<ArrayBuffer>]),
    }));
  } catch (error) {
    say(`${zip.name} cannot be opened as a project: ${(error as Error).message}.`);
    return [];
  }
}
