// The picture of which wire goes where, drawn for the pins that a board is set to.

import { make } from "../dom";
import { t } from "../language";
import type { Wire } from "../types/guide";

/** The panel's pin, the Pico's, and its place on the header: none for a supply of its own. */
const COLOURS = ["red", "dim", "green", "yellow", "cyan"].map((colour) => `var(--${colour})`);
const PITCH = 22; // between the Pico's pins
const [LEFT, TOP, BOTTOM] = [80, 200, 300]; // the first of them, and their two rows
const [MIDDLE, EDGE] = [290, 104]; // of the panel, whose pins are along its lower edge

export function drawWiring(picture: string, wires: Wire[]): Node[] {
  if (!wires.length) return []; // a kit has none
  const svg = shape("svg", { viewBox: "0 0 600 356", class: "wiring", "aria-hidden": "true" });
  // In the order of the Pico's pins, few wires cross.
  const order = [...wires].sort((a, b) => reach(a) - reach(b));
  const lines = wires.flatMap((each, n) =>
    wire(each, order.indexOf(each), order.length, COLOURS[n]),
  );
  svg.append(...panel(picture), ...pico(), ...lines);
  const words = wires.map(({ panel: from, pico: to, number: place }, n) => {
    const item = make(
      "li",
      {},
      place
        ? t("{from} to {to} (pin {place})", { from, to, place })
        : t("{from} to {to}", { from, to }),
    );
    item.style.borderColor = COLOURS[n];
    return item;
  });
  const caveat = t("Look at the names printed on your panel. Its pins may be in another order.");
  return [svg, make("ul", { className: "wires" }, ...words), make("p", {}, caveat)];
}

/** With USB on the left, pin 1 is at the bottom left, and the numbers go anticlockwise. */
function pinAt(place: number): [x: number, y: number] {
  return place <= 20 ? [LEFT + PITCH * (place - 1), BOTTOM] : [LEFT + PITCH * (40 - place), TOP];
}

function reach({ number: place }: Wire) {
  return place ? 40 - place : -1;
}

function wire({ panel: name, number: place }: Wire, slot: number, slots: number, colour: string) {
  const start = MIDDLE + 52 * (slot - (slots - 1) / 2);
  const line = (d: string) => shape("path", { d: `M${start} ${EDGE}${d}`, stroke: colour });
  const label = text(name, start, EDGE - 7);
  if (!place) return [line("v22h-70"), label, text(t("its own supply"), start - 122, EDGE + 27)];
  const [x, y] = pinAt(place);
  const lane = 9 * (slots - 1 - slot);
  const round = `V${EDGE + 14 + lane}H${560 - lane}V${BOTTOM + 48 - lane}H${x}V${y}`;
  return [
    line(y === TOP ? `C${start} ${EDGE + 60} ${x} ${y - 60} ${x} ${y}` : round),
    label,
    shape("circle", { cx: x, cy: y, r: 7, fill: colour }),
    text(`${place}`, x, y === TOP ? y + 24 : y - 14),
  ];
}

function pico() {
  const pins = Array.from({ length: 40 }, (_, n) => pinAt(n + 1));
  return [
    box(LEFT - 16, TOP - 11, 19 * PITCH + 32, BOTTOM - TOP + 22, "#117446"),
    box(LEFT - 28, TOP + 32, 48, 36, "#545b6e"),
    text("USB", LEFT - 4, TOP + 55),
    text(t("Pico, seen from above"), MIDDLE, TOP + 55),
    ...pins.map(([cx, cy]) => shape("circle", { cx, cy, r: 5, fill: "#deb860" })),
  ];
}

function panel(picture: string) {
  const board = box(MIDDLE - 150, 2, 300, EDGE - 2, "#1d3f7a");
  if (picture === "i2c") return [board, box(MIDDLE - 66, 10, 132, 66, "#05070c")];
  const lights = Array.from({ length: 256 }, (_, n) => {
    const [x, y] = [MIDDLE - 136 + 8.5 * (n % 32), 10 + 8.5 * (n >> 5)];
    return picture === "spi"
      ? shape("circle", { cx: x + 4, cy: y + 4, r: 3, fill: "#c55155" })
      : shape("rect", { x: x + 1, y: y + 1, width: 6, height: 6, fill: "#e8e4d8" });
  });
  return [board, ...lights];
}

function box(x: number, y: number, width: number, height: number, fill: string) {
  return shape("rect", { x, y, width, height, rx: 6, fill });
}

function text(words: string, x: number, y: number) {
  const made = shape("text", { x, y });
  made.textContent = words;
  return made;
}

function shape(tag: string, attributes: Record<string, string | number>) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}
