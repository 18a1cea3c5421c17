import type { Cartridge } from "../engine/cartridge"
import { type Action, cycle, type MenuItem, openMenu, toggle } from "../engine/menu"
import type { LiveRecord } from "../engine/saved-record"
import { reportFailure } from "../engine/saving"
import type { Stage } from "../engine/stage"
import { type ConsoleOptions, TOP_LEVEL } from "./options"
import { batterySign } from "./power"

/** Each write wears the flash, so it waits this long after a press for another. */
export const STORE_AFTER_MS = 600

/** The options of `games`, then the console's. */
export function showOptions(
  stage: Stage,
  record: LiveRecord<ConsoleOptions>,
  games: Cartridge[],
  back: Action,
): void {
  const items: MenuItem[] = []
  for (const game of games) if (game.options) for (const item of game.options()) items.push(item)
  addConsoleItems(stage, record.value, items)
  let isChanged = false
  const store = async (): Promise<void> => {
    if (!isChanged) return
    isChanged = false
    for (const game of games) if (game.saveOptions) await game.saveOptions()
    await stage.vault.saveValue(record, record.value)
  }
  const leave = async (): Promise<void> => {
    await store()
    reportFailure(stage, back)
  }
  const menu = openMenu(stage, "Options" + batterySign(stage.handheld), [], items, leave)
  menu.showsHints = true
  menu.tickMs = STORE_AFTER_MS / 3
  menu.suspend = store
  menu.onChoose = (): boolean => (isChanged = true)
  menu.background = async (): Promise<boolean> => {
    if (stage.clock.nowMs() - stage.usedAtMs >= STORE_AFTER_MS) await store()
    return false
  }
}

function addConsoleItems(stage: Stage, options: ConsoleOptions, items: MenuItem[]): void {
  const flipSound = (): void => {
    options.sound = !options.sound
    options.apply(stage)
  }
  const flipColors = (): void => {
    options.safeColors = !options.safeColors
    options.apply(stage)
    stage.show(stage.scene)
  }
  items.push(toggle("Sound", (): boolean => options.sound, flipSound, "Tunes and effects"))
  if (stage.handheld.hasVolume) {
    const changeVolume = (step: number): void => {
      options.volume = cycle(options.volume, step, 1, TOP_LEVEL)
      options.apply(stage)
    }
    items.push({
      label: "Volume",
      value: (): string => `${options.volume}`,
      choose: changeVolume,
      hint: "1 is soft, 5 is loud",
    })
  }
  if (stage.handheld.screen.dims) {
    const changeBrightness = (step: number): void => {
      options.brightness = cycle(options.brightness, step, 1, TOP_LEVEL)
      options.apply(stage)
    }
    items.push({
      label: "Brightness",
      value: (): string => `${options.brightness}`,
      choose: changeBrightness,
      hint: "Less saves power",
    })
  }
  items.push(
    toggle("Colour-blind", (): boolean => options.safeColors, flipColors, "No red on green"),
  )
}
