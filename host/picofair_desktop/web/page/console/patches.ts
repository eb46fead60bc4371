// Rectangles of whole pixels, for drawing again only the parts of a picture that have changed.

export type Edges = [left: number, top: number, right: number, bottom: number];

export function around(across: number[], down: number[], margin = 0): Edges {
  const least = (values: number[]) => Math.floor(Math.min(...values) - margin);
  const most = (values: number[]) => Math.ceil(Math.max(...values) + margin);
  return [least(across), least(down), most(across), most(down)];
}

export function overlap(one: Edges, other: Edges): boolean {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/** Cover these with rectangles that don't overlap. */
export function patches(changes: Edges[]): Edges[] {
  let apart: Edges[] = [];
  for (let patch of changes) {
    const meets = (other: Edges) => overlap(other, patch);
    while (apart.some(meets)) {
      const met = [patch, ...apart.filter(meets)];
      apart = apart.filter((other) => !meets(other));
      patch = around(
        met.flatMap((edges) => [edges[0], edges[2]]),
        met.flatMap((edges) => [edges[1], edges[3]]),
      );
    }
    apart.push(patch);
  }
  return apart;
}
