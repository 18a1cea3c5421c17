// A board's own entry point and drivers, on Node, against the strict model of its panel.
import { build } from "esbuild"
import { expect } from "vitest"
import { Display } from "../../hal/display"
import { wiringOf } from "../../sim/panel/wiring-of-board"
import { SPRITES, USUAL_PALETTE } from "../../src/generated/art"
import { FONT } from "../../src/generated/font"
import { FITTINGS_PATH } from "../../tools/boards/entry-point"
import { PROJECT_ROOT } from "../../tools/folders"
import { readManifest } from "../../tools/manifest"
import * as firmware from "./fake-devicescript"
import { expectOnGlass } from "./glass"

const AsyncFunction = (async () => {}).constructor
const programs = new WeakMap()

/** The entry point as one function, so that each call of it starts the drivers afresh. */
async function programOf({ entry, sources }) {
  const standIns = [
    [/^@devicescript\//, `export const { ${Object.keys(firmware)} } = given.firmware`],
    [/\/src\/games$/, "export const { runGames } = given"],
    [/\/fittings$/, sources[FITTINGS_PATH]],
  ]
  const setup = (bundler) =>
    standIns.forEach(([filter, contents], index) => {
      const namespace = `stand-in-${index}`
      bundler.onResolve({ filter }, () => ({ path: namespace, namespace }))
      bundler.onLoad({ filter: /./, namespace }, () => ({ contents, loader: "ts" }))
    })
  const { outputFiles } = await build({
    stdin: { contents: sources[entry], resolveDir: `${PROJECT_ROOT}boards`, loader: "ts" },
    plugins: [{ name: "stand-ins", setup }],
    // The firmware lacks `sleep` on purpose, which would be warned of.
    ...{ bundle: true, format: "esm", write: false, logLevel: "error" },
  })
  return new AsyncFunction("given", `"use strict"\n${outputFiles[0].text}`)
}

/** Runs the entry point up to where it would start the games. */
export async function openBoard(target) {
  if (!programs.has(target)) programs.set(target, await programOf(target))
  const { hardware, powerOn } = firmware
  let handheld
  powerOn(wiringOf(target))
  await programs.get(target)({ firmware, runGames: async (opened) => (handheld = opened) })
  const { screen, clock, buttons } = handheld
  let palette
  const display = new Display(screen, FONT, SPRITES)
  // A game's ground may set two of the colours.
  const setOnBoard = screen.setPalette
  screen.setPalette = (colors) => setOnBoard((palette = colors))
  const setPalette = (colors) => display.usePalette(colors)
  setPalette(USUAL_PALETTE)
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

export const shipped = (id) => readManifest().boards.find((board) => board.id === id)

export function takePresses(buttons) {
  const presses = []
  while (buttons.queue) presses.push(buttons.nextPress())
  return presses
}
