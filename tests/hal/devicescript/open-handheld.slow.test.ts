// The drivers alone, under small programs, on the real firmware and an emulated RP2040.
import { describe, expect, it } from "vitest"
import { Display } from "../../../hal/display"
import { flashWith } from "../../../sim/emulator/flash-image"
import { MemoryScreen } from "../../../sim/node/memory-handheld"
import { FONT } from "../../../src/generated/font"
import { USUAL_PALETTE } from "../../../src/generated/inks"
import { hasFirmware, imageOf, ProbedBoard, targetRunning } from "../../support/emulator"
import { expectOnGlass } from "../../support/glass"

const SPRITE_COUNT = 200

/** Opaque sprites of 4x4 pixels, all different. */
const SHEET = Buffer.concat([
  ...Array.from({ length: SPRITE_COUNT }, (_, id) => {
    const offset = 4 * SPRITE_COUNT + 16 * id
    return Buffer.from([offset & 0xff, offset >> 8, 4, 4])
  }),
  ...Array.from({ length: SPRITE_COUNT }, (_, id) =>
    Buffer.alloc(16, Buffer.from([0x11 + (id % 15), 0x11 + 16 * Math.floor(id / 15), 0, 0])),
  ),
])

/** Each press draws something of every kind. The text is both JavaScript and DeviceScript. */
const DRAW = `
  const [x, y] = [(presses * 7) % 61, (presses * 11) % 53]
  if (presses % 8 === 1) display.clear(presses % 16)
  display.fillRect(x - 5, y - 5, 1 + ((presses * 13) % 80), 1 + ((presses * 5) % 64), (presses + 3) % 16)
  await display.flush()
  for (let id = 0; id < 7; id++) display.stamp((7 * presses + id) % ${SPRITE_COUNT}, 10 * id, y)
  await display.flush()
  const side = presses % 4
  display.dot(y, x, presses % 16)
  display.dotPair(x + 2, y + 2, 3, x + [4, 2, 0, 2][side], y + [2, 4, 2, 0][side], 9)
  display.fillRect(x + 9, 63, 1, 1, 12)
  await display.flush()`

const PROGRAM = `
    import { Display } from "../hal/display"
    import { FONT } from "../src/generated/font"
    import { USUAL_PALETTE } from "../src/generated/inks"
    handheld.screen.setPalette(USUAL_PALETTE)
    const display = new Display(handheld.screen, FONT, hex\`${SHEET.toString("hex")}\`)
    async function draw(presses: number): Promise<void> {${DRAW}}
    await draw(1)
    for (let presses = 1; ; ) {
      await handheld.clock.waitUntil(handheld.clock.nowMs() + 50)
      while (handheld.buttons.nextPress()) await draw(++presses)
    }`

function boot(id, editEntryPoint) {
  return ProbedBoard.boot(targetRunning(id, PROGRAM, editEntryPoint))
}

async function expectDrawn(board, presses) {
  const screen = new MemoryScreen()
  screen.setPalette(USUAL_PALETTE)
  const draw = new (async () => {}).constructor("display", "presses", DRAW)
  const display = new Display(screen, FONT, SHEET)
  for (let press = 1; press <= presses; press++) await draw(display, press)
  expectOnGlass(board.panel, screen.frame())
  // A long stretch of emulation would starve the test runner's own messages.
  await new Promise(setImmediate)
}

/** Cuts up every large free block with small pinned ones, as the worst of fragmentation would. */
function shred({ heap, chip }) {
  // A piece must hold a call's frame, and inlining makes one of 540 bytes here.
  const [FREE, PINNED, PIECE_BYTES] = [0x01, 0x42, 600]
  const mark = (at, tag, bytes) => chip.sramView.setUint32(at, (tag << 24) | (bytes / 4), true)
  for (const block of heap.blocks()) {
    let { offset, bytes } = block
    for (; block.kind === "free" && bytes > PIECE_BYTES + 40; bytes -= PIECE_BYTES + 8) {
      mark(offset, FREE, PIECE_BYTES)
      mark(offset + PIECE_BYTES, PINNED, 8)
      offset += PIECE_BYTES + 8
      mark(offset, FREE, bytes - PIECE_BYTES - 8)
    }
  }
}

/**
 * What `sleepIsSafe` says of a firmware is not true of the RP2040's. If its tick comes just as a
 * sleep ends, it sets the next one for that same instant, and no tick ever comes again. This sets
 * it 10 µs on, as the firmware does with every other short delay, and counts how often.
 */
function mendTimer(board) {
  const [TIMER, ALARM, SHORTEST_US] = [0x40054, 0x10, 10]
  const timer = board.chip.peripherals[TIMER]
  const write = timer.writeUint32.bind(timer)
  const mend = { savedTicks: 0 }
  timer.writeUint32 = (offset, value) => {
    const nowUs = Math.floor(1000 * board.nowMs())
    const wouldBeLost = offset === ALARM && ((value - nowUs) | 0) <= 0
    if (wouldBeLost) mend.savedTicks++
    write(offset, wouldBeLost ? nowUs + SHORTEST_US : value)
  }
  return mend
}

const taps = (count) => Array(count).fill("a")

describe.skipIf(!hasFirmware)("the drivers, on the emulator", () => {
  it.each(["picopad", "sprig", "pico-lcd-0.96"])(
    "%s draws every kind of thing rightly with any flash, and stamps take bounded memory",
    async (id) => {
      const board = boot(id)
      for (const [round, missCycles] of [0, 30, 55, 100].entries()) {
        board.setTiming({ missCycles, clocksPerByte: round % 2 ? 8 : 10 })
        await expectDrawn(board.tap(...taps(8)), 9 + 8 * round)
      }
      const stamps = board.heap.fullest.filter(
        ({ kind, bytes }) => kind === "buffer" && bytes < 400,
      )
      expect(stamps.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(10_500)
    },
  )

  it("draws on when the heap has no block of a kilobyte left", async () => {
    const board = boot("picopad")
    board.onFrame = () => shred(board)
    await expectDrawn(board.tap(...taps(24)), 25)
    // The spare block is itself free at the collections that a strip brings on.
    const largest = board.heap.collections.slice(-20).map((heap) => heap.largestFreeBytes)
    expect(Math.min(...largest)).toBeLessThan(1000)
    expect(Math.max(...largest)).toBeLessThan(2200)
  })

  it.each([
    [20, 5],
    [20, 0],
    [45, 15],
    [45, 20],
    [150, 20],
  ])("a press of %i ms that bounces for %i counts once", async (holdMs, bounceMs) => {
    const board = boot("sprig")
    for (let tap = 0; tap < 30; tap++) {
      board.press("a", board.nowMs() + 0.47 * tap, holdMs, bounceMs)
      board.runFor(260)
    }
    await expectDrawn(board, 31)
  })

  it("with sleepIsSafe, waits by sleeping and leaves the bus at rest", async () => {
    const target = targetRunning("sprig", PROGRAM, (source) =>
      source.replace("openHandheld({", "openHandheld({ sleepIsSafe: true,"),
    )
    const board = new ProbedBoard(target, flashWith(imageOf(target)))
    const mend = mendTimer(board)
    board.untilTitle()
    // Which sleep meets a tick depends on every cycle before it, so this tries many speeds of flash.
    for (let presses = 2; presses <= 60; presses++) {
      board.setTiming({ missCycles: 30 + presses })
      board.press("a", board.nowMs(), 30)
      board.runFor(300)
      await expectDrawn(board, presses)
    }
    expect(mend.savedTicks).toBeGreaterThan(0)
    let transfers = 0
    board.wire.onTransferStart = () => transfers++
    board.runFor(200)
    expect(transfers).toBe(0)
  })

  it("refuses a scale of 4", () => {
    const target = targetRunning("picopad", "", (source) => source.replace("scale: 3", "scale: 4"))
    const [board, log] = [new ProbedBoard(target, flashWith(imageOf(target))), []]
    board.onLog = (line) => log.push(line)
    expect(() => board.runFor(2000)).toThrow("panic")
    expect(log.join("\n")).toContain("scale is 4; need 1, 2 or 3")
  })
})
