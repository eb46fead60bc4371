// Hands the keys back to where the work is, once a pointer has done with one of the page's controls.

import { byId } from "./dom";

/** Whoever came by the keyboard keeps their place, and goes on with Tab. */
export function returnKeys() {
  let lastFocused = byId("console"); // that or the editor, whichever had them last
  let byPointer = false;
  const handBack = () =>
    (lastFocused.offsetWidth ? lastFocused : byId("console")).focus({ preventScroll: true });
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches("#console, .cm-content"))
      lastFocused = target;
  });
  const done = () => byPointer && !document.querySelector("dialog[open]") && handBack();
  const isList = ({ target }: Event) => target instanceof HTMLSelectElement;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener(
    "keydown",
    (event) => {
      // A list keeps its keys while it is open, so this one has closed with nothing chosen.
      if (isList(event) && event.key !== "Tab" && byPointer) {
        event.preventDefault();
        done();
      }
      byPointer = false;
    },
    true,
  );
  addEventListener("change", (event) => isList(event) && done());
  document.querySelector("header")?.addEventListener("click", (event) => isList(event) || done());
  for (const id of ["licences", "source"]) byId(id).addEventListener("close", handBack);
  byId("recording").addEventListener("cancel", handBack);
}
