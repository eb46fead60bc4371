// Lists what a student can read or hear in the page, and the labels that do not fit.
() => {
  const UNTRANSLATED = "code, #guide pre, #printed, #listing, .cm-scroller, [translate=no]";
  const texts = [];
  const cut = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    const isOption = element.matches("option");
    if (!(isOption ? element.parentElement : element).checkVisibility()) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (!element.closest(UNTRANSLATED)) {
      texts.push(...own.map((node) => node.data));
      for (const name of ["title", "aria-label", "aria-valuetext", "placeholder", "alt"])
        texts.push(element.getAttribute(name) ?? "");
      for (const side of ["::before", "::after"])
        texts.push(...(getComputedStyle(element, side).content.match(/"[^"]*"/g) ?? []));
    }
    if (isOption || element.closest(".unseen, .cm-scroller, .cm-announced, svg")) continue;
    for (const node of own) if (!fits(node)) cut.push(node.data.trim());
  }
  if (document.documentElement.scrollWidth > innerWidth) cut.push("(the page scrolls sideways)");
  return { texts, cut };

  /** Text must be inside its button, inside all that clips it, and inside the window. */
  function fits(node) {
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const middle = (text.top + text.bottom) / 2;
    for (let holder = node.parentElement; holder; holder = holder.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(holder);
      if (["auto", "scroll"].includes(overflowX)) return true; // it can be scrolled to
      const box = holder.getBoundingClientRect();
      const isButton = holder.matches("button, .button");
      if (isButton || overflowX !== "visible")
        if (text.left < box.left - 1 || text.right > box.right + 1) return false;
      if (isButton || overflowY !== "visible")
        if (middle < box.top || text.bottom > box.bottom + 4) return false;
      if (position === "fixed") break; // nothing further out can clip it
    }
    return text.left >= 0 && text.right <= innerWidth;
  }
};
