// Drawing calls take any number and any character, and give the same pixels everywhere.
import { describe, expect, it } from "vitest"
import { Button } from "../../hal/buttons"
import { Display } from "../../hal/display"
import { MemoryScreen } from "../../sim/node/memory-handheld"
import { inkAt } from "../../sim/picture"
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { VmHost } from "../../sim/vm/vm-host"
import { digitCount, minutesAndSeconds } from "../../src/engine/text"
import { FONT } from "../../src/generated/font"
import { Sprite, SPRITES } from "../../src/generated/snake-assets"
import { readFont } from "../../tools/assets/font"
import { fitToFont } from "../../tools/assets/typeset"
import { buildProgram } from "../../tools/build-program"
import { readManifest } from "../../tools/manifest"
import { hasFirmware, ProbedBoard, targetRunning } from "../support/emulator"
import { expectOnGlass } from "../support/glass"
import { WildDrawing } from "../support/wild-drawing"

const SEED = 19
const VM_STEPS = 1500
const BOARD_STEPS = 120
/** Twice what a whole screen takes. */
const LONGEST_FRAME_MS = 150

const PROGRAM = `
  import { WildDrawing } from "../tests/support/wild-drawing"
  const drawing = new WildDrawing(handheld.screen, ${SEED})
  await drawing.step()
  for (;;) {
    await handheld.clock.waitUntil(handheld.clock.nowMs() + 50)
    while (handheld.buttons.nextPress()) await drawing.step()
  }`

const hexOf = (bytes) => Buffer.from(bytes).toString("hex")

async function* framesOnNode(count) {
  const screen = new MemoryScreen()
  const drawing = new WildDrawing(screen, SEED)
  for (let step = 0; step < count; step++) {
    await drawing.step()
    expect(hexOf(screen.frame().inks), `glass at step ${step}`).toBe(hexOf(screen.canvas.bytes))
    yield [step, screen.frame()]
    // A long stretch of emulation would starve the test runner's own messages.
    await new Promise(setImmediate)
  }
}

/** The glass after `method(...args)` on a blank screen. */
async function drawn(method, ...args) {
  const display = new Display(new MemoryScreen(), FONT, SPRITES)
  display[method](...args)
  await display.flush()
  return display.screen.frame()
}

/** Left, top, width and height of what is not blank. */
function boundsOf(frame) {
  const lit = Array.from({ length: 80 * 64 }, (_, at) => [at % 80, Math.floor(at / 80)]).filter(
    ([x, y]) => inkAt(frame, x, y),
  )
  if (!lit.length) return "nothing"
  const [xs, ys] = [0, 1].map((axis) => lit.map((point) => point[axis]))
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top]
}

describe("a drawing call", () => {
  it.each([
    ["fillRect", [79.5, 20, 4, 4, 1], [79, 20, 1, 4]],
    ["fillRect", [3.25, 20, 4, 4, 1], [3, 20, 4, 4]],
    ["fillRect", [70, 60, Infinity, 2 ** 31, 1], [70, 60, 10, 4]],
    ["fillRect", [-1e6, 5, 1e6 + 3, 1.9, 1], [0, 5, 3, 1]],
    ["fillRect", [2 ** 32 + 5, 5, 4, 4, 1], "nothing"],
    ["fillRect", [Infinity, 5, 4, 4, 1], "nothing"],
    ["fillRect", [NaN, 5, 4, 4, 1], "nothing"],
    ["fillRect", [5, 5, NaN, 4, 1], "nothing"],
    ["fillRect", [9, 9, -4, -4, 1], "nothing"],
    ["drawRect", [1.5, 1.5, 3.5, 3.5, 1], [1, 1, 3, 3]],
    ["drawRect", [9, 9, 0.5, 4, 1], "nothing"],
    ["dot", [79, -1, 1], [79, 0, 1, 1]],
    ["sprite", [-1, 5, 5], "nothing"],
    ["sprite", [9999, 5, 5], "nothing"],
    ["stamp", [NaN, 5, 5], "nothing"],
    ["digits", [8, Infinity, 0, 5, 1], [0, 5, 79, 5]],
    ["text", ["A", 2 ** 32, 5, 1], "nothing"],
  ])("%s of %o covers %o", async (method, args, bounds) => {
    expect(boundsOf(await drawn(method, ...args))).toEqual(bounds)
  })

  it.each([
    [
      ["sprite", Sprite.Crown + 0.5, 30.5, 20.75],
      ["sprite", Sprite.Crown, 30, 20],
    ],
    [
      ["stamp", Sprite.Apple, 78.5, -1.5],
      ["sprite", Sprite.Apple, 78, -1],
    ],
    [
      ["text", "Hi", -0.5, 1.5, 0x73],
      ["text", "Hi", 0, 1, 3],
    ],
    [
      ["digits", 42.9, 3.5, 5.5, 1.5, -1],
      ["text", "042", 5, 1, 15],
    ],
    [
      ["digits", 2147483647, 10, 5, 5, 1],
      ["text", "2147483647", 5, 5, 1],
    ],
    [
      ["digits", -7, 2, 5, 5, 1],
      ["text", "00", 5, 5, 1],
    ],
  ])("%o looks like %o", async (wild, plain) => {
    const frame = await drawn(...wild)
    expect(boundsOf(frame)).not.toBe("nothing")
    expect(frame).toEqual(await drawn(...plain))
  })

  it("has helpers that take any number too", () => {
    expect([61.9, -1, NaN].map(minutesAndSeconds)).toEqual(["1:01", "0:00", "0:00"])
    expect([9.5, 1e12, Infinity, NaN].map(digitCount)).toEqual([1, 13, 20, 1])
  })
})

describe("a character outside the font", () => {
  it.each([
    ["œuf", "oeuf"],
    ["It’s “5 €”…", 'It\'s "5 EUR"...'],
    ["Straße ñ", "Strasse n"],
    ["a😀b", "a?b"],
    ["ЖĀŁ", "???"],
    ["a\tb\u00a0c", "a b c"],
  ])("in %o is shown as %o", async (text, shown) => {
    expect(await drawn("text", text, 1, 9, 1)).toEqual(await drawn("text", shown, 1, 9, 1))
    const display = new Display(new MemoryScreen(), FONT, SPRITES)
    expect(display.textWidth(text)).toBe(display.textWidth(shown))
  })

  it("is never shown as another letter", () => {
    const [display, font] = [new Display(new MemoryScreen(), FONT, SPRITES), readFont()]
    const pixelsOf = (text) => {
      display.canvas.bytes.fill(0)
      display.text(text, 0, 2, 1)
      return hexOf(display.canvas.bytes.subarray(0, 16 * 32))
    }
    const unknown = pixelsOf("?")
    const wrong = Array.from({ length: 0xd800 - 0x90 }, (_, at) => String.fromCharCode(0x90 + at))
      .filter((character) => pixelsOf(character) !== unknown)
      .filter((character) => pixelsOf(character) !== pixelsOf(fitToFont(character, font, () => {})))
    expect(wrong).toEqual([])
  })
})

describe("seeded calls with any numbers give Node's pixels", () => {
  it.each([true, false])("on the VM, optimised: %s", async (optimize) => {
    const target = readManifest().simulator
    const source = `
      import { openSimulator } from "../hal/devicescript/simulator-port"
      const handheld = await openSimulator()
      ${PROGRAM}`
    const sources = { ...target.sources, [target.entry]: source }
    const glass = new MemoryScreen()
    const host = await VmHost.start(
      vmLoaderOnNode(),
      buildProgram({ ...target, sources }, { optimize }),
      {
        onFrame({ inks }, damage) {
          glass.canvas.bytes.set(inks)
          glass.show(Buffer.from(damage), damage.length)
        },
      },
    )
    host.advance(2000)
    for await (const [step, frame] of framesOnNode(VM_STEPS)) {
      if (step) host.tap(Button.A)
      host.advance(100)
      expect(host.crash).toBeUndefined()
      expect(hexOf(host.frame.inks), `canvas at step ${step}`).toBe(hexOf(frame.inks))
      expect(hexOf(glass.frame().inks), `glass at step ${step}`).toBe(hexOf(frame.inks))
    }
  })

  it.skipIf(!hasFirmware).each(["picopad", "pico-retrogaming"])(
    "on the glass of %s",
    async (id) => {
      const board = ProbedBoard.boot(targetRunning(id, PROGRAM))
      const firstFrame = board.frames.length
      for await (const [step, frame] of framesOnNode(BOARD_STEPS)) {
        if (step) {
          board.press("a", board.nowMs(), 30)
          board.runFrames(1)
          board.runFor(60)
        }
        expectOnGlass(board.panel, frame)
      }
      const slowestMs = Math.max(...board.frames.slice(firstFrame).map(({ ms }) => ms))
      expect(slowestMs).toBeLessThan(LONGEST_FRAME_MS)
    },
  )
})
