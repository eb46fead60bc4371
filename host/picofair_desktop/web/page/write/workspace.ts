// Which file is in the editor, and the buttons that make, open, rename and delete files.

import { contents } from "../contents";
import { askText, byId, make, notify, onPick } from "../dom";
import { t, translateDocument } from "../language";
import { course } from "../payload";
import * as store from "../store";
import { folderAmong } from "../teach/folder";
import { openExercise } from "../teach/teach";
import * as bin from "./bin";
import { startCourse, taskToDo } from "./course";
import { Editor } from "./editor";
import * as files from "./files";
import { savedWorkIn } from "./handin";
import { isLitter, readPicked } from "./picked";
import { addStarter, note, noteSaved, translateStarters } from "./progress";
import { openSavedWork } from "./saving";
import { offerStarters, workOn } from "./starters";
import { addToProject, downloadProject, openProjects, withStarts } from "./transfer";

const NO_ROOM = t(
  "This browser's storage is full. Download your files and delete some. Then choose New, and empty the bin.",
);

export class Workspace {
  /** The file in the editor. */
  path = "";
  /** The main file to run: its project's or, for a start file, that of the last project. */
  program = store.get("program") ?? "";
  readonly editor = new Editor(byId("editor"), (before, text) => {
    const copy = files.save(this.path, before, text);
    if (copy)
      notify(
        t("Another tab had changed {name}. Its text is kept as {copy}.", { name: this.path, copy }),
      );
    if (copy) this.open(this.path);
    note(files.mainOf(this.path), { time: Date.now() });
    this.onedit();
  });
  private lastDeleted = ""; // its entry in the bin

  constructor(
    private onopen: () => void,
    private onedit: () => void,
    private onrename: (before: string, path: string) => void,
  ) {
    translateStarters();
    const chooser = byId<HTMLSelectElement>("file");
    chooser.onchange = () => this.open(chooser.value);
    byId("new").onclick = () => offerStarters(this.edit, this.restore);
    byId("download").onclick = () => this.download();
    byId("rename").onclick = () => this.rename();
    byId("delete").onclick = () => this.remove();
    byId("add").onclick = () => this.add();
    for (const id of ["open", "open-folder"]) onPick(id, (picked) => this.take(picked));
    onPick("bring", (picked) => {
      byId<HTMLDialogElement>("adding").close("");
      this.take(picked, true);
    });
    onPick("open-saved", (picked) => {
      byId<HTMLDialogElement>("signing").close("");
      this.take(picked);
    });
    startCourse((exercise) => this.open(workOn(exercise)));
    addEventListener("exercises", () => this.open(this.path));
    if (course.length) this.path = workOn(taskToDo());
    store.watch(files.FILES, (path) => this.followOtherTab(path));
  }

  /** Open this file or, if it is not there, another. */
  async open(wanted = store.get("open") ?? "") {
    await this.show(wanted);
    store.set("open", this.path);
    store.set("program", this.program);
  }

  /** Add files from the computer, beside any that have their names. */
  async take(picked: File[], isForThisProject = false) {
    const folder = !isForThisProject && (await folderAmong(picked));
    if (folder) {
      const exercise = await openExercise(folder);
      return exercise && this.open(workOn(exercise));
    }
    const said: string[] = [];
    const say = (words: string) => said.push(words);
    const texts = await readPicked(picked, say);
    const saved = !isForThisProject && savedWorkIn(texts);
    if (saved) {
      const [first] = openSavedWork(saved);
      return this.open(course.length ? workOn(taskToDo()) : first);
    }
    const added = await (isForThisProject ? addToProject : openProjects)(texts, this.program, say);
    for (const main of added.filter((path) => path === files.mainOf(path))) {
      note(main, { time: Date.now() });
      noteOwnFile(main);
    }
    if (said.length) notify(said.join(" "));
    await this.open(added.find(files.isProgram) ?? (added.length === 1 ? added[0] : this.path));
  }

  /** If the browser's data has been cleared, the editor has the only copy. */
  rescue() {
    if (files.read(this.path) === null) files.add(this.path, this.editor.text);
  }

  private edit = (path: string) => this.open(path).then(() => this.editor.focus());

  private async followOtherTab(changed: string) {
    const copy = files.giveWay(changed);
    if (copy)
      notify(
        t("Another tab changed {name}. What you typed here is kept as {copy}.", {
          name: changed,
          copy,
        }),
      );
    const before = this.path;
    await this.show(before);
    if (this.path !== before) notify(t("Another tab renamed or deleted {name}.", { name: before }));
  }

  private async show(wanted: string) {
    const { games, firstScript } = await contents;
    if (!files.projects().some(files.isProgram))
      addStarter(`${Object.keys(games)[0]}.py`, translateDocument(firstScript));
    const projects = files.projects();
    const programs = projects.filter(files.isProgram);
    const main = projects.find((project) => project === files.mainOf(wanted)) ?? programs[0];
    const paths = files.pathsIn(main);
    this.path = paths.includes(wanted) ? wanted : main;
    this.program = [main, this.program].find((path) => programs.includes(path)) ?? programs[0];
    byId("file").replaceChildren(
      ...projects.map((project) => new Option(project, project, false, project === main)),
    );
    const tab = (path: string) =>
      make(
        "button",
        { ariaCurrent: `${path === this.path}`, onclick: () => this.edit(path) },
        files.innerPath(path),
      );
    byId("tabs").replaceChildren(...paths.map(tab));
    byId("add").hidden = main !== this.program;
    const content = files.read(this.path) ?? "";
    if (files.hexOf(content) === null)
      this.editor.open(this.path, content, files.isProgram(this.path));
    else this.editor.showInstead(t("This file is not plain text, so it cannot be edited here."));
    this.onopen();
  }

  private async download() {
    this.rescue();
    const main = files.mainOf(this.path);
    downloadProject(await withStarts(main));
    noteOwnFile(main);
  }

  private async add() {
    const main = this.program;
    const name = await askName("adding", "");
    const path = `${main}/${name.includes(".") ? name : `${name}.py`}`;
    if (name && isFit(path)) this.edit(files.add(path, ""));
  }

  private async rename() {
    const { path } = this;
    const [name, text] = [files.nameOf(path), files.read(path)];
    const ending = name.match(/\.\w+$/)?.[0] ?? "";
    const typed = await askName("naming", name.slice(0, name.length - ending.length));
    // A main file or a start file stays what it is. Any other may be given a new ending.
    const given = path === name ? typed.replace(/\.(py|html?)$/i, "") : typed;
    const whole = path !== name && given.includes(".") ? given : given + ending;
    const wanted = path.slice(0, -name.length) + whole;
    if (!given || wanted === path) return;
    if (files.read(path) !== text || this.path !== path)
      return notify(
        t("Nothing was renamed. Another tab has just changed or moved {name}.", { name }),
      );
    if (files.read(`${path}/${whole}`) !== null) return notifyTaken(whole);
    if (!isFit(wanted)) return;
    const paths = files.pathsIn(path);
    if (!bin.rename(path, wanted))
      return notify(`${t("{name} was not renamed.", { name })} ${NO_ROOM}`);
    for (const before of paths) this.editor.rename(before, wanted + before.slice(path.length));
    this.lastDeleted = bin.renamed(this.lastDeleted, path, wanted);
    this.onrename(path, wanted);
    this.open(wanted);
  }

  private remove() {
    const { path } = this;
    const name = files.nameOf(path);
    const hasOthers = files.pathsIn(path).length > 1;
    const deleted = hasOthers
      ? t("Deleted {name} and the rest of its project.", { name })
      : t("Deleted {name}.", { name });
    const question = hasOthers
      ? t("The bin is full. Delete {name} and the rest of its project forever?", { name })
      : t("The bin is full. Delete {name} forever?", { name });
    const entry = bin.remove(path);
    if (entry) {
      this.lastDeleted = entry;
      const undo = () => this.restore(this.lastDeleted);
      notify(`${deleted} ${t("New can bring it back.")}`, [t("Undo"), undo]);
    } else if (confirm(question)) {
      bin.destroy(path);
    }
    this.open(path);
  }

  private restore = (entry: string) => {
    const name = files.nameOf(entry);
    if (!bin.entries().includes(entry))
      return notify(t("{name} is no longer in the bin.", { name }));
    const path = bin.restore(entry);
    if (path) this.edit(path);
    else notify(`${t("{name} is still in the bin.", { name })} ${NO_ROOM}`);
  };
}

/** What is typed in this dialog, as a download would be named, or "" if it is cancelled. */
const askName = async (id: string, name: string) => files.fileName(await askText(id, name));

/** A project has a file to itself. In a course that is not enough: all is handed in as one. */
function noteOwnFile(main: string) {
  if (!course.length) noteSaved(main);
}

/** Whether a file may be given this path. If not, says why. */
function isFit(path: string): boolean {
  const name = files.nameOf(path);
  const isHelper = name !== path && files.isProgram(name);
  if (files.isTaken(path)) notifyTaken(name);
  else if (isLitter(name))
    notify(t("Computers keep the name {name} for themselves. Choose another.", { name }));
  else if (isHelper && !/^[A-Za-z_]\w*\.py$/.test(name))
    notify(
      t("Python could not import {name}. Begin with a letter, and use only a to z, 0 to 9 and _.", {
        name,
      }),
    );
  else return true;
  return false;
}

function notifyTaken(name: string) {
  notify(t("You have a {name} already. Choose another name.", { name }));
}
