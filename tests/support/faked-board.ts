// A board's own entry point and drivers, on Node, against the strict model of its panel.
import { expect, vi } from "vitest"
import { Display } from "../../hal/display"
import { wiringOf } from "../../sim/panel/wiring-of-board"
import { SPRITES, USUAL_PALETTE } from "../../src/generated/art"
import { FONT } from "../../src/generated/font"
import { FITTINGS_PATH } from "../../tools/boards/entry-point"
import { writeWhole } from "../../tools/files"
import { PROJECT_ROOT } from "../../tools/folders"
import { expectOnGlass } from "./glass"

/** Runs the entry point up to where it would start the games. */
export async function openBoard(target) {
  let handheld
  // This ignored folder lies beside boards/, so the entry point's imports hold.
  const importSource = (name, source) => {
    const path = `${PROJECT_ROOT}.devicescript/${target.id}-${name}.ts`
    writeWhole(path, source)
    return import(/* @vite-ignore */ path)
  }
  vi.resetModules()
  const fittings = await importSource("fittings", target.sources[FITTINGS_PATH])
  vi.doMock("../../hal/devicescript/fittings", () => fittings)
  vi.doMock("../../src/games", () => ({ runGames: async (opened) => (handheld = opened) }))
  const { hardware, powerOn } = await import("./fake-devicescript")
  powerOn(wiringOf(target))
  await importSource("entry", target.sources[target.entry])
  const { screen, clock, buttons } = handheld
  let palette
  const setPalette = (colors) => screen.setPalette((palette = colors))
  setPalette(USUAL_PALETTE)
  const display = new Display(screen, FONT, SPRITES)
  const flush = async () => {
    const before = hardware.panel.bytesReceived
    await display.flush()
    return hardware.panel.bytesReceived - before
  }
  const checkGlass = () => {
    expect(hardware.panel.faults).toEqual([])
    expectOnGlass(hardware.panel, { inks: screen.canvas.bytes, palette })
  }
  return { hardware, handheld, display, clock, buttons, flush, checkGlass, setPalette }
}
