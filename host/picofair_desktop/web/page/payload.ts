// What this page carries that others do not, and how to make a page that carries something else.

import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { contents } from "./contents";
import { byId, download, notify } from "./dom";
import { t } from "./language";
import { toHex } from "./text";
import type { Payload } from "./types/web";

const packed = strToU8(atob(byId("payload").textContent), true);

export const payload: Payload = JSON.parse(strFromU8(gunzipSync(packed)));
/** A class's exercises, in order. */
export const course = payload.game ? [] : (payload.exercises ?? []);
/** Scripts are marked on 8 by 8 LEDs in colour, so a course that has any is shown on those. */
export const coursePanel = course.some(({ names }) => !names.length) ? "ws2812-8x8" : null;
/** Tells one payload from another, as a gzip ends with its checksum and its length. */
export const stamp = toHex(packed.slice(-8));

/** Nothing else of this visit goes into it: builder.py's frame is filled in afresh. */
export async function downloadPage(name: string, next: Payload) {
  const { frame, limits } = await contents;
  const filling = btoa(strFromU8(gzipSync(strToU8(JSON.stringify(next)), { mtime: 0 }), true));
  const page = new Blob([
    frame.replace(/\{\{(\w+)\}\}/g, (_, id) => (id === "payload" ? filling : byId(id).textContent)),
  ]);
  if (page.size <= limits.page) download(`${name}.html`, page);
  else
    notify(
      t("That page would be over {size} MB: make its largest files smaller.", {
        size: limits.page / 1e6,
      }),
    );
}
