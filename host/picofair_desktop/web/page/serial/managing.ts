// Your board: its games, scores and settings, to see and to change.

import { make } from "../dom";
import { t } from "../language";
import type { BoardFacts, Change } from "../types/page";
import { button, complaint, dismiss, inquire, paragraph, row } from "./dialog";
import { guide } from "./guiding";
import { perform } from "./installing";
import type { Mirror } from "./mirror";

/** Returns what to tell the user as the dialog comes back, or undefined if it should not. */
type Action = () => Promise<Node | string | undefined>;
type Offer = (label: string, action: Action, className?: string) => HTMLButtonElement;

export async function manage(board: Mirror) {
  const typed: Record<string, string> = {}; // outlives a refusal
  for (let news: Node | string | undefined = ""; news !== undefined; ) {
    if (!(await board.facts()).games) await board.request(["start", "menu", null, {}, false]);
    const facts = await board.facts();
    const shown: Node | string = news;
    const action: Action | undefined = await inquire<Action>(t("Your board"), (answer) => {
      const offer: Offer = (label, action, className) =>
        button(label, () => answer(action), className);
      const lists = make("div", {}, ...games(board, facts, offer), ...scores(board, facts, offer));
      return [
        typeof shown === "string" ? make("p", { className: "good", role: "status" }, shown) : shown,
        facts.error ? make("pre", {}, facts.error) : "",
        make("div", { className: "halves" }, settings(board, facts, typed, offer), lists),
        row(
          offer(t("Set-up guide"), () => setUp(board)),
          offer(t("Update Picofair"), () =>
            change(board, t("Updating"), {}, t("Picofair is up to date.")),
          ),
          button(t("Close"), dismiss),
        ),
      ];
    });
    news = await action?.();
  }
}

function settings(board: Mirror, facts: BoardFacts, typed: Record<string, string>, offer: Offer) {
  const fields = facts.fields.map(({ key, text: saved, choices }) => {
    const input = choices
      ? make("select", {}, ...[...new Set([...choices, saved])].map((choice) => new Option(choice)))
      : make("input", { autocomplete: "off", spellcheck: false, maxLength: 60 });
    input.value = typed[key] ?? saved;
    input.oninput = () => {
      if (input.value === saved) delete typed[key];
      else typed[key] = input.value;
    };
    const isWide = [saved, ...(choices ?? [])].some((choice) => choice.length > 8);
    return make("label", { className: isWide ? "wide" : "" }, key, input);
  });
  const save = async () => {
    const { failure } = await board.save(typed);
    if (failure)
      return complaint(t("Not saved: {why}", { why: failure.replace(/^not saved: /, "") }));
    for (const key of Object.keys(typed)) delete typed[key];
    return t("Saved.");
  };
  const saver = offer(t("Save settings"), save, "main");
  const onkeydown = ({ key, target }: KeyboardEvent) => {
    if (key === "Enter" && target instanceof HTMLInputElement) saver.click();
  };
  const form = make("div", { className: "fields", translate: false, onkeydown }, ...fields);
  return make("div", {}, make("h3", {}, t("Settings")), form, saver);
}

function games(board: Mirror, facts: BoardFacts, offer: Offer) {
  const items = (facts.games ?? []).map((name) => {
    const loss = t("This deletes the game from the board, with its files and its earlier copies.");
    const remove = async () =>
      (await isSure(t("Remove {name}?", { name }), loss, t("Remove")))
        ? change(
            board,
            t("Removing {name}", { name }),
            { remove: name },
            t("{name} is gone.", { name }),
          )
        : "";
    return item(name, "", offer(t("Remove"), remove));
  });
  return list(t("Your games"), items, t("None yet. Write one, and choose Send to board."));
}

function scores(board: Mirror, facts: BoardFacts, offer: Offer) {
  const byGame = new Map<string, string[]>();
  for (const [key, value] of Object.entries(facts.scores).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [game, kind] = key.split(".");
    byGame.set(game, [...(byGame.get(game) ?? []), `${kind} ${value}`]);
  }
  const items = [...byGame].map(([game, tallies]) => {
    const clear = async () =>
      (await isSure(t("Clear the scores for {game}?", { game }), tallies.join(", "), t("Clear")))
        ? change(
            board,
            t("Clearing scores"),
            { clear: game },
            t("The scores for {game} are cleared.", { game }),
          )
        : "";
    return item(game, tallies.join(", "), offer(t("Clear"), clear));
  });
  return list(t("Scores"), items, t("None yet."));
}

function item(name: string, detail: string, action: HTMLButtonElement) {
  action.ariaLabel = `${action.textContent} ${name}`;
  return make("li", {}, make("b", {}, name), make("span", {}, detail), action);
}

function list(title: string, items: Node[], none: string) {
  const body = items.length ? make("ul", {}, ...items) : make("p", { className: "aside" }, none);
  return [make("h3", {}, title), body];
}

function isSure(question: string, loss: string, verb: string) {
  return inquire<boolean>(question, (answer) => [
    paragraph(loss),
    row(
      button(verb, () => answer(true), "danger"),
      button(t("Cancel"), () => answer(false)),
    ),
  ]);
}

async function change(board: Mirror, title: string, job: Change, done: string) {
  const outcome = await perform(board, title, job);
  return outcome && [done, ...(outcome.notes ?? [])].join(" ");
}

/** The guide asks things that an older Picofair does not know. */
async function setUp(board: Mirror) {
  if (board.isUpToDate || (await perform(board, t("Updating"), {}))) await guide(board);
  return undefined;
}
