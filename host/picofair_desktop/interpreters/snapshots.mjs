// All that an interpreter holds between two calls: its memory and its files. To go back to one of
// these is far quicker than to start an interpreter, and leaves no trace of what ran since.

const PAGE = 1 << 16;
const IMAGED = 1 + PAGE / 4;

/**
 * @typedef {object} Snapshot
 * @property {Int32Array[]} pages those that did not change are shared with the snapshot before
 * @property {Map<string, Uint8Array | null>} files by path; a folder is null
 * @property {string} folder the current one
 */

/**
 * @param {WebAssembly.Memory} memory
 * @param {any} disk Emscripten's FS
 */
export function snapshots(memory, disk) {
  const blank = new Int32Array(PAGE / 4);
  /** @type {Snapshot | undefined} */
  let last;
  const page = (/** @type {number} */ at) => new Int32Array(memory.buffer, at * PAGE, PAGE / 4);

  /** @type {(node?: any, path?: string) => [string, Uint8Array | null][]} folders come first */
  function listed(node = disk.root, path = "") {
    return Object.entries(node.contents).flatMap(([name, child]) =>
      disk.isDir(child.mode)
        ? [[`${path}/${name}`, null], ...listed(child, `${path}/${name}`)]
        : [[`${path}/${name}`, (child.contents ?? new Uint8Array()).subarray(0, child.usedBytes)]],
    );
  }

  return {
    /** The bytes that all of these take. */
    bytesOf: (/** @type {Snapshot[]} */ kept) =>
      new Set(kept.flatMap((snapshot) => snapshot.pages)).size * PAGE,

    /** Its memory alone, for another that has the same files: each page in use, after its number. */
    image(/** @type {Snapshot} */ { pages }) {
      const used = [...pages.keys()].filter((at) => pages[at] !== blank);
      const image = new Int32Array(used.length * IMAGED);
      for (const [count, at] of used.entries()) image.set([at, ...pages[at]], count * IMAGED);
      return image.buffer;
    },

    /** @returns {Snapshot} */
    fromImage(/** @type {ArrayBuffer} */ bytes) {
      const [image, pages] = [new Int32Array(bytes), Array(memory.buffer.byteLength / PAGE)];
      pages.fill(blank);
      for (let at = 0; at < image.length; at += IMAGED)
        pages[image[at]] = image.subarray(at + 1, at + IMAGED);
      const files = new Map(listed().map(([path, data]) => [path, data?.slice() ?? null]));
      return { pages, files, folder: disk.cwd() };
    },

    /** @returns {Snapshot} */
    save() {
      const pages = Array.from({ length: memory.buffer.byteLength / PAGE }, (_, at) => {
        const before = last?.pages[at] ?? blank;
        return isSamePage(page(at), before) ? before : page(at).slice();
      });
      const files = new Map(
        listed().map(([path, bytes]) => {
          const before = last?.files.get(path);
          return [path, bytes && (isSame(bytes, before) ? before : bytes.slice())];
        }),
      );
      return (last = { pages, files, folder: disk.cwd() });
    },

    restore(/** @type {Snapshot} */ snapshot) {
      for (let at = 0; at < memory.buffer.byteLength / PAGE; at++)
        page(at).set(snapshot.pages[at] ?? blank);
      disk.chdir("/");
      const now = new Map(listed());
      for (const [path, bytes] of [...now].reverse()) {
        const wanted = snapshot.files.get(path);
        if (wanted !== undefined && (wanted === null) === (bytes === null)) continue;
        bytes ? disk.unlink(path) : disk.rmdir(path);
        now.delete(path);
      }
      for (const [path, bytes] of snapshot.files) {
        if (bytes && !isSame(bytes, now.get(path))) disk.writeFile(path, bytes);
        else if (!now.has(path)) disk.mkdir(path);
      }
      disk.chdir(snapshot.folder);
      last = snapshot;
    },
  };
}

/**
 * Nearly all of a snapshot's time goes here, and this is several times as quick as `isSame`.
 *
 * @param {Int32Array} one
 * @param {Int32Array} other
 */
function isSamePage(one, other) {
  for (let at = 0; at < PAGE / 4; at += 4) {
    const first = (one[at] ^ other[at]) | (one[at + 1] ^ other[at + 1]);
    if (first | (one[at + 2] ^ other[at + 2]) | (one[at + 3] ^ other[at + 3])) return false;
  }
  return true;
}

/** @type {(one: Uint8Array, other?: Uint8Array | null) => other is Uint8Array} */
function isSame(one, other) {
  if (one.length !== other?.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
