// The editor's side of the debugger: breakpoints in the margin, and the line that is about to run.

import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import * as views from "@codemirror/view";

const { Decoration, EditorView } = views;
const toggled = StateEffect.define<number>(); // a line's start
export const pointedAt = StateEffect.define<number | null>();

const STOP = new (class extends views.GutterMarker {
  elementClass = "breakpoint";
})();
const NEXT = Decoration.line({ class: "next-line" });

const stops = StateField.define<RangeSet<views.GutterMarker>>({
  create: () => RangeSet.empty,
  update(before, { changes, effects, state }) {
    const lineAt = (at: number) => state.doc.lineAt(at).from;
    const starts = new Set(placesOf(before).map((place) => lineAt(changes.mapPos(place, 1))));
    for (const effect of effects)
      if (effect.is(toggled) && !starts.delete(effect.value)) starts.add(effect.value);
    return RangeSet.of(
      [...starts].map((start) => STOP.range(start)),
      true,
    );
  },
  provide: (field) => views.gutterLineClass.from(field),
});

const next = StateField.define<views.DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects }) {
    const at = effects.findLast((effect) => effect.is(pointedAt))?.value;
    if (at === undefined) return before.map(changes);
    return at === null ? Decoration.none : Decoration.set(NEXT.range(at));
  },
  provide: (field) => EditorView.decorations.from(field),
});

function placesOf(marks: RangeSet<views.GutterMarker>): number[] {
  const found = [];
  for (const at = marks.iter(); at.value; at.next()) found.push(at.from);
  return found;
}

function toggle(view: views.EditorView, at: number) {
  view.dispatch({ effects: toggled.of(view.state.doc.lineAt(at).from) });
  return true;
}

export function breakpointsIn(state: EditorState): number[] {
  return placesOf(state.field(stops, false) ?? RangeSet.empty).map(
    (place) => state.doc.lineAt(place).number,
  );
}

/** Line numbers that take a click. Only Python has breakpoints. */
export function margin(isPython: boolean) {
  if (!isPython) return views.lineNumbers();
  const run = (view: views.EditorView) => toggle(view, view.state.selection.main.head);
  return [
    views.lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggle(view, line.from) } }),
    views.keymap.of(["F9", "Mod-b"].map((key) => ({ key, run, preventDefault: true }))),
    stops,
    next,
  ];
}
