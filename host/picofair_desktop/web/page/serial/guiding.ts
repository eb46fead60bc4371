// Does each step of the set-up guide. picofair_portable/guide says what they are.

import { make } from "../dom";
import { t } from "../language";
import { backend } from "../python";
import type { Step } from "../types/guide";
import { button, complaint, dismiss, inquire, option, paragraph, present, row } from "./dialog";
import type { Mirror } from "./mirror";
import { drawWiring } from "./wiring";

const TITLE = t("Set-up guide");

export async function guide(board: Mirror) {
  const { settings } = await board.facts();
  const rules = await backend.call("guiding.begin", settings);
  const user = new User(rules.pause);
  let ending: Node | undefined;
  let reply: unknown = null;
  while (!user.hasLeft && !ending) {
    const step = await backend.call("guiding.step", reply);
    if (step.do === "done") return finish(make("pre", {}, step.text));
    if (step.do === "fail") ending = complaint(step.text);
    else if (step.do !== "board") reply = await user.take(step);
    else {
      const { value, failure } = await board.request(step.command);
      if (failure) ending = complaint(failure);
      reply = value;
    }
  }
  for (const command of rules.leave) board.ask(...command);
  if (ending) finish(ending, paragraph(t("The guide has stopped.")));
}

function finish(...body: Node[]) {
  present(TITLE, ...body, row(button(t("Close"), dismiss, "main")));
}

class User {
  hasLeft = false;
  private log = make("div", { role: "log" }); // since the last answer
  private watched = "";
  private skipped = false;
  private asked = 0;

  constructor(private pauseMs: number) {}

  /** Returns the step's reply. */
  async take(step: Step): Promise<unknown> {
    if (step.do === "say") this.log.append(paragraph(step.text));
    if (step.do === "wiring") this.log.append(...drawWiring(step.picture, step.wires));
    if (step.do === "pause" || step.do === "watch") {
      await new Promise((wake) => setTimeout(wake, this.pauseMs));
    }
    if (step.do === "watch") return this.watch(step.question, step.skip);
    if (step.do === "choose") {
      return this.ask<number>(step.question, (answer) => {
        const options = step.options.map((label, place) => {
          const made = option(label, step.details[place], () => answer(place));
          return Object.assign(made, { autofocus: place === step.default });
        });
        return [make("div", { className: "options" }, ...options)];
      });
    }
    if (step.do === "type") {
      return this.ask<string>(step.question, (answer) => {
        const input = make("input", { autofocus: true, ariaLabel: step.question });
        input.onkeydown = ({ key }) => key !== "Enter" || answer(input.value);
        const next = button(t("Next"), () => answer(input.value), "main");
        return [...(step.problem ? [complaint(step.problem)] : []), row(input, next)];
      });
    }
    return null;
  }

  private watch(question: string, skip: string) {
    if (question !== this.watched) {
      if (this.watched) this.log.replaceChildren(...[...this.log.children].slice(-1));
      [this.watched, this.skipped] = [question, false];
      this.ask<boolean>(question, (answer) => [
        row(button(t("Skip, {what}", { what: skip }), () => answer(true))),
      ]).then((skipped) => skipped && (this.skipped = true));
    }
    return this.skipped;
  }

  private async ask<T>(question: string, build: (answer: (value: T) => void) => Node[]) {
    const turn = ++this.asked;
    const value = await inquire<T>(TITLE, (answer) => [
      this.log,
      make("h3", {}, question),
      ...build(answer),
      row(button(t("Stop, and save nothing"), dismiss, "quiet")),
    ]);
    if (turn !== this.asked) return undefined; // a real button answered it
    this.hasLeft = value === undefined;
    this.log = make("div", { role: "log" });
    if (!this.hasLeft) present(TITLE, this.log);
    return value;
  }
}
