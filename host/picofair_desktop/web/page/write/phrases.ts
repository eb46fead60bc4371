// CodeMirror's own words, for its search panel and for screen readers. It fills in each $.

import { EditorState } from "@codemirror/state";
import { t } from "../language";

export const PHRASES = EditorState.phrases.of({
  Completions: t("Suggestions"),
  "Control character": t("Hidden character"),
  "Selection deleted": t("The selected text was deleted."),
  "Go to line": t("Go to line"),
  go: t("Go"),
  close: t("Close"),
  Find: t("Find"),
  Replace: t("Replace with"),
  next: t("Next"),
  previous: t("Previous"),
  all: t("Find all"),
  "match case": t("Same capitals"),
  regexp: t("Regular expression"),
  "by word": t("Whole words"),
  replace: t("Replace"),
  "replace all": t("Replace all"),
  "current match": t("Found"),
  "on line": t("on line"),
  "replaced match on line $": t("Replaced on line {line}", { line: "$" }),
  "replaced $ matches": t("Places changed: {count}", { count: "$" }),
});
