// Draws what page/pen.py wrote down.

import type { Point, StampStroke, Stroke, ViewChanges } from "../types/page";
import { around, type Edges, overlap, patches } from "./patches";
import type { View } from "./view";

type Stamp = { strokes: Stroke[]; image?: HTMLCanvasElement; scale?: number };

const EM = 100; // text is set at this size, and scaled
const FONT = `700 ${EM}px Arimo, sans-serif`;
const TURN = 2 * Math.PI;
const stampOf = new WeakMap<StampStroke, Stamp>();
const reaches = new WeakMap<Stroke, { scale: number; edges: Edges }>();

/** How wide the commonest letters are, at size 1, so that Python can lay text out. */
export const letterWidths: Promise<Record<string, number>> = document.fonts.load(FONT).then(() => {
  const pen = penOf(document.createElement("canvas"));
  const letters = [
    ...Array.from({ length: 256 }, (_, at) => String.fromCharCode(at)),
    ..."…–—‘’“”",
  ];
  return Object.fromEntries(letters.map((letter) => [letter, pen.measureText(letter).width / EM]));
});

/** Python sends a stamp's strokes only once, and null for a stroke that is as it was. */
export class StrokeCache {
  private stamps = new Map<number, Stamp>();
  private strokes: Stroke[] = [];

  /** Return a view with these changes made. Call it for every one, whether or not that is drawn. */
  apply(view: View | undefined, { strokes, ...changes }: ViewChanges): View {
    if (strokes) {
      this.strokes = strokes.map((stroke, at) => stroke ?? this.strokes[at]);
      this.findStamps(this.strokes);
    }
    return { ...view, ...changes, strokes: this.strokes } as View;
  }

  private findStamps(strokes: Stroke[]) {
    for (const [at, stroke] of strokes.entries()) {
      if (stroke[0] !== "stamp") continue;
      const [, origin, id, centre, size, own] = stroke;
      if (own) {
        this.findStamps(own);
        this.stamps.set(id, { strokes: own });
      }
      const stamp = this.stamps.get(id);
      if (!stamp || stamp === stampOf.get(stroke)) continue;
      const changed: StampStroke = ["stamp", origin, id, centre, size, null]; // so it is drawn again
      stampOf.set(changed, stamp);
      strokes[at] = changed;
    }
  }
}

/** `scale` is the canvas's pixels to a unit. Given what it shows now, only changes are drawn. */
export function draw(canvas: HTMLCanvasElement, strokes: Stroke[], scale: number, old?: Stroke[]) {
  const pen = penOf(canvas);
  const reach = (stroke: Stroke) => edges(pen, stroke, scale);
  const changed = old && [...missing(old, strokes), ...missing(strokes, old)];
  for (const patch of changed ? patches(changed.map(reach)) : [whole(canvas)]) {
    const [left, top, right, bottom] = patch;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    paint(
      pen,
      strokes.filter((stroke) => overlap(reach(stroke), patch)),
      scale,
    );
    pen.restore();
  }
}

function missing(strokes: Stroke[], from: Stroke[]): Stroke[] {
  return strokes.filter((stroke, at) => stroke !== from[at]);
}

function whole(canvas: HTMLCanvasElement): Edges {
  return [0, 0, canvas.width, canvas.height];
}

function edges(pen: CanvasRenderingContext2D, stroke: Stroke, scale: number): Edges {
  let known = reaches.get(stroke);
  if (known?.scale !== scale) {
    const [x, y, zoom] = stroke[1];
    const [points, margin] = hull(pen, stroke);
    const across = points.map((point) => (x + point[0] * zoom) * scale);
    const down = points.map((point) => (y + point[1] * zoom) * scale);
    known = { scale, edges: around(across, down, margin * zoom * scale + 2) };
    reaches.set(stroke, known);
  }
  return known.edges;
}

/** Points, and how far past them a stroke may reach. */
function hull(pen: CanvasRenderingContext2D, stroke: Stroke): [Point[], number] {
  const corners = (left: number, top: number, width: number, height: number): Point[] => [
    [left, top],
    [left + width, top + height],
  ];
  switch (stroke[0]) {
    case "box":
    case "oval":
      return [corners(...stroke[3]), 0];
    case "circle":
      return [[stroke[3]], Math.max(stroke[4], stroke[5])];
    case "polygon":
    case "line":
      return [stroke[3], stroke[4] ?? 0];
    case "write": {
      const [, , , text, [x, y], size, align] = stroke;
      const width = (pen.measureText(text).width * size) / EM;
      return [corners(x - align * width, y - size / 2, width, size), size / 3];
    }
    case "stamp": {
      const [, , , [x, y], [width, height]] = stroke;
      return [corners(x - width / 2, y - height / 2, width, height), 0];
    }
  }
}

function paint(pen: CanvasRenderingContext2D, strokes: Stroke[], scale: number) {
  for (const stroke of strokes) {
    const [x, y, zoom] = stroke[1];
    pen.setTransform(zoom * scale, 0, 0, zoom * scale, x * scale, y * scale);
    if (stroke[0] === "stamp") {
      const [, , , centre, size] = stroke;
      const stamp = stampOf.get(stroke);
      if (stamp) drawStamp(pen, stamp, centre, size);
    } else {
      pen.fillStyle = `rgb(${stroke[2]})`;
      pen.beginPath();
      trace(pen, stroke);
    }
  }
}

function trace(pen: CanvasRenderingContext2D, stroke: Stroke) {
  const finish = (width = 0) => {
    if (!width) return pen.fill();
    pen.strokeStyle = pen.fillStyle;
    pen.lineWidth = width;
    pen.stroke();
  };
  if (stroke[0] === "box") {
    pen.roundRect(...stroke[3], Math.max(stroke[4], 0));
    finish();
  } else if (stroke[0] === "circle") {
    const [, , , centre, radius, width] = stroke;
    pen.arc(...centre, Math.max(radius - width / 2, 0), 0, TURN);
    finish(width);
  } else if (stroke[0] === "oval") {
    const [left, top, width, height] = stroke[3];
    const [across, down] = [Math.abs(width / 2), Math.abs(height / 2)];
    pen.ellipse(left + width / 2, top + height / 2, across, down, 0, 0, TURN);
    finish();
  } else if (stroke[0] === "polygon" || stroke[0] === "line") {
    for (const point of stroke[3]) pen.lineTo(...point);
    finish(stroke[4]);
  } else if (stroke[0] === "write") {
    const [, , , text, at, size, align] = stroke;
    pen.transform(size / EM, 0, 0, size / EM, ...at);
    pen.fillText(text, align && -align * pen.measureText(text).width, 0.35 * EM);
  }
}

/** A stamp is drawn once, and then copied, whole pixel for whole pixel. */
function drawStamp(pen: CanvasRenderingContext2D, stamp: Stamp, centre: Point, size: Point) {
  const { a: scale, e: x, f: y } = pen.getTransform();
  if (!stamp.image || stamp.scale !== scale) {
    const [width, height] = size.map((length) => Math.max(Math.round(length * scale), 1));
    stamp.image = Object.assign(document.createElement("canvas"), { width, height });
    stamp.scale = scale;
    draw(stamp.image, stamp.strokes, scale);
  }
  const [left, top] = [0, 1].map((axis) => (centre[axis] - size[axis] / 2) * scale);
  pen.resetTransform();
  pen.drawImage(stamp.image, Math.round(x + left), Math.round(y + top));
}

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = { font: FONT, fontKerning: "none", lineCap: "round", lineJoin: "round" };
  return Object.assign(pen, style);
}
