// A row of the keys that Python needs, and that an on-screen keyboard hides or lacks.

import { indentLess, indentMore, undo } from "@codemirror/commands";
import type { Command, EditorView } from "@codemirror/view";
import { byId, make } from "../dom";
import { t } from "../language";

const SIGNS = ':()[]"=_#';

export function addKeys(view: EditorView) {
  // Whoever has a Tab key has these too, so Tab goes from the code straight to Run.
  const key = (label: string, ariaLabel: string, command: Command) =>
    make(
      "button",
      { ariaLabel, tabIndex: -1, onclick: () => [command(view), view.focus()] },
      label,
    );
  const type = (sign: string) => () => {
    const options = { userEvent: "input.type", scrollIntoView: true };
    if (!view.state.readOnly) view.dispatch(view.state.replaceSelection(sign), options);
    return true;
  };
  byId("keys").append(
    key("→", t("Indent"), indentMore),
    key("←", t("Remove an indent"), indentLess),
    ...[...SIGNS].map((sign) => key(sign, t("Type {sign}", { sign }), type(sign))),
    key(t("Undo"), t("Undo"), undo),
  );
  byId("keys").onmousedown = (event) => event.preventDefault(); // or the keyboard would close
}
