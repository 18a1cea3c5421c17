import { readFileSync } from "node:fs"
import { join } from "node:path"
import { buildSync, transformSync } from "esbuild"
import type { Program } from "../../tools/compiler/compile"
import type { LineTable } from "../../tools/compiler/line-table"
import { PROJECT_ROOT } from "../../tools/folders"
import { vmLoaderSource } from "../vm/load-vm"

export interface PageOptions {
  /** Under `--watch`, which build this is. The page reloads when the server announces another. */
  liveBuild?: string
  /** Saves to put in the place of the browser's, once for each id. */
  restore?: { id: string; text: string }
}

export interface PageData extends PageOptions {
  program?: { bytecode: string; lines: LineTable }
  /** Why there is no program. */
  error?: string
}

const STYLES = ["page", "handheld"]

/** The whole simulator as one page that needs no network. `game` is a program, or why there is none. */
export function pageHtml(game: Program | string, options: PageOptions = {}): string {
  const data: PageData =
    typeof game === "string"
      ? { ...options, error: game }
      : { ...options, program: { bytecode: game.bytecode.toString("base64"), lines: game.lines } }
  const vm = transformSync(`var loadVm = ${vmLoaderSource()}`, { minify: true }).code
  const [main] = buildSync({
    entryPoints: [join(PROJECT_ROOT, "sim/browser/main.ts")],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
  }).outputFiles
  const parts: Record<string, string> = {
    style: `<style>${STYLES.map((name) => read(`sim/browser/${name}.css`)).join("")}</style>`,
    licences: `${read("LICENSE")}\n${read("sim/browser/notices.txt")}`
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;"),
    scripts:
      `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>` +
      `<script>${vm}</script><script>${main.text}</script>`,
  }
  return read("sim/browser/page.html").replace(/<!--(\w+)-->/g, (_, name: string) => parts[name])
}

function read(path: string): string {
  return readFileSync(join(PROJECT_ROOT, path), "utf8")
}
