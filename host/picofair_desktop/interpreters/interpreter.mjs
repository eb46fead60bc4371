// One MicroPython that can reach nothing outside itself. Node and the page both use this.

import { offerHeapCount } from "./heap.mjs";
import { invokers } from "./invokers.mjs";
import { parse } from "./parser.mjs";
import { snapshots } from "./snapshots.mjs";

// Each file that an import looks for and misses makes an Error.
Object.assign(Error, { stackTraceLimit: 0 });

const MOST_MEMORY = 256 << 20;
const MOST_FILE = 1408 << 10; // all the room that a Pico has for files
const ENOSPC = 51; // as Emscripten numbers it
// WebAssembly can call only what it is handed. These are its clock, its memory, its own files
// (which are in memory too) and its exceptions. All the rest lead into JavaScript.
const HARMLESS = /^(__syscall_|fd_|mp_js_|_?emscripten_|_abort_js$|js_check_existing$)/;

/**
 * Start an interpreter. Only one may be starting at a time, and only the newest may be used.
 *
 * @param {(options: object) => Promise<any>} loadMicroPython from MicroPython's package
 * @param {WebAssembly.Module} wasm
 * @param {{parse(text: string): any}} lezer its parser of Python
 * @param {Record<string, string>} files their text, by path
 */
export async function start(loadMicroPython, wasm, lezer, files) {
  /** @type {Record<string, any>} */
  const exported = {};
  // The loader has no way to be handed a module or its imports, so we meet it here.
  const { instantiate, instantiateStreaming } = WebAssembly;
  /** @type {any} */
  const sealed = async (/** @type {unknown} */ _bytes, /** @type {any} */ imports) => {
    const ours = invokers(Object.keys(imports.env));
    const kept = { ...seal(imports.env), ...ours.imports };
    const instance = await instantiate(wasm, { env: kept, wasi_snapshot_preview1: kept });
    ours.connect(Object.assign(exported, instance.exports));
    return { instance };
  };
  WebAssembly.instantiate = WebAssembly.instantiateStreaming = sealed;
  let python;
  try {
    const quiet = { stdin: () => null, stdout: () => {}, stderr: () => {}, linebuffer: false };
    const url = typeof process === "object" ? process.argv[1] : "data:,"; // read, but never used
    python = await loadMicroPython({ url, heapsize: 2 << 20, ...quiet });
  } finally {
    Object.assign(WebAssembly, { instantiate, instantiateStreaming });
  }
  offerParser(python.FS, lezer);
  offerHeapCount(python.FS, exported.memory);
  setUpFiles(python.FS, files);
  /** @type {(request: string) => string} takes and gives JSON: see entry.py */
  const answer = python.pyimport("picofair_portable.interpreter.entry").answer;
  const { restore, ...more } = snapshots(exported.memory, python.FS);
  const stack = exported.emscripten_stack_get_current();
  return {
    answer,
    ...more,
    restore(/** @type {import("./snapshots.mjs").Snapshot} */ snapshot) {
      restore(snapshot);
      exported._emscripten_stack_restore(stack); // the last call may have broken off
      return /** @type {number} */ (exported.memory.buffer.byteLength);
    },
  };
}

/**
 * Python writes some text to this file, and reads its tree back. Only text passes either way.
 *
 * @param {any} disk Emscripten's FS
 * @param {{parse(text: string): any}} lezer
 */
function offerParser(disk, lezer) {
  const { close, write } = disk; // a tree may be larger than a game's file may
  disk.close = (/** @type {any} */ stream) => {
    close(stream);
    if (stream.path !== "/lib/to-parse" || !stream.isWrite) return;
    let tree = "null";
    try {
      tree = JSON.stringify(parse(lezer, disk.readFile(stream.path, { encoding: "utf8" })));
    } catch {} // it is nested too deeply
    const [file, bytes] = [disk.open("/lib/parsed", "w"), new TextEncoder().encode(tree)];
    write(file, bytes, 0, bytes.length);
    close(file);
  };
}

/** @param {Record<string, Function>} imports */
function seal(imports) {
  const refuse = () => {
    throw new Error("JavaScript is out of reach");
  };
  const kept = Object.fromEntries(
    Object.entries(imports).map(([name, imported]) => [
      name,
      HARMLESS.test(name) ? imported : refuse,
    ]),
  );
  const grow = imports.emscripten_resize_heap;
  kept.emscripten_resize_heap = (/** @type {number} */ bytes) =>
    bytes >>> 0 <= MOST_MEMORY && grow(bytes);
  return kept;
}

/**
 * Make the file system look like a board's.
 *
 * @param {any} disk Emscripten's FS
 * @param {Record<string, string>} files
 */
function setUpFiles(disk, files) {
  for (const name of ["tmp", "home", "dev", "proc"]) {
    disk.destroyNode(disk.lookupPath(`/${name}`).node);
    delete disk.root.contents[name];
  }
  const folders = new Set(Object.keys(files).map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) disk.mkdirTree(folder);
  const encoder = new TextEncoder(); // its own encoding is much slower
  for (const [path, text] of Object.entries(files)) disk.writeFile(path, encoder.encode(text));
  const write = disk.write;
  disk.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
    const end = Math.max(stream.position, stream.node.usedBytes) + rest[2];
    if (end > MOST_FILE) throw new disk.ErrnoError(ENOSPC);
    return write(stream, ...rest);
  };
}
