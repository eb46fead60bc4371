// The page's language. Its catalogue is the one that the Python uses: see messages.py.

import { gunzipSync, strFromU8, strToU8 } from "fflate";
import type { Languages } from "./types/web";

type Values = Record<string, string | number>;

const ENGLISH = "en";
const KEY = "picofair-language";
const ATTRIBUTES = ["title", "aria-label", "placeholder", "alt", "data-empty"];

// It is unpacked at once, and not as a stream, so that any module can translate as it loads.
const packed = atob(document.getElementById("languages")?.textContent ?? "");
const held: Languages = JSON.parse(strFromU8(gunzipSync(strToU8(packed, true))));
const codes = [ENGLISH, ...held.catalogues.map(({ code }) => code)];

/** The student's choice comes first, then the page's own language, and then the browser's. */
function chosen(): string {
  const asked = new URLSearchParams(location.search).get("language");
  const wishes = [asked, stored(), held.opens, ...navigator.languages];
  const options = wishes.flatMap((wish) => (wish ? [wish, wish.split("-")[0]] : []));
  return options.find((code) => code && codes.includes(code)) ?? ENGLISH;
}

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // storage is switched off
  }
}

export const language = chosen();
export const catalogue = held.catalogues.find(({ code }) => code === language);
const texts = new Map(Object.entries(catalogue?.texts ?? {}));
const documents = new Map(Object.entries(held.documents[language] ?? {}));

function filled(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
}

/** Translate a text, and fill its {slots}. Write it as a literal, so that it can be found. */
export function t(text: string, values: Values = {}): string {
  return filled(texts.get(text)?.[0] ?? text, values);
}

/** The same, for words that depend on a number, which fills their {count} slot. */
export function plural(one: string, many: string, count: number, values: Values = {}): string {
  const form = catalogue?.forms[count < 200 ? count : 100 + (count % 100)] ?? 0;
  return filled(texts.get(one)?.[form] ?? (count === 1 ? one : many), { ...values, count });
}

/** Translate an exercise's title, handout or starter. A teacher's own stays as it is. */
export function translateDocument(text: string): string {
  return documents.get(text) ?? text;
}

/** The same, for one that may be in any of the page's languages. */
export function translateAgain(text: string): string {
  const pairs = Object.values(held.documents).flatMap((own) => Object.entries(own));
  return translateDocument(pairs.find(([, other]) => other === text)?.[0] ?? text);
}

/** Translate what index.html holds, and offer the languages in `list`. */
export function startLanguage(list: HTMLSelectElement) {
  document.documentElement.lang = language;
  if (catalogue) translateFrame();
  list.append(new Option("English", ENGLISH));
  for (const { name, code } of held.catalogues) list.append(new Option(name, code));
  for (const option of list.options)
    Object.assign(option, { lang: option.value, translate: false });
  list.value = language;
  list.onchange = () => change(list.value);
}

function translateFrame() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest("script, noscript, [translate=no]")) continue;
    const english = node.textContent ?? "";
    const found = texts.get(english.trim().replace(/\s+/g, " "))?.[0];
    if (found) node.textContent = english.replace(english.trim(), () => found);
  }
  for (const name of ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const english = (element.getAttribute(name) ?? "").replace(/\s+/g, " ");
      element.setAttribute(name, t(english));
    }
  }
}

function change(code: string) {
  const address = new URL(location.href);
  try {
    localStorage.setItem(KEY, code);
    address.searchParams.delete("language");
  } catch {
    address.searchParams.set("language", code);
  }
  if (address.href === location.href) location.reload();
  else location.replace(address);
}
