// The stage: the game at full size. Where it is small, its status is set as text below it,
// and so is the meter.

import { byId, make, setText } from "../dom";
import { t } from "../language";
import type { Gauge } from "../types/page";
import { draw } from "./strokes";
import type { View } from "./view";

const WIDTH = 660; // as in stage/scene.py

export const stage = byId<HTMLCanvasElement>("stage");

/** `drawn` is what it shows now, and `choose` hears of a click on one of the menu's items. */
export function drawStage(view: View, drawn: Partial<View>, choose: (item: string) => void) {
  if (view.strokes !== drawn.strokes) draw(stage, view.strokes, stage.width / WIDTH, drawn.strokes);
  if (view.status !== drawn.status) {
    const { text, hint, colour } = view.status ?? { text: "", hint: "", colour: [] };
    byId("console").classList.toggle("has-status", !!view.status);
    setText("status", text);
    setText("advice", hint);
    byId("status").style.color = `rgb(${colour})`;
  }
  if (view.meter !== drawn.meter) {
    const { gauges, advice } = view.meter ?? { gauges: [], advice: [] };
    const gauge = ({ label, share }: Gauge) =>
      make("label", {}, make("meter", { value: share, low: 0.8, high: 0.999, optimum: 0 }), label);
    const heading = view.meter ? [make("b", {}, t("On a Pico"))] : [];
    const paragraphs = advice.map((sentence) => make("p", {}, sentence));
    byId("meter").replaceChildren(...heading, ...gauges.map(gauge), ...paragraphs);
  }
  if (view.tabs !== drawn.tabs) {
    const tabs = view.tabs.map(({ item, box }) => {
      // The arrow keys do the same, so these are no stops for Tab.
      const tab = make("button", {
        ariaLabel: t("Choose {item}", { item }),
        tabIndex: -1,
        onclick: () => choose(item),
      });
      const [left, top, width, height] = box.map(
        (length) => `calc(var(--width) * ${length / WIDTH})`,
      );
      Object.assign(tab.style, { left, top, width, height });
      return tab;
    });
    byId("items").replaceChildren(...tabs);
  }
}
