import { transformSync } from "esbuild"
import { readFont } from "../../tools/assets/font"
import type { Grid } from "../../tools/assets/sheet"
import type { Program } from "../../tools/compiler/compile"
import type { LineTable } from "../../tools/compiler/line-table"
import { vmLoaderSource } from "../vm/load-vm"
import { bundleScript, escapeHtml, fillTemplate, readSource, styleOf } from "./html"

export interface PageOptions {
  /** Under `--watch`, which build this is. The page reloads when the server announces another. */
  liveBuild?: string
  /** Saves to put in the place of the browser's, once for each id. */
  restore?: { id: string; text: string }
  /** On a site, the address of the page of consoles. */
  consolesUrl?: string
}

export interface PageData extends PageOptions {
  program?: { bytecode: string; lines: LineTable }
  /** Why there is no program. */
  error?: string
  /** Only if the program has Snake's mazes. */
  editor?: EditorData
}

export interface EditorData {
  /** Which of the bytecode's buffers holds the levels. */
  levelsBuffer: number
  font: [character: string, glyph: Grid][]
}

const STYLES = ["page", "handheld", "editor/editor"].map((name) => `sim/browser/${name}.css`)

/** Kept for the next page under `--watch`. */
let pageScripts: string | undefined

/** The whole simulator as one page that needs no network. `game` is a program, or why there is none. */
export function pageHtml(game: Program | string, options: PageOptions = {}): string {
  const data: PageData = {
    ...options,
    ...(typeof game === "string" ? { error: game } : dataOf(game)),
  }
  return fillTemplate("sim/browser/page.html", {
    style: styleOf(...STYLES),
    editor: readSource("sim/browser/editor/editor.html"),
    licences: escapeHtml(`${readSource("LICENSE")}\n${readSource("sim/browser/notices.txt")}`),
    scripts:
      `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>` +
      (pageScripts ??= buildScripts()),
  })
}

function buildScripts(): string {
  const vm = transformSync(`var loadVm = ${vmLoaderSource()}`, { minify: true }).code
  return `<script>${vm}</script><script>${bundleScript("sim/browser/main.ts")}</script>`
}

function dataOf({ bytecode, lines, levelBuffers }: Program): PageData {
  const levelsBuffer = levelBuffers?.mazes[0]
  return {
    program: { bytecode: bytecode.toString("base64"), lines },
    editor: levelsBuffer === undefined ? undefined : { levelsBuffer, font: [...readFont()] },
  }
}
