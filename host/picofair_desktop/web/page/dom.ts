// The few things that every part of the page does with the document.

import { t } from "./language";

/** The element of index.html with this id. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A new element. Strings among its children stay text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves an element alone if it says this already, which spares the layout and screen readers. */
export function setText(id: string, text: string) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Tell the user something, and perhaps offer one thing to do about it. */
export function notify(text: string, action?: [label: string, run: () => void]) {
  const close = () => byId("notice").replaceChildren();
  const button = (label: string, run = () => {}) =>
    make("button", { onclick: () => [close(), run()] }, label);
  const offer = action ? [button(...action)] : [];
  byId("notice").replaceChildren(make("span", {}, text), ...offer, button(t("Close")));
}

/** What is typed in this dialog, or "" if it is cancelled. */
export function askText(id: string, text: string): Promise<string> {
  const dialog = byId<HTMLDialogElement>(id);
  const input = dialog.querySelector("input") as HTMLInputElement;
  input.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue && input.value.trim());
  });
}

export function download(name: string, data: BlobPart) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A key's name, with a letter as its capital. In another alphabet, it goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^Key/.test(code) && /[^ -~]/.test(key)) return code.slice(3);
  return key.length === 1 ? key.toUpperCase() : key;
}

/** The second click of a double click, or a key held down, does nothing to these buttons. */
export function actOnce(buttons: string) {
  const ignore = (event: Event) => {
    if (!(event.target as Element).closest(buttons)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => event.detail > 1 && ignore(event), true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && ignore(event),
    true,
  );
}

/** Hear of the files that are picked with this input. */
export function onPick(id: string, take: (files: File[]) => void) {
  const input = byId<HTMLInputElement>(id);
  input.onchange = () => {
    take([...(input.files ?? [])]);
    input.value = ""; // or the same file could not be picked again
  };
}
