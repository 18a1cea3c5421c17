import { showBusy } from "../../engine/busy"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { reviewRecords } from "../../engine/record-notices"
import type { Stage } from "../../engine/stage"
import { Escape } from "../escape"
import type { SavedEscape } from "../saved-escape"
import { welcome } from "./messages"
import { WalkScene } from "./walk"

/** The castle game's front door: the saved game, and the list of castles. */
export function openCastles(stage: Stage, saved: SavedEscape, back: Action): void {
  const reopen = (): void => openCastles(stage, saved, back)
  if (!saved.loaded) {
    saved.loaded = true
    showBusy(stage, "Loading...", async (): Promise<void> => {
      await stage.vault.load(saved)
      reviewRecords(stage, [saved], reopen)
    })
    return
  }
  const items = saved.castles.names.map((name: string, index: number): MenuItem => ({
    label: name,
    choose: (): void =>
      welcome(new WalkScene(stage, new Escape(saved.castles.load(index)), saved, false, reopen)),
  }))
  const resume = async (): Promise<void> =>
    stage.show(new WalkScene(stage, saved.restore(saved.data) as Escape, saved, true, reopen))
  if (saved.canContinue())
    items.unshift({ label: "Continue", choose: (): void => showBusy(stage, "Loading...", resume) })
  stage.show(new Menu(stage, "Castle", [], items, back))
}
