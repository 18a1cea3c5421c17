import "../../tools/hex"
import { bytesOfBase64 } from "../../tools/saves/bytes"
import type { PageData } from "../publish/page-html"
import { DesktopConsole } from "../vm/desktop-console"
import type { VmLoader } from "../vm/vm-host"
import { EditorView } from "./editor/editor-view"
import { byId, showFault } from "./elements"
import { clearNotice, showNotice } from "./notices"
import { PageConsole } from "./page-console"
import { connectSavesTools, openSaves } from "./page-saves"
import { connectTools } from "./page-tools"

declare const loadVm: VmLoader

async function main(): Promise<void> {
  const data: PageData = JSON.parse(byId("data").textContent!)
  const page = new PageConsole()
  if (data.liveBuild !== undefined) followBuilds(data.liveBuild)
  if (!data.program) return showFault(`The game does not compile.\n\n${data.error}`)

  const program = { bytecode: bytesOfBase64(data.program.bytecode), lines: data.program.lines }
  const saves = openSaves(data.restore)
  const parts = { load: loadVm, program, saves, outputs: page.outputs }
  const game = await DesktopConsole.start(parts)
  page.plugIn(game)
  connectTools(page)
  connectSavesTools(saves, game)
  if (data.consolesUrl)
    Object.assign(byId("to-consoles"), { href: data.consolesUrl, hidden: false })
  const editor = data.editor && new EditorView(page, game, parts, data.editor)
  if (data.consolesUrl) editor?.offerToSend()
  page.screen.fit()
}

function followBuilds(shownBuild: string): void {
  const builds = new EventSource("builds")
  builds.addEventListener("building", () => showNotice("build", "Rebuilding..."))
  builds.onmessage = ({ data }) => (data === shownBuild ? clearNotice("build") : location.reload())
}

main()
  .catch((error: unknown) => showFault(`The simulator could not start.\n\n${String(error)}`))
  .finally(() => document.body.toggleAttribute("data-started"))
