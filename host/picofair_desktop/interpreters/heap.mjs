// Counts the bytes of MicroPython's heap that are still in use. interpreter/heap.py is the other end.
//
// The collector's own count is too high. It takes any word that looks like an address for one, and
// this heap is at addresses so low that pixels, or two 16-bit numbers in a row, often spell them.
// A dead object is then kept. Here, only the words that are known to be pointers are followed.

const BLOCK_WORDS = 4;
const [HEAD, TAIL] = [1, 2]; // in an area's table, which has two bits for each block
// The words of an mp_state_mem_area_t.
const [NEXT, TABLE, TABLE_BYTES, START, END] = [0, 1, 2, 5, 6];

// A layout has a letter for each word of a block, and its last letter goes on to the block's end.
// A dot is no pointer, and `v` is a value, whose type gives its layout. The rest point to these:
/** @type {Record<string, string>} */
const PARTS = {
  r: ".", // raw data
  t: "v", // a table of values
  l: ".v.", // a closure's cell
  m: ".vrt", // a function's module: its globals, its names and its constants
  c: "k", // a table of compiled functions
  k: ".rc.", // a compiled function: its bytecode, and the functions inside it
  s: "..r.", // a growing string
};
const [INSTANCE, NAMED_TUPLE] = ["v..tv", "v.v"];
const IS_A_CLASS = 0x200; // MP_TYPE_FLAG_INSTANCE_TYPE

/**
 * Python writes a question to one file, and reads the count from another.
 *
 * @param {any} disk Emscripten's FS
 * @param {WebAssembly.Memory} memory
 */
export function offerHeapCount(disk, memory) {
  const { close } = disk;
  disk.close = (/** @type {any} */ stream) => {
    close(stream);
    if (stream.path !== "/lib/to-count" || !stream.isWrite) return;
    const { modules, layouts } = JSON.parse(disk.readFile(stream.path, { encoding: "utf8" }));
    disk.writeFile("/lib/counted", String(reachable(memory.buffer, modules, layouts)));
  };
}

/**
 * @param {ArrayBuffer} buffer
 * @param {number} modules the address of `sys.modules`
 * @param {Record<number, string>} layouts by the address of a built-in type
 */
function reachable(buffer, modules, layouts) {
  const [words, bytes] = [new Uint32Array(buffer), new Uint8Array(buffer)];
  const areas = findAreas(words, modules / 4);
  /** @param {number} address */
  function areaOf(address) {
    for (const area of areas) if (area.start <= address && address < area.end) return area;
  }
  /** @type {(table: number, block: number) => number} */
  const state = (table, block) => (bytes[table + (block >> 2)] >> (2 * (block & 3))) & 3;
  /** Of an unknown built-in type, no word is sure to be a pointer. @param {number} type */
  const layoutOf = (type) => {
    if (!areaOf(type)) return layouts[type] ?? ".";
    return words[type / 4 + 1] & IS_A_CLASS ? INSTANCE : NAMED_TUPLE;
  };
  // Two stacks and not one of pairs, as a game's frame waits for this.
  const [addresses, letters] = [[words[modules / 4 + 3]], ["t"]];
  let blocks = 0;
  for (let address = addresses.pop(); address; address = addresses.pop()) {
    const letter = letters.pop() ?? ".";
    const area = areaOf(address);
    if (!area) continue;
    const first = (address - area.start) / (4 * BLOCK_WORDS);
    if (area.seen[first] || state(area.table, first) !== HEAD) continue;
    area.seen[first] = 1;
    let length = 1;
    while (state(area.table, first + length) === TAIL) length++;
    blocks += length;
    const layout = letter === "v" ? layoutOf(words[address / 4]) : PARTS[letter];
    const last = layout.length - 1;
    const count = Math.min(layout[last] === "." ? last : Infinity, length * BLOCK_WORDS);
    for (let at = 0; at < count; at++) {
      const word = words[address / 4 + at];
      const kind = layout[Math.min(at, last)];
      if (!word || word % (4 * BLOCK_WORDS) || kind === ".") continue;
      addresses.push(word);
      letters.push(kind);
    }
  }
  return blocks * 4 * BLOCK_WORDS;
}

/**
 * The heap's first area is described a little way after `sys.modules`, in MicroPython's state.
 *
 * @param {Uint32Array} words
 * @param {number} from
 */
function findAreas(words, from) {
  const blocksOf = (/** @type {number} */ at) => 4 * words[at + TABLE_BYTES];
  const spanOf = (/** @type {number} */ at) => words[at + END] - words[at + START];
  let at = from;
  while (!(blocksOf(at) && spanOf(at) === blocksOf(at) * 4 * BLOCK_WORDS))
    if (++at >= words.length) throw new Error("its heap cannot be found");
  const areas = [];
  for (; at; at = words[at + NEXT] / 4) {
    const [table, start, end] = [words[at + TABLE], words[at + START], words[at + END]];
    areas.push({ table, start, end, seen: new Uint8Array(blocksOf(at)) });
  }
  return areas;
}
