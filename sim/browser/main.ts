import "../../tools/hex"
import "./no-eval"
import type { PageData } from "../publish/page-html"
import { DesktopConsole } from "../vm/desktop-console"
import type { VmLoader } from "../vm/vm-host"
import { connectMazes } from "./editor/mazes"
import { byId, showFault } from "./elements"
import { clearNotice, showNotice } from "./notices"
import { learnColors } from "./page-colors"
import { PageConsole } from "./page-console"
import { connectSavesTools, openSaves } from "./page-saves"
import { connectTools } from "./page-tools"
import { unpackProgram } from "./programs"
import { LastGame } from "./replays/last-game"
import { connectReplays } from "./replays/page-replays"
import { Router } from "./router"
import { PageSettings } from "./settings/page-settings"

declare const loadVm: VmLoader

async function main(): Promise<void> {
  const data: PageData = JSON.parse(byId("data").textContent!)
  document.body.classList.toggle("lacks-snake", !data.editor)
  const settings = new PageSettings()
  const page = new PageConsole(settings)
  if (data.liveBuild !== undefined) followBuilds(data.liveBuild)
  if (!data.program)
    return showFault(`${data.errorHeading ?? "The game does not compile."}\n\n${data.error}`)

  const program = await unpackProgram(data.program)
  const saves = openSaves(data.restore)
  const lastGame = new LastGame(program.bytecode, data.editor?.levelsBuffer)
  const outputs = { ...page.outputs, onShared: lastGame.hear }
  const game = await DesktopConsole.start({ load: loadVm, program, saves, outputs })
  const router = new Router(page, game, () => learnColors(saves.settings))
  connectTools(page, settings)
  connectSavesTools(saves, game)
  connectReplays(router, lastGame)
  if (data.consolesUrl) {
    for (const link of document.querySelectorAll(".to-consoles"))
      Object.assign(link, { href: data.consolesUrl, hidden: false })
  }
  const { editor, consolesUrl } = data
  if (editor) connectMazes(router, { load: loadVm, saves, editor, isSite: Boolean(consolesUrl) })
  await router.follow()
}

function followBuilds(shownBuild: string): void {
  const builds = new EventSource("builds")
  builds.addEventListener("building", () => showNotice("build", "Rebuilding..."))
  builds.onmessage = ({ data }) => (data === shownBuild ? clearNotice("build") : location.reload())
}

main()
  .catch((error: unknown) => showFault(`The simulator could not start.\n\n${String(error)}`))
  .finally(() => document.body.toggleAttribute("data-started"))
