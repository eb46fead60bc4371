// The one dialog in which a real board is connected, installed, set up and looked after.

import { make } from "../dom";

type Child = Node | string;

const dialog = make("dialog", { id: "board" });
let onclose = () => {};

dialog.setAttribute("aria-labelledby", "board-title");
dialog.onclose = () => dialog.open || onclose(); // the event comes late, and it may be open again
dialog.oncancel = (event) => dialog.querySelector("button") || event.preventDefault();
document.querySelector("main")?.append(dialog);

/** Show something in place of whatever was there. */
export function present(title: string, ...children: Child[]) {
  onclose();
  dialog.replaceChildren(make("h2", { id: "board-title", tabIndex: -1 }, title), ...children);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector<HTMLElement>("[autofocus], h2")?.focus();
  dialog.querySelector<HTMLElement>("[autofocus]")?.focus();
}

/** The same, until it is answered. The answer is undefined if it is closed or replaced first. */
export function inquire<T>(
  title: string,
  build: (answer: (value?: T) => void) => Child[],
): Promise<T | undefined> {
  return new Promise((resolve) => {
    present(title, ...build(resolve));
    onclose = () => resolve(undefined);
  });
}

export function dismiss() {
  dialog.close();
}

/** The second click of a double click would answer the next question, so it does nothing. */
export function button(label: string, act: () => void, className = "") {
  const onclick = ({ detail }: MouseEvent) => detail > 1 || act();
  return make("button", { type: "button", className, onclick }, label);
}

/** One of a list to choose from. */
export function option(label: string, detail: string, act: () => void) {
  const made = button("", act, "option");
  made.append(make("b", {}, label), " ", make("span", {}, detail));
  return made;
}

export function row(...buttons: Child[]) {
  return make("div", { className: "toolbar" }, ...buttons);
}

export function paragraph(...children: Child[]) {
  return make("p", {}, ...children);
}

/** Python words a failure as a clause. */
export function complaint(failure: string) {
  const sentence = `${failure[0].toUpperCase()}${failure.slice(1).replace(/\.?$/, ".")}`;
  return make("p", { className: "complaint", role: "alert" }, sentence);
}
