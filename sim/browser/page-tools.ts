import { formatReplay, sharedReplay } from "../replay/replay"
import { download, onClick, showStatus } from "./elements"
import type { PageConsole } from "./page-console"

export function connectTools(page: PageConsole): void {
  onClick("save-screenshot", () => page.screen.saveScreenshot())
  onClick("save-replay", () => {
    if (!page.game) return
    page.game.suspend()
    const replay = sharedReplay(page.game.host.shared)
    if (replay === "no game yet") return showStatus("Play a game of Snake first.")
    if (replay === "too long") return showStatus("That game outgrew the recording.")
    const file = new Blob([formatReplay(replay)], { type: "application/json" })
    download("ouroboros.replay.json", file)
  })
  // After a click on a tool, Enter and Space belong to the game again.
  addEventListener("click", (event) => {
    if (event.detail > 0 && (event.target as Element).closest("nav, aside, details"))
      (document.activeElement as HTMLElement | null)?.blur()
  })
}
