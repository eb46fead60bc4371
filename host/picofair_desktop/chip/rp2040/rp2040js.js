// rp2040js is kept in the user's cache, whose node_modules is main.js's argument.

import { createRequire } from "node:module";
import { join } from "node:path";

/** @type {typeof import("rp2040js")} */
const library = createRequire(import.meta.url)(join(process.argv[2], "rp2040js"));

export const { FIFO, GPIOPinState, Simulator, USBCDC } = library;
