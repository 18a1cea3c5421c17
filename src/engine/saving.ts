// What the player sees of saving.
import { showBusy } from "./busy"
import { type Action, Menu, showNotice } from "./menu"
import type { Stage } from "./stage"

/** Goes on, first telling the player if storage has failed and they do not know yet. */
export function reportFailure(stage: Stage, next: Action): void {
  const vault = stage.vault
  if (vault.hasFailed && !vault.failureShown) showNotSaved(stage, next)
  else next()
}

/** There is one slot for a saved game, so this asks first if it holds another. */
export function saveAndQuit(
  stage: Stage,
  replacesAnother: boolean,
  save: () => Promise<boolean>,
  quit: Action,
  beforeAbandoning?: () => Promise<void>,
): void {
  const current = stage.scene
  const proceed = (): void => showSaving(stage, save, quit)
  const abandon = async (): Promise<void> => {
    if (beforeAbandoning) await beforeAbandoning()
    quit()
  }
  const items = [
    { label: "Replace it", choose: proceed },
    { label: "Quit, don't save", choose: abandon },
  ]
  if (!replacesAnother) proceed()
  else
    stage.show(
      new Menu(stage, "Save", ["Another game is", "already saved."], items, (): void =>
        stage.show(current),
      ),
    )
}

/** Shows that a save is under way, so that nobody switches off, and then whether it failed. */
export function showSaving(stage: Stage, save: () => Promise<boolean>, next: Action): void {
  showBusy(stage, "Saving...", async (): Promise<void> => {
    if (await save()) next()
    else showNotSaved(stage, next)
  })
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
