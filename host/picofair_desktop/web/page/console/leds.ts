// The panel: dark lenses or glass, and the glow of what is lit.

import type { PanelFace } from "../types/page";
import type { View } from "./view";

const REACH = 1.5; // of a glow, in LEDs
const BRIGHTEST = 15;
// In the order of picofair's colours, after OFF.
const LIGHTS = [
  "255 38 24",
  "30 255 70",
  "255 200 20",
  "40 90 255",
  "225 60 255",
  "20 225 255",
  "235 235 255",
];

let sprites = { from: "", unlit: offscreen(1, 1).canvas, lights: [] as HTMLCanvasElement[] };

/** Its width and height in LEDs, and how much circuit board is round them. */
export function outline({ columns, rows }: PanelFace) {
  const border = Math.max(columns / 52, rows / 36);
  return { width: columns + 2 * border, height: rows + 2 * border, border };
}

export function drawLeds(
  canvas: HTMLCanvasElement,
  { face, picture, panel, brightness, absent }: View,
) {
  const [columns, , hex] = picture;
  const { left, top, zoom } = face;
  const { width, border } = outline(face);
  const pitch = canvas.width / width;
  const from = `${canvas.width} ${canvas.height} ${panel} ${brightness}`;
  if (sprites.from !== from) {
    // The eye sees little difference between the top levels, and level 0 is still alight.
    const power = (((brightness >= 0 ? brightness : BRIGHTEST) + 1) / (BRIGHTEST + 1)) ** 0.4;
    const lights = LIGHTS.map((light) =>
      (face.appearance === "glass" ? square : glow)(light, pitch, zoom, power),
    );
    sprites = { from, unlit: unlit(canvas, face), lights };
  }
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.globalCompositeOperation = "copy";
  pen.drawImage(sprites.unlit, 0, 0);
  if (absent) return; // or the last picture would pass for a live one
  // Neighbouring LEDs' glows run together, as they do on a real panel.
  pen.globalCompositeOperation = face.appearance === "glass" ? "lighten" : "lighter";
  for (let at = 0; at < hex.length / 2; at++) {
    const image = sprites.lights[Number(hex[2 * at + 1]) - 1];
    if (!image) continue;
    const corner = (first: number, pixel: number) =>
      Math.round((border + first + (pixel + 0.5) * zoom) * pitch - image.width / 2);
    pen.drawImage(image, corner(left, at % columns), corner(top, Math.floor(at / columns)));
  }
}

function unlit(canvas: HTMLCanvasElement, face: PanelFace) {
  const { appearance, columns, rows } = face;
  const { width, height, border } = outline(face);
  const pen = offscreen(canvas.width, canvas.height);
  const box = (colour: string, x: number, y: number, across: number, down: number, round = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, across, down, round);
    pen.fill();
  };
  pen.scale(canvas.width / width, canvas.width / width);
  box(appearance === "pixels" ? "#06070a" : "#153068", 0, 0, width, height, 0.7 * border);
  pen.translate(border, border);
  if (appearance !== "pixels")
    box("#0b0b0f", -border / 4, -border / 4, columns + border / 2, rows + border / 2);
  for (let x = 0; x < columns && appearance !== "glass"; x++) {
    for (let y = 0; y < rows; y++) {
      if (appearance === "pixels") box("#15161b", x + 0.08, y + 0.08, 0.84, 0.84, 0.08);
      box(appearance === "pixels" ? "#212228" : "#261d1f", x + 0.15, y + 0.15, 0.7, 0.7, 0.35);
    }
  }
  return pen.canvas;
}

/** One of a game's pixels, on glass. */
function square(light: string, pitch: number, zoom: number, power: number) {
  const side = Math.ceil(pitch * zoom);
  const pen = offscreen(side, side);
  for (pen.fillStyle of ["black", `rgb(${light} / ${0.55 + 0.45 * power})`])
    pen.fillRect(0, 0, side, side);
  return pen.canvas;
}

/** One of a game's pixels, as `zoom` by `zoom` LEDs. */
function glow(light: string, pitch: number, zoom: number, power: number) {
  const reach = Math.ceil(pitch * REACH);
  const side = Math.ceil(2 * reach + (zoom - 1) * pitch);
  const pen = offscreen(side, side);
  const spread = (colour: string, stops: [leds: number, share: number][]) => {
    const fade = pen.createRadialGradient(reach, reach, 0, reach, reach, reach);
    for (const [out, share] of stops) fade.addColorStop(out / REACH, `rgb(${colour} / ${share})`);
    pen.fillStyle = fade;
    for (let led = 0; led < zoom * zoom; led++) {
      pen.setTransform(1, 0, 0, 1, (led % zoom) * pitch, Math.floor(led / zoom) * pitch);
      pen.fillRect(0, 0, 2 * reach, 2 * reach);
    }
  };
  const lens: [number, number] = [0.35, 0.2 + 1.15 * power];
  spread(light, [lens, [0.39, 0.6 * power], [0.6, 0.28 * power], [0.95, 0.07 * power], [REACH, 0]]);
  spread("255 245 225", [
    [0, 0.8 * power],
    [0.34, 0],
  ]);
  return pen.canvas;
}

function offscreen(width: number, height: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
