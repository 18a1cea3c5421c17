// The tools that save a replay, and that open one.
import { MODES } from "../../headless/modes"
import { parseReplay } from "../../replay/parse-replay"
import { MAX_REPLAY_BYTES } from "../../replay/replay-schema"
import { messageOf } from "../../../tools/input-error"
import { byId, download, onClick, onFileChosen, showStatus } from "../elements"
import { showNotice } from "../notices"
import { type Router, VIEW_NOTICE } from "../router"
import { type LastGame, TOO_LONG } from "./last-game"
import { ReplayViewer } from "./replay-viewer"

const NO_GAME = "There is no game to replay. Play a game of Snake first."

export function connectReplays(router: Router, lastGame: LastGame): void {
  let viewer: ReplayViewer | undefined
  const close = (): void => router.leave("#")
  const watch = (name: string, text: string): void => {
    const warnings: string[] = []
    const replay = parseReplay(name, text, MODES, (warning) => warnings.push(`${warning}.`))
    viewer = new ReplayViewer(replay, router.page.outputs, close)
    byId("replay-name").textContent = name
    router.enter("#replay")
    if (!viewer.endsAsRecorded) warnings.unshift(`${name}: the outcome differs from the recording.`)
    if (warnings.length) showNotice(VIEW_NOTICE, warnings.join(" "), { isWarning: true })
  }
  const refuse = (cause: string): void =>
    showNotice(VIEW_NOTICE, `That replay was not opened. ${cause}.`, { isWarning: true })

  router.add("replay", () => {
    // A reload forgets the file.
    if (!viewer) return router.replace("#")
    router.show("replay", viewer, "Replay")
    viewer.seek(0)
  })
  onClick("close-replay", close)
  onClick("save-replay", () => saveReplay(router, lastGame, NO_GAME))
  onClick("watch-replay", () => {
    const text = textOrExcuse(router, lastGame, NO_GAME)
    try {
      if (text) watch("your last game", text)
    } catch (error) {
      refuse(messageOf(error))
    }
  })
  const file = { accept: ".json,application/json", maxBytes: MAX_REPLAY_BYTES }
  onFileChosen("open-replay", watch, refuse, file)
}

/** `excuse` is what to say if there has been no game. */
export function saveReplay(router: Router, game: LastGame | undefined, excuse: string): void {
  const text = textOrExcuse(router, game, excuse)
  if (text) download("ouroboros.replay.json", new Blob([text], { type: "application/json" }))
}

function textOrExcuse(router: Router, game: LastGame | undefined, excuse: string): string {
  router.page.suspend()
  const text = game?.text()
  if (!text) showStatus(text === TOO_LONG ? "That game outgrew the recording." : excuse)
  return text ?? ""
}
