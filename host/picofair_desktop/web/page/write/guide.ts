// What stands beside the code: an exercise's handout, or else the API.

import { contents } from "../contents";
import { byId, make } from "../dom";
import { announce } from "../hearing/announcer";
import { t, translateDocument } from "../language";
import type { Completion } from "../types/web";

let shown: string | null | undefined;

/** The API's help has its code between backticks. */
const withCode = (help: string) =>
  help.split("`").map((piece, at) => (at % 2 ? make("code", {}, piece) : piece));

export async function showGuide(handout: string | null) {
  const { api, scriptApi } = await contents;
  const guide = byId("guide");
  if (handout === shown) return;
  shown = handout;
  guide.scrollTop = 0;
  if (handout !== null) {
    guide.innerHTML = translateDocument(handout); // made from Markdown, in which any HTML became text
    for (const link of guide.querySelectorAll("a")) link.target = "_blank";
    const title = guide.querySelector("h1")?.textContent;
    if (title) announce(t("Your task is: {title}", { title }));
    return;
  }
  const names = (entries: Completion[]) =>
    make("code", {}, entries.map((entry) => entry.label).join(" "));
  const describe = (prefix: string, entries: Completion[]) =>
    entries.map(({ label, detail, info }) =>
      make(
        "p",
        {},
        make("code", { className: "name" }, prefix + label + detail),
        ...withCode(t(info)),
      ),
    );
  const [classes, constants] = [true, false].map((callable) =>
    api[""].filter((entry) => !!entry.detail === callable),
  );
  guide.replaceChildren(
    make("h1", {}, t("Writing a script")),
    make("p", {}, t("A script runs from top to bottom. What it draws stays on the panel.")),
    ...describe(
      "",
      scriptApi.filter((entry) => entry.detail),
    ),
    make("h2", {}, t("Drawing")),
    ...describe("screen.", api["screen."]),
    make("h2", {}, t("Writing a game")),
    ...describe(
      "",
      classes.filter((entry) => entry.label === "Game").map((entry) => ({ ...entry, detail: "" })),
    ),
    ...describe("self.", api["self."]),
    make("h2", {}, t("From picofair")),
    ...describe(
      "",
      classes.filter((entry) => !["Game", "Screen"].includes(entry.label)),
    ),
    make("p", {}, names(constants)),
  );
}
