// Between projects in the page, and files, folders and zips on the computer.

import { strToU8, zipSync } from "fflate";
import { download } from "../dom";
import { exerciseOf } from "../exercises";
import { t } from "../language";
import { backend } from "../python";
import { fromHex } from "../text";
import * as files from "./files";
import { MOST_BYTES, MOST_FILES, type Say } from "./picked";
import { looseStartFiles } from "./starts";

type Project = { file: string; text: string; beside: files.Texts; data?: files.Texts };

const MOST_PROJECTS = 100; // to open at once

export const stemOf = (name: string) => name.replace(/\.\w+$/, "");

/** One of the user's projects, with the start files that it shares if it is a chase. */
export async function withStarts(main: string): Promise<Project> {
  const source = files.source(main);
  const exercise = files.isProgram(main) ? await exerciseOf(source) : undefined;
  for (const name of exercise?.start ? looseStartFiles(main) : []) {
    const isTaken = (wanted: string) => Object.hasOwn(source.beside, wanted);
    source.beside[files.numbered(name, isTaken)] = files.read(name) ?? "";
  }
  return source;
}

/** The path and the bytes of each of a project's files. */
export function entriesOf({ file, text, beside, data = {} }: Project) {
  return [
    ...Object.entries({ [file]: text, ...beside }).map(
      ([path, own]) => [path, strToU8(own)] as const,
    ),
    ...Object.entries(data).map(([path, hex]) => [path, fromHex(hex)] as const),
  ];
}

/** A lone file goes as it is, and several as a zip of their folder. */
export function downloadProject(project: Project) {
  const [folder, entries] = [stemOf(project.file), entriesOf(project)];
  if (entries.length === 1) return download(project.file, project.text);
  const zip = zipSync(Object.fromEntries(entries.map(([path, own]) => [`${folder}/${path}`, own])));
  download(`${folder}.zip`, zip as Uint8Array<ArrayBuffer>);
}

export async function isOneProject(picked: files.Texts): Promise<boolean> {
  const [first, second] = byProject(picked);
  return !!first && !second && (await mainFiles(first[1], first[0])).length === 1;
}

/** Make projects of these. Data files that come with no program join `open`. Returns paths. */
export async function openProjects(picked: files.Texts, open: string, say: Say): Promise<string[]> {
  const found = [];
  for (const [folder, contents] of byProject(picked))
    found.push({ folder, contents, mains: await mainFiles(contents, folder) });
  if (found.flatMap(({ mains }) => mains).length > MOST_PROJECTS) {
    say(
      t("Open at most {most} projects at once. A class's work goes to Check.", {
        most: MOST_PROJECTS,
      }),
    );
    return [];
  }
  const added: string[] = [];
  for (const { folder, contents, mains } of found) {
    const rest = Object.entries(contents).filter(([name]) => !mains.includes(name));
    const isLoose = (name: string) => files.isStart(name) && !(folder && mains.length);
    const beside = Object.fromEntries(rest.filter(([name]) => !isLoose(name)));
    added.push(...mains.map((main) => keep(main, contents[main], beside, say)));
    for (const [name, text] of rest) if (isLoose(name)) added.push(keep(name, text, {}, say));
    if (mains.length || !Object.keys(beside).length) continue;
    if (folder) say(t("{folder} was left out: it has no Python file.", { folder }));
    else added.push(...join(open, beside, say));
  }
  return added;
}

/** Put all of these in one project. Returns their paths. */
export function addToProject(picked: files.Texts, main: string, say: Say): string[] {
  const found = byProject(picked); // without the folders around them
  return [...found.values()].flatMap((contents) => join(main, contents, say));
}

/** Add a file or a project, unless it is here already. Returns its path. */
export function keep(wanted: string, text: string, beside: files.Texts, say: Say): string {
  const isHere = ([name, other]: string[]) =>
    files.read(`${wanted}/${name}`) === other ||
    (files.isStart(name) && name === files.nameOf(name) && files.read(name) === other);
  if (files.read(wanted) === text && Object.entries(beside).every(isHere)) return wanted;
  const path = files.add(wanted, text, beside);
  const [asked, given] = [wanted, path].map(files.nameOf);
  if (path !== wanted)
    say(t("You have a {asked} already, so this one is {given}.", { asked, given }));
  return path;
}

/** A project never grows past what can be opened again. */
function join(main: string, contents: files.Texts, say: Say): string[] {
  const all = [...files.pathsIn(main).map(files.read), ...Object.values(contents)];
  if (all.length > MOST_FILES || new Blob(all.map(String)).size > MOST_BYTES) {
    say(t("Nothing was added: that is too much for {main}.", { main }));
    return [];
  }
  return Object.entries(contents).map(([name, text]) => keep(`${main}/${name}`, text, {}, say));
}

/**
 * By folder, and then by path inside that. The outermost folder that has Python in it holds all
 * that is below it. Files that were picked singly are in "".
 */
function byProject(contents: files.Texts): Map<string, files.Texts> {
  const folderOf = (path: string) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
  const programFolders = Object.keys(contents).filter(files.isProgram).map(folderOf);
  programFolders.sort((a, b) => a.length - b.length);
  const folders = new Map<string, files.Texts>();
  for (const [path, content] of Object.entries(contents)) {
    const home = programFolders.find((folder) => path.startsWith(`${folder}/`)) ?? folderOf(path);
    folders.set(home, { ...folders.get(home), [path.slice(home ? home.length + 1 : 0)]: content });
  }
  return folders;
}

function mainFiles(contents: files.Texts, folder: string): Promise<string[]> {
  const programs = Object.entries(contents).filter(([name]) => files.isProgram(name));
  return backend.call("writing.main_files", Object.fromEntries(programs), files.nameOf(folder));
}
