import { cycle, Menu, type MenuItem } from "../../engine/menu"
import { reportFailure } from "../../engine/record-notices"
import { SAFE_PALETTE, USUAL_PALETTE } from "../../generated/art"
import { MAX_SPEED } from "../rules/rules"
import type { SnakeApp } from "./snake-app"

/** Makes the sound and the palette follow the options. */
export function applyOptions(app: SnakeApp): void {
  const options = app.profile.options
  app.stage.jukebox.enabled = options.sound
  app.stage.display.screen.setPalette(options.safeColors ? SAFE_PALETTE : USUAL_PALETTE)
}

export function showOptions(app: SnakeApp): void {
  const options = app.profile.options
  const item = (label: string, value: () => string, change: (step: number) => void): MenuItem => ({
    label: label,
    value: value,
    choose: (step: number): void => {
      change(step)
      applyOptions(app)
    },
  })
  // Once, rather than at each step of a held button.
  const leave = async (): Promise<void> => {
    await app.profile.saveOptions()
    reportFailure(app.stage, app.showMenu)
  }
  const items = [
    item(
      "Speed",
      (): string => `${options.speed}`,
      (step: number): void => {
        options.speed = cycle(options.speed, step, 1, MAX_SPEED)
      },
    ),
    item(
      "Edges",
      (): string => (options.wraps ? "Wrap" : "Walls"),
      (): void => {
        options.wraps = !options.wraps
      },
    ),
    item(
      "Assist",
      (): string => (options.assist ? "On" : "Off"),
      (): void => {
        options.assist = !options.assist
      },
    ),
    item(
      "Sound",
      (): string => (options.sound ? "On" : "Off"),
      (): void => {
        options.sound = !options.sound
      },
    ),
    // The inks of this screen are the same in both palettes, so it needs no repaint.
    item(
      "Colour-blind",
      (): string => (options.safeColors ? "On" : "Off"),
      (): void => {
        options.safeColors = !options.safeColors
      },
    ),
  ]
  app.stage.show(new Menu(app.stage, "Options", [], items, leave))
}
