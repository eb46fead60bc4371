// MicroPython's exceptions are C's longjmp. So that one can be caught, nearly every call that its
// interpreter makes goes out through an "invoker". The package's own are JavaScript, and going there
// and back takes most of a game's time. These do the same without leaving WebAssembly.

// Our table holds these, and then a copy of MicroPython's own.
const HELPERS = ["emscripten_stack_get_current", "_emscripten_stack_restore", "setThrew"];
const THROWER = "_emscripten_throw_longjmp";
// From WebAssembly's binary format.
const [TYPES, FUNCTIONS, TABLES, EXPORTS, CODE, TAGS] = [1, 3, 4, 7, 10, 13];
const [NOP, TRY, CATCH, THROW, END, CALL_INDIRECT] = [0x01, 0x06, 0x07, 0x08, 0x0b, 0x11];
const [GET, SET, CONSTANT, ADD] = [0x20, 0x21, 0x41, 0x6a];
const [NOTHING, SIGNATURE, FUNCTION, I32] = [0x40, 0x60, 0x70, 0x7f];

/**
 * Gives `imports` for MicroPython. Once that has been instantiated, `connect` them to its exports.
 *
 * @param {string[]} wanted its imports' names. "invoke_vii" calls a void function of two integers.
 */
export function invokers(wanted) {
  const names = wanted.filter((name) => /^invoke_[vi]i*$/.test(name));
  const module = new WebAssembly.Module(assembled(names));
  /** @type {Record<string, any>} */
  const { table, ...imports } = new WebAssembly.Instance(module).exports;
  return {
    imports,
    connect(/** @type {Record<string, any>} */ exported) {
      const theirs = exported.__indirect_function_table;
      table.grow(HELPERS.length + theirs.length);
      for (const [at, name] of HELPERS.entries()) table.set(at, exported[name]);
      for (let at = 0; at < theirs.length; at++) table.set(HELPERS.length + at, theirs.get(at));
    },
  };
}

/** @param {string[]} names */
function assembled(names) {
  /** @type {string[]} */
  const kinds = ["v"]; // the first is the exception's
  const type = (/** @type {string} */ kind) =>
    kinds.includes(kind) ? kinds.indexOf(kind) : kinds.push(kind) - 1;
  const call = (/** @type {string} */ kind) => [CALL_INDIRECT, type(kind), 0];

  /** Its first parameter is the place in the table of the function that it hands the rest to. */
  function invoker(/** @type {string} */ kind) {
    const [gives, stack] = [kind[0] === "i", kind.length];
    const rest = [...kind.slice(1)].flatMap((_, at) => [GET, at + 1]);
    return [
      list([[1, I32]]), // one local, for the top of C's stack
      [CONSTANT, 0, ...call("i"), SET, stack],
      [TRY, gives ? I32 : NOTHING],
      [...rest, GET, 0, CONSTANT, HELPERS.length, ADD, ...call(kind)],
      [NOP], // or WebKit leaves that call outside the handler: its bug 299629
      [CATCH, 0],
      [GET, stack, CONSTANT, 1, ...call("vi")],
      [CONSTANT, 1, CONSTANT, 0, CONSTANT, 2, ...call("vii")], // setThrew(1, 0)
      gives ? [CONSTANT, 0] : [],
      [END, END],
    ].flat();
  }

  const called = names.map((name) => name.replace("invoke_", ""));
  const bodies = [...called.map(invoker), [0, THROW, 0, END]].map(list);
  const functions = [...called.map((kind) => `${kind}i`), "v"].map(type);
  const exports = [...names, THROWER].map((name, at) => [...text(name), 0, at]);
  const integers = (/** @type {number} */ count) => list(Array(count).fill(I32));
  const types = kinds.map((kind) => [
    SIGNATURE,
    ...integers(kind.length - 1),
    ...integers(kind[0] === "i" ? 1 : 0),
  ]);
  return Uint8Array.from([
    ...new TextEncoder().encode("\0asm\x01\0\0\0"),
    ...section(TYPES, types),
    ...section(FUNCTIONS, functions),
    ...section(TABLES, [[FUNCTION, 0, 0]]),
    ...section(TAGS, [[0, 0]]),
    ...section(EXPORTS, [...exports, [...text("table"), 1, 0]]),
    ...section(CODE, bodies),
  ]);
}

/** @type {(count: number) => number[]} seven bits to a byte */
const number = (count) => (count < 128 ? [count] : [(count & 127) | 128, ...number(count >> 7)]);
/** @type {(items: (number | number[])[]) => number[]} */
const list = (items) => [...number(items.length), ...items.flat()];
/** @type {(name: string) => number[]} */
const text = (name) => list([...new TextEncoder().encode(name)]);
/** @type {(id: number, items: (number | number[])[]) => number[]} */
const section = (id, items) => [id, ...list(list(items))];
