// Plays a maze on a console of its own, whose only maze it is and whose saves are thrown away.
import type { Font } from "../../../tools/assets/font"
import { withBuffer } from "../../../tools/bytecode/buffers"
import { messageOf } from "../../../tools/input-error"
import { type LabelledMaze, packMazes } from "../../../tools/maze/pack-mazes"
import { orElse } from "../../../tools/or-else"
import { DesktopConsole } from "../../vm/desktop-console"
import type { SharedSaves } from "../../vm/shared-saves"
import type { VmLoader } from "../../vm/vm-host"
import { byId, onClick } from "../elements"
import { clearNotice, showNotice } from "../notices"
import { TRIAL_SCRIPT, type TrialProgram, unpackProgram } from "../programs"
import { LastGame } from "../replays/last-game"
import { saveReplay } from "../replays/page-replays"
import type { Router } from "../router"
import { loadScript } from "../usb/site-scripts"
import { codeOf, type Draft, draftOfCode, judge, nameOf } from "./draft"

/** The player's speed, sound and colours carry over. */
const OPTIONS_KEYS = ["console", "options"]
const NO_GAME = "This trial has no game to replay yet. A trial keeps none over a reload."

interface TrialParts {
  load: VmLoader
  saves: SharedSaves
  font: Font
}

export function tryOut(router: Router, draft: Draft): void {
  router.enter(`#try=${codeOf(draft)}`)
}

/** Under `play`, the first request builds the program, so it is made before Play is pressed. */
export function prepareTrials(): void {
  loadScript(TRIAL_SCRIPT).catch(() => {})
}

export function connectTrials(router: Router, parts: TrialParts): void {
  let lastGame: LastGame | undefined
  onClick("save-trial-replay", () => saveReplay(router, lastGame, NO_GAME))
  router.add("try", async (code) => {
    const draft = orElse(() => draftOfCode(code), undefined)
    const maze = draft && judge(draft, parts.font).maze
    if (!maze) return router.replace(`#maze=${code}`)
    const visit = router.visits
    const leave = (): void => void (visit === router.visits && router.leave(`#maze=${code}`))
    lastGame = undefined
    byId("leave-trial").onclick = leave
    byId("trial-name").textContent = nameOf(draft)
    router.show("trial", undefined, `Trial of ${nameOf(draft)}`)
    try {
      const trial = await bootTrial(maze, router, parts, leave)
      if (visit !== router.visits) return
      clearNotice("trial")
      lastGame = trial.lastGame
      trial.game.host.startTrial(router.page.nowMs)
      router.page.plugIn(trial.game)
    } catch (error) {
      showNotice("trial", `The trial could not start: ${messageOf(error)}.`, { isWarning: true })
      leave()
    }
  })
}

/** It shows nothing until it is sent the event that starts it. */
async function bootTrial(
  maze: LabelledMaze,
  { page }: Router,
  { load, saves }: TrialParts,
  leave: () => void,
): Promise<{ game: DesktopConsole; lastGame: LastGame }> {
  const packed = await loadScript<TrialProgram>(TRIAL_SCRIPT)
  const program = await unpackProgram(packed)
  const bytecode = withBuffer(program.bytecode, packed.levelsBuffer, packMazes([maze], 0).data)
  const options = new Map([...saves.settings].filter(([key]) => OPTIONS_KEYS.includes(key)))
  const lastGame = new LastGame(bytecode, packed.levelsBuffer, false)
  const onShared: LastGame["hear"] = (topic, shared) => {
    // The VM is in the middle of a step, and leaving runs it again.
    if (topic === "left") queueMicrotask(leave)
    lastGame.hear(topic, shared)
  }
  const game = await DesktopConsole.start({
    load,
    program: { ...program, bytecode },
    outputs: { ...page.outputs, onShared },
    saves: { load: () => options, save: () => {}, isBehind: () => false },
  })
  return { game, lastGame }
}
