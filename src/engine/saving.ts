// What the player sees of saving.
import { showBusy } from "./busy"
import { type Action, showNotice } from "./menu"
import type { Stage } from "./stage"

/** Goes on, first telling the player if storage has failed and they do not know yet. */
export function reportFailure(stage: Stage, next: Action): void {
  const vault = stage.vault
  if (vault.hasFailed && !vault.failureShown) showNotSaved(stage, next)
  else next()
}

/** Shows that a save is under way, so that nobody switches off, and then whether it failed. */
export function showSaving(stage: Stage, save: () => Promise<boolean>, next: Action): void {
  showBusy(stage, "Saving...", async (): Promise<void> => {
    if (await save()) next()
    else showNotSaved(stage, next)
  })
}

/** For a game of your own whose save has lost its level. */
export function showSaveIsKept(stage: Stage, heading: string, next: Action): void {
  showNotice(stage, heading, ["It is not on this", "console. The save", "is kept for it."], next)
}

function showNotSaved(stage: Stage, next: Action): void {
  stage.vault.failureShown = stage.vault.hasFailed
  showNotice(
    stage,
    "Cannot save",
    ["You can play on.", "Scores and games", "last until the", "power goes off."],
    next,
  )
}
