// A handout's Markdown as HTML, as marking/materials.py makes it.

import { strFromU8 } from "fflate";
import markdownIt from "markdown-it";
import { contents } from "../contents";
import { bytesOf, type Folder } from "./folder";

const KINDS: Record<string, string> = {
  gif: "gif",
  jpeg: "jpeg",
  jpg: "jpeg",
  png: "png",
  svg: "svg+xml",
  webp: "webp",
};

/** Returns HTML with its pictures in it. Any HTML of its own shows as text. */
export async function handout(text: string, { files }: Folder): Promise<string> {
  const { limits } = await contents;
  const markdown = markdownIt({ html: false });
  const tokens = markdown.parse(text, {});
  for (const token of tokens.flatMap((block) => block.children ?? [])) {
    if (token.type !== "image") continue;
    const name = markdown.normalizeLinkText(`${token.attrGet("src")}`).replace(/^\.\//, "");
    const [file, kind] = [files.get(name), KINDS[name.replace(/.*\./, "").toLowerCase()]];
    if (file && kind && file.size < limits.picture)
      token.attrSet(
        "src",
        `data:image/${kind};base64,${btoa(strFromU8(await bytesOf(file), true))}`,
      );
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}
