// The source of someone's game: to read, to download, or to make a copy of.

import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import { byId, make, notify, setText } from "../dom";
import { assign } from "../exercises";
import { plural } from "../language";
import { payload } from "../payload";
import { fromHex } from "../text";
import type { GivenGame } from "../types/web";
import { fileName, isProgram, storedBytes } from "../write/files";
import { downloadProject, keep } from "../write/transfer";

export function showSource(game: GivenGame, edit: (path: string) => void) {
  const { file, text, beside, data = {} } = game;
  const texts = [[file, text], ...Object.entries(beside)];
  setText("source-title", file);
  byId("listing").replaceChildren(
    ...texts.flatMap(([name, own], at) => [
      at ? make("h3", {}, name) : "",
      make("pre", {}, ...(isProgram(name) ? coloured(own) : [own])),
    ]),
    ...Object.entries(data).map(([name, hex]) =>
      make(
        "h3",
        {},
        plural("{name} ({count} byte)", "{name} ({count} bytes)", hex.length / 2, { name }),
      ),
    ),
  );
  byId("copy-guest").onclick = () => {
    const bytes = Object.entries(data).map(([name, hex]) => [name, storedBytes(fromHex(hex))]);
    const path = keep(fileName(file), text, { ...beside, ...Object.fromEntries(bytes) }, notify);
    for (const { name } of payload.exercises ?? []) assign(path, name);
    edit(path);
  };
  byId("download-guest").onclick = () => downloadProject(game);
  byId<HTMLDialogElement>("source").showModal();
}

function coloured(text: string): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  const add = (piece: string, className = "") =>
    pieces.push(className ? make("span", { className }, piece) : piece);
  highlightCode(text, parser.parse(text), classHighlighter, add, () => add("\n"));
  return pieces;
}
