// A static site: the page, and for each console its images and its own steps. Every address in it
// is relative, so it works under any path of any host.
import type { Program } from "../../tools/compiler/compile"
import type { BoardTarget } from "../../tools/manifest"
import { bundleScript, escapeHtml, fillTemplate, readSource, styleOf } from "./html"
import { pageHtml } from "./page-html"

export const [GAME_PAGE, CONSOLES_PAGE] = ["index.html", "consoles.html"]

export function imageName({ id }: BoardTarget, isUpdate: boolean): string {
  return `ouroboros-${id}${isUpdate ? "-update" : ""}.uf2`
}

/** The two pages, by their names. */
export function sitePages(game: Program, boards: BoardTarget[]): Record<string, string> {
  const links = boards.map(
    ({ id, name }) => `<a class="button" href="#${escapeHtml(id)}">${escapeHtml(name)}</a>`,
  )
  const options = boards.map(
    ({ id, name }) => `<option value="${escapeHtml(id)}">${escapeHtml(name)}</option>`,
  )
  return {
    [GAME_PAGE]: pageHtml(game, { consolesUrl: CONSOLES_PAGE }),
    [CONSOLES_PAGE]: fillTemplate("sim/publish/consoles.html", {
      style: styleOf("sim/browser/page.css", "sim/publish/consoles.css"),
      links: links.join("\n"),
      options: options.join("\n"),
      script: `<script>${bundleScript("sim/browser/usb/consoles-page.ts")}</script>`,
      consoles: boards.map(sectionOf).join("\n"),
      licences: escapeHtml(`${readSource("LICENSE")}\n${readSource("sim/publish/notices.txt")}`),
    }),
  }
}

function sectionOf(board: BoardTarget): string {
  const { bootloader, restore = "" } = board.flashing
  const [install, update] = [false, true].map((isUpdate) => escapeHtml(imageName(board, isUpdate)))
  return `<section id="${escapeHtml(board.id)}">
  <h2>${escapeHtml(board.name)}</h2>
  <ol>
    <li><a class="button main" href="${install}" download>Download ${install}</a></li>
    <li>${escapeHtml(bootloader)}</li>
    <li>Copy the file to the RPI-RP2 drive that appears. The game starts by itself.</li>
  </ol>
  <p>${escapeHtml(restore)}</p>
  <p>If it has Ouroboros already, take <a href="${update}" download>${update}</a>
    instead: it keeps your scores, which the full file erases.</p>
</section>`
}
