// CodeMirror, set up for a student's Python.

import * as completion from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import * as views from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { contents } from "../contents";
import { t } from "../language";
import * as store from "../store";
import { addKeys } from "./keys";
import { breakpointsIn, margin, pointedAt } from "./margin";
import { PHRASES } from "./phrases";

export type Mark = { line: number; message: string; severity: Diagnostic["severity"] };

const { EditorView } = views;
const { defaultKeymap, history, historyField, historyKeymap, indentWithTab } = commands;
const UNDO = "undo/1/"; // the number is that of the format
const MOST_PARSING_MS = 1000;
const WITH_UNDO = { history: historyField };
const COLOURS = language.HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--purple)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.number, color: "var(--orange)" },
  { tag: tags.comment, color: "var(--dim)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: "var(--cyan)",
  },
  {
    tag: [tags.definition(tags.className), tags.function(tags.definition(tags.variableName))],
    color: "var(--yellow)",
  },
]);

/** A slow computer may not have parsed the text yet, and would not indent the new line. */
function finishParsing(view: views.EditorView): boolean {
  language.forceParsing(view, view.state.selection.main.to, MOST_PARSING_MS);
  return false; // the key's own command comes next
}

export class Editor {
  private view: views.EditorView;
  private states = new Map<string, EditorState>(); // so that each file keeps its own undo
  private name = "";

  constructor(
    parent: HTMLElement,
    private onedit: (before: string, text: string) => void,
  ) {
    this.view = new EditorView({ parent });
    addKeys(this.view);
    addEventListener("pagehide", () => this.keepUndo());
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Show a file. If its text has changed elsewhere, Undo leads back to what was here. */
  open(name: string, text: string, isPython: boolean) {
    if (name !== this.name) {
      this.point();
      this.states.set(this.name, this.view.state);
      this.view.setState(this.states.get(name) ?? this.newState(name, text, isPython));
      this.name = name;
    }
    if (text !== this.text) {
      this.view.dispatch({
        changes: { from: 0, to: this.text.length, insert: text },
        userEvent: "elsewhere",
      });
    }
  }

  /** Show some words in place of a file that cannot be edited. */
  showInstead(words: string) {
    this.point();
    this.states.set(this.name, this.view.state);
    this.name = "";
    const extensions = [
      EditorState.readOnly.of(true),
      views.placeholder(words),
      EditorView.contentAttributes.of({ "aria-label": words }),
    ];
    this.view.setState(EditorState.create({ extensions }));
  }

  mark(marks: Mark[]) {
    const diagnostics = marks.map(({ line, ...rest }) => {
      const { from, to, text } = this.lineAt(line);
      return { from: from + Math.max(text.search(/\S/), 0), to, ...rest };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** A file has a new name, and keeps its undo and its breakpoints. */
  rename(before: string, name: string) {
    const state = this.states.get(before);
    this.states.delete(before);
    if (state) this.states.set(name, state);
    else this.states.delete(name);
    if (this.name === before) this.name = name;
  }

  /** This leaves the keys where they are: a player may still be pressing them. */
  goTo(line: number) {
    const { to } = this.lineAt(line);
    this.view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { yMargin: 40 }),
    });
  }

  /** Mark the line that is about to run, or none. */
  point(line?: number) {
    const at = line ? this.lineAt(line).from : null;
    this.view.dispatch({ effects: pointedAt.of(at) });
    if (at === null) return;
    // Its own way would scroll the page too, and on a phone that takes the debugger out of sight.
    const [pane, { top, bottom }] = [this.view.scrollDOM, this.view.lineBlockAt(at)];
    pane.scrollTop = Math.min(Math.max(pane.scrollTop, bottom + 60 - pane.clientHeight), top - 40);
  }

  /** The lines that have breakpoints, in any file that has been open. */
  breakpoints(name: string): number[] {
    const state = name === this.name ? this.view.state : this.states.get(name);
    return state ? breakpointsIn(state) : [];
  }

  focus() {
    this.view.focus();
  }

  /** Someone whose text has vanished may well reload before they think of Undo. */
  private keepUndo() {
    for (const [name, state] of new Map(this.states).set(this.name, this.view.state))
      if (name) store.setForTab(UNDO + name, JSON.stringify(state.toJSON(WITH_UNDO)));
  }

  private lineAt(line: number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(line, 1), doc.lines));
  }

  private newState(name: string, doc: string, isPython: boolean) {
    // What is typed stays as typed: only Tab takes a suggestion, and no bracket closes itself.
    const suggesting = completion.completionKeymap.filter((binding) => binding.key !== "Enter");
    const keys = [suggesting, defaultKeymap, searchKeymap, historyKeymap];
    const extensions = [
      lintGutter(),
      margin(isPython),
      views.highlightActiveLine(),
      views.highlightSpecialChars(),
      history(),
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      language.syntaxHighlighting(COLOURS),
      completion.autocompletion({ defaultKeymap: false }),
      isPython ? [python(), pythonLanguage.data.of({ autocomplete: completeApi })] : [],
      views.keymap.of([
        { key: "Tab", run: completion.acceptCompletion },
        indentWithTab,
        { key: "Enter", run: finishParsing },
        ...keys.flat(),
      ]),
      EditorView.lineWrapping,
      PHRASES,
      EditorView.contentAttributes.of({
        "aria-label": t("Your code. To leave it, press Escape and then Tab."),
        "aria-description": t("Ctrl+Enter runs your code. Ctrl+Shift+Enter checks it."),
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, startState, transactions }) => {
        const isTyped =
          docChanged && !transactions.some((transaction) => transaction.isUserEvent("elsewhere"));
        if (isTyped) this.onedit(startState.doc.toString(), this.text);
      }),
    ];
    const kept = store.getForTab(UNDO + name);
    return kept
      ? EditorState.fromJSON(JSON.parse(kept), { extensions }, WITH_UNDO)
      : EditorState.create({ doc, extensions });
  }
}

/** The API of games or of scripts and, after `self.`, the names that the file has given to self. */
async function completeApi(context: completion.CompletionContext) {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/[\w.]*/)?.text ?? "";
  const prefix = typed.slice(0, typed.lastIndexOf(".") + 1);
  const isProse = /Comment|String/.test(language.syntaxTree(state).resolveInner(pos, -1).name);
  const { api, scriptApi } = await contents;
  if (isProse || !(typed || explicit) || !Object.hasOwn(api, prefix)) return null;
  const text = state.doc.toString();
  const options: completion.Completion[] = text.includes("picofair") ? [...api[prefix]] : [];
  if (options.length && !prefix && !/\bGame\s*\)\s*:/.test(text)) options.push(...scriptApi);
  const own = prefix === "self." ? text.match(/(?<=self\.)\w+(?= *=)|(?<= def )\w+/g) : null;
  for (const label of new Set(own)) {
    if (!options.some((option) => option.label === label))
      options.push({ label, type: "property" });
  }
  for (const [at, { info }] of options.entries())
    if (typeof info === "string") options[at] = { ...options[at], info: t(info) };
  return { from: pos - typed.length + prefix.length, options, validFor: /^\w*$/ };
}
