// Putting Picofair and games on a board, with progress, and with a way on from each failure.

import { make, notify } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import type { Change, Outcome, TriedGame } from "../types/page";
import { button, complaint, dismiss, inquire, option, paragraph, present, row } from "./dialog";
import { bootselSteps } from "./finding";
import { guide } from "./guiding";
import type { Mirror } from "./mirror";

/** Take a board to a running console, with this game on it if there is one. */
export async function bringUp(board: Mirror, source?: TriedGame) {
  await board.called();
  if (board.closed) return;
  const job: Change | undefined = board.status === "running" ? {} : await askForKit(board);
  if (!job) return;
  const isNew = board.status !== "running";
  if (!(isNew || source)) return dismiss();
  const title = isNew ? t("Installing Picofair") : t("Sending your game");
  const outcome = await perform(board, title, { ...job, source });
  if (!outcome) return;
  const done = source
    ? t("{game} is in the board's menu.", { game: `${outcome.value}` })
    : t("Picofair is running.");
  const words = [done, ...(outcome.notes ?? [])].join(" ");
  notify(words);
  if (!isNew || job.changes) return dismiss();
  const wanted = await inquire<boolean>(t("Picofair is running"), (answer) => [
    paragraph(
      t("Does the panel look wrong, or does a button do nothing? The guide finds out why."),
    ),
    row(
      button(t("Set-up guide"), () => answer(true), "main"),
      button(t("Close"), dismiss),
    ),
  ]);
  if (wanted) await guide(board);
}

/** Undefined if it failed, and the user gave up. */
export async function perform(
  board: Mirror,
  title: string,
  job: Change,
): Promise<Outcome | undefined> {
  const notes: string[] = [];
  for (let renameBoot = false; ; ) {
    showProgress(board, title);
    const outcome = await board.perform({ ...job, renameBoot });
    const { failure, remedy } = outcome;
    notes.push(...(outcome.notes ?? []));
    if (!failure) return { ...outcome, notes };
    renameBoot = remedy === "boot";
    const steps = remedy === "micropython" ? await bootselSteps() : [];
    const retry = renameBoot ? t("Rename boot.py, and go on") : t("Try again");
    const again = await inquire<boolean>(t("{title}: not finished", { title }), (answer) => [
      complaint(failure),
      ...notes.map((note) => paragraph(note)),
      ...steps,
      row(
        board.port.isPluggedIn ? button(retry, () => answer(true), "main") : "",
        button(t("Close"), dismiss),
      ),
    ]);
    if (!again) return undefined;
  }
}

function showProgress(board: Mirror, title: string) {
  const [words, bar] = [make("p", { role: "status" }), make("progress", { ariaLabel: title })];
  present(title, words, bar, make("p", { className: "aside" }, t("Leave the board plugged in.")));
  board.onprogress = ({ text, done, total }) => {
    if (words.textContent !== text) words.textContent = text;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  };
}

/** It comes first, as the usual pins would drive a kit's buttons. A late answer ends the question. */
async function askForKit(board: Mirror): Promise<Change | undefined> {
  const kits = await backend.call("guiding.ready_made");
  if (board.status === "running") return {};
  const job = await inquire<Change>(t("Install Picofair"), (answer) => {
    board.onstatus = () => board.status === "running" && answer({});
    return [
      paragraph(
        t(
          "Picofair is not running on this board. Your files stay when you install it. If you have a main.py, it gets a new name.",
        ),
      ),
      make("h3", {}, t("What is the Pico plugged into?")),
      make(
        "div",
        { className: "options" },
        ...kits.map(({ name, description }) =>
          option(name, t(description), () => answer({ changes: { kit: name } })),
        ),
        option(t("my own wiring"), t("or nothing yet. The board keeps its settings."), () =>
          answer({}),
        ),
      ),
      row(button(t("Cancel"), dismiss)),
    ];
  });
  board.onstatus = () => {};
  return job;
}
