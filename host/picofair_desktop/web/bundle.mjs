// node bundle.mjs NODE_MODULES MICROPYTHON: prints the page's script, style and licences as JSON.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [packages, micropython] = process.argv.slice(2);
/** @type {import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));
const page = fileURLToPath(new URL("page", import.meta.url));
/** @type {Set<string>} */
const used = new Set();

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    absWorkingDir: page,
    entryPoints: [entry],
    nodePaths: [packages],
    target: ["es2022", "safari16.4"], // naming Safari gets the styles their -webkit- prefixes
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/.*node_modules\/(?!@micropython)(@[^/]+\/)?[^/]+/);
    if (folder) used.add(resolve(page, folder[0]));
  }
  return outputFiles[0].text;
}

/** @param {string} folder */
function licence(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return `== ${name} ${version} ==\n\n${readFileSync(join(folder, file), "utf8").trim()}`;
}

// A file:// page can start only a classic worker, and that has no import.meta or top-level await.
const worker = await bundle("worker.ts", {
  format: "esm",
  alias: { micropython: join(micropython, "micropython.mjs") },
  external: ["node:*", "fs", "path", "url", "crypto"],
  define: { "import.meta.url": '"data:,"' },
  banner: { js: "(async () => {" },
  footer: { js: "})();" },
});
const script = await bundle("main.ts", { define: { WORKER: JSON.stringify(worker) } });
const style = await bundle("styles/page.css", { loader: { ".woff2": "dataurl" } });
const licences = [...used].map(licence).sort().join("\n\n");
process.stdout.write(JSON.stringify({ script, style, licences }));
