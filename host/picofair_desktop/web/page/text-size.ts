// The size of the page's text, as a share of the browser's own. The style sheets measure in rem.

import { t } from "./language";
import * as store from "./store";

const KEY = "text-size";
const PERCENTS = ["100", "115", "130", "150"];

/** Offer the sizes in `list`, and use the one that was chosen last. */
export function startTextSize(list: HTMLSelectElement) {
  for (const size of PERCENTS) list.append(new Option(t("Text {size}%", { size }), size));
  const apply = () => (document.documentElement.style.fontSize = `${list.value}%`);
  list.value = PERCENTS.find((size) => size === store.get(KEY)) ?? PERCENTS[0];
  list.onchange = () => {
    store.set(KEY, list.value);
    apply();
  };
  apply();
}
