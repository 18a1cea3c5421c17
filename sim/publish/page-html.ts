import { join } from "node:path"
import { transformSync, version } from "esbuild"
import { readFont } from "../../tools/assets/font"
import type { Grid } from "../../tools/assets/sheet"
import type { Program } from "../../tools/compiler/compile"
import { PROJECT_ROOT } from "../../tools/folders"
import { remember } from "../../tools/remember"
import type { PackedProgram } from "../browser/programs"
import { vmLoaderSource } from "../vm/load-vm"
import { brandHtml, headHtml } from "./brand"
import { bundleScript } from "./bundle-script"
import { escapeHtml, fillTemplate, readSource, styleOf } from "./html"
import { packProgram, trialScript } from "./page-programs"

export interface PageOptions {
  /** Under `--watch`, which build this is. The page reloads when the server announces another. */
  liveBuild?: string
  /** Saves to put in the place of the browser's, once for each id. */
  restore?: { id: string; text: string }
  /** On a site, the address of the page of consoles. */
  consolesUrl?: string
  /** On a site, the address of the picture for links to it. */
  previewUrl?: string
  /** Whether its server has the trial's program, which the page then need not hold. */
  isServed?: boolean
  /** Over the reason why there is no program, if that is not a compiler's. */
  errorHeading?: string
}

export interface PageData extends PageOptions {
  program?: PackedProgram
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

const STYLES = [
  "page",
  "home",
  "handheld",
  "editor/editor",
  "editor/maze-grid",
  "editor/shelf",
].map((name) => `sim/browser/${name}.css`)
const DESCRIPTION =
  "Snake for RP2040 handhelds, with mazes, portals and duels. Play it in your browser, draw a maze to share, or put it on a console."
const WITHOUT_SNAKE = "A game for RP2040 handhelds. Play it in your browser."

/** Kept for the next page under `--watch`. */
let pageScripts: string | undefined

/** The whole simulator as one page that needs no network. `game` is a program, or why there is none. */
export function pageHtml(game: Program | string, options: PageOptions = {}): string {
  const data: PageData = {
    ...options,
    ...(typeof game === "string" ? { error: game } : dataOf(game)),
  }
  const licences = escapeHtml(`${readSource("LICENSE")}\n${readSource("sim/browser/notices.txt")}`)
  return fillTemplate("sim/browser/page.html", {
    head:
      headHtml("Ouroboros", data.editor ? DESCRIPTION : WITHOUT_SNAKE, options.previewUrl) +
      styleOf(...STYLES),
    brand: brandHtml(),
    about: fillTemplate("sim/browser/about.html", { licences }),
    dialogs: readSource("sim/browser/dialogs.html"),
    editor: readSource("sim/browser/editor/editor.html"),
    scripts:
      `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>` +
      (data.editor && !options.isServed ? `<script>${trialScript()}</script>` : "") +
      (pageScripts ??= buildScripts()),
  })
}

function buildScripts(): string {
  const loader = `var loadVm = ${vmLoaderSource()}`
  const vm = remember([version, loader], () => transformSync(loader, { minify: true }).code)
  const inject = [join(PROJECT_ROOT, "sim/browser/page-buffer.ts")]
  return `<script>${vm}</script><script>${bundleScript("sim/browser/main.ts", { inject })}</script>`
}

function dataOf(program: Program): PageData {
  const levelsBuffer = program.levelBuffers?.mazes[0]
  return {
    program: packProgram(program),
    editor: levelsBuffer === undefined ? undefined : { levelsBuffer, font: [...readFont()] },
  }
}
