// A static site: the page, and for each console its images and its own steps. Every address in it
// is relative, so it works under any path of any host.
import type { Program } from "../../tools/compiler/compile"
import { ADVICE, COPY_SAVES_COMMAND } from "../../tools/image/advice"
import type { BoardTarget } from "../../tools/manifest"
import { brandHtml, headHtml } from "./brand"
import { drawingOf } from "./console-drawings"
import { bundleScript } from "./bundle-script"
import { escapeHtml, fillTemplate, readSource, styleOf } from "./html"
import { pageHtml } from "./page-html"
import { sampleFrame } from "./site-pictures"

export const [GAME_PAGE, CONSOLES_PAGE] = ["index.html", "consoles.html"]
export const PREVIEW_PICTURE = "ouroboros-preview.png"

const TITLE = "Ouroboros for your console"
const DESCRIPTION = "Pick your RP2040 handheld, download one file, and copy it to the console."

export function imageName({ id }: BoardTarget, isUpdate: boolean): string {
  return `ouroboros-${id}${isUpdate ? "-update" : ""}.uf2`
}

/** The two pages, by their names. `siteUrl` ends in "/": most link previews need a whole address. */
export function sitePages(
  game: Program,
  boards: BoardTarget[],
  siteUrl: string = "",
): Record<string, string> {
  const previewUrl = siteUrl + PREVIEW_PICTURE
  const frame = sampleFrame()
  const drawings = boards.map((board) => drawingOf(board, frame))
  const options = boards.map(
    ({ id, name }) => `<option value="${escapeHtml(id)}">${escapeHtml(name)}</option>`,
  )
  const styles = styleOf("sim/browser/page.css", "sim/publish/consoles.css")
  return {
    [GAME_PAGE]: pageHtml(game, { consolesUrl: CONSOLES_PAGE, previewUrl }),
    [CONSOLES_PAGE]: fillTemplate("sim/publish/consoles.html", {
      ...escaped({ ...ADVICE, copySaves: COPY_SAVES_COMMAND }),
      head: headHtml(TITLE, DESCRIPTION, previewUrl) + styles,
      brand: brandHtml(),
      links: boards.map((board, at) => linkOf(board, drawings[at])).join("\n"),
      options: options.join("\n"),
      script: `<script>${bundleScript("sim/browser/usb/consoles-page.ts")}</script>`,
      consoles: boards.map((board, at) => sectionOf(board, drawings[at])).join("\n"),
      licences: escapeHtml(`${readSource("LICENSE")}\n${readSource("sim/publish/notices.txt")}`),
    }),
  }
}

function linkOf(target: BoardTarget, drawing: string): string {
  const { id, name, facts } = escaped({ id: target.id, name: target.name, facts: factsOf(target) })
  return `<a href="#${id}">${drawing}<strong>${name}</strong><small>${facts}</small></a>`
}

function sectionOf(target: BoardTarget, drawing: string): string {
  const { id, name, flashing } = target
  const [install, update] = [false, true].map((isUpdate) => imageName(target, isUpdate))
  const words = { note: "", restore: "", ...flashing, id, name, install, update }
  return fillTemplate("sim/publish/console-steps.html", {
    ...escaped({ ...ADVICE, ...words, facts: factsOf(target) }),
    drawing,
  })
}

function factsOf({ board }: BoardTarget): string {
  const { panel, isOled, buzzer, secondButtons } = board
  const screen = `${panel.width}×${panel.height}${isOled ? " OLED" : ""}`
  const sound = buzzer === undefined ? "no sound" : "sound"
  return [screen, sound, secondButtons ? "two players" : []].flat().join(" · ")
}

function escaped(texts: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, escapeHtml(text)]))
}
