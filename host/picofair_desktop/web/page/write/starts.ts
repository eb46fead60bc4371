// The chase's start files. The browser parses the HTML, and Python judges what is in it.

import { backend } from "../python";
import type { StartFile } from "../types/page";
import * as files from "./files";

/** The paths of a project's own start files, and of those that belong to none. */
export function startFiles(main: string): string[] {
  return [...files.pathsIn(main).filter(files.isStart), ...looseStartFiles(main)];
}

/** Those that belong to no project, but for any of which this one has a copy. */
export function looseStartFiles(main: string): string[] {
  const isCopied = (name: string) => files.read(`${main}/${name}`) === files.read(name);
  return files.projects().filter((name) => files.isStart(name) && !isCopied(name));
}

export function readStart(text: string): Promise<StartFile> {
  // As in start_files.py: undo a word processor's marks and a Java comment's margin, and let no
  // other < open a tag.
  const tidy = text
    .replace(/[‹›“”„‘’\u00a0]/g, (mark) => `<>"""'' `["‹›“”„‘’\u00a0".indexOf(mark)])
    .replace(/^[ \t]*(\*|\/\/)/gm, "")
    .replace(/<(?!!--| *\/?(applet|object|param)[\s/>]|\/?(script|style)[\s>])/gi, "(")
    .replace(/< +/g, "<");
  const page = new DOMParser().parseFromString(tidy, "text/html"); // which runs and loads nothing
  const holder = page.querySelector("applet param") ? "applet" : "object";
  const params = [...page.querySelectorAll(`${holder} param`)].map((param) => {
    // Without quotes, `value=2 * pi` parses as the value 2 and two bare attributes.
    const words = [...param.attributes].filter(
      (attribute) => attribute.name === "value" || !attribute.value,
    );
    const texts = [
      param.getAttribute("name") ?? "",
      words.map((attribute) => attribute.value || attribute.name).join(" "),
    ];
    return texts.map((part) => part.replace(/\/$/, ""));
  });
  return backend.call("writing.start", page.querySelector("applet, object") && params);
}
