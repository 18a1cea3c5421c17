// The real firmware on the emulated RP2040, with a probe on its SPI bus.
import { readBootrom } from "../../sim/emulator/bootrom"
import { EmulatedBoard } from "../../sim/emulator/emulated-board"
import { flashWith } from "../../sim/emulator/flash-image"
import { HeapGauge } from "../../sim/emulator/heap-gauge"
import { wiringOf } from "../../sim/panel/wiring-of-board"
import { MAZES } from "../../src/generated/mazes"
import { Status } from "../../src/snake/rules/game"
import { loadGame, saveGame } from "../../src/snake/rules/games"
import { buildProgram } from "../../tools/build-program"
import { bundle } from "../../tools/image/bundle"
import { readFirmware } from "../../tools/image/firmware"
import { parseUf2 } from "../../tools/image/uf2"
import { readManifest } from "../../tools/manifest"

const FIRMWARE = process.env.OUROBOROS_FIRMWARE
export const BOOTROM = process.env.OUROBOROS_BOOTROM
export const hasFirmware = Boolean(FIRMWARE && BOOTROM)

/** By Button. */
const BUTTON_NAME = ["", "up", "right", "down", "left", "a", "b"]
/** A span that sends this much has repainted most of the screen, even at 2x. */
export const REPAINT_BYTES = 25_000
const COUNTDOWN_UNDER_WAY_MS = 500

/** Wherever this file takes a board's id, a target from `targetOfBoard` does as well. */
const targetOf = (id) => (id.entry ? id : readManifest().boards.find((board) => board.id === id))

export function imageOf(id, { own = {}, ...options } = {}) {
  return imageOfBytecode(buildProgram(targetOf(id), own).bytecode, options)
}

export function imageOfBytecode(bytecode, options = {}) {
  return parseUf2("image", bundle(readFirmware(FIRMWARE), bytecode, options))
}

/**
 * A board that lists its busy spans. The game waits by clocking idle bytes out, so a span runs
 * from the end of one idle transfer to the start of the next.
 */
export class ProbedBoard extends EmulatedBoard {
  /** Only those spans that sent something to the panel. */
  frames = []
  onFrame = () => {}
  heap = new HeapGauge(this)

  constructor(id, flash, options) {
    super(wiringOf(targetOf(id)), readBootrom(BOOTROM), flash, options)
    const { panel, wire } = this
    let span = { startMs: 0, shownMs: 0, bytesBefore: 0 }
    let [isIdle, hasStarted] = [false, false]
    wire.onTransferStart = () => {
      if (!hasStarted) this.heap.start()
      hasStarted = true
      if (!this.leads.hearsSpi()) {
        isIdle = true
        const bytes = panel.bytesReceived - span.bytesBefore
        if (bytes > 0) {
          const { startMs, shownMs } = span
          this.frames.push({
            startMs,
            bytes,
            ms: this.nowMs() - startMs,
            msToShow: shownMs - startMs,
          })
          this.onFrame(this.frames.at(-1))
        }
      }
    }
    this.leads.onI2cMessageEnd = () => (span.shownMs = this.nowMs())
    wire.onTransferEnd = () => {
      if (isIdle) span = { startMs: this.nowMs(), bytesBefore: panel.bytesReceived }
      span.shownMs = this.nowMs()
      isIdle = false
    }
  }

  static boot(id, options = {}) {
    return new ProbedBoard(id, flashWith(imageOf(id, options))).untilTitle()
  }

  runUntil(isDone) {
    const startMs = this.nowMs()
    while (!isDone()) {
      this.runFor(2)
      if (this.nowMs() - Math.max(startMs, this.frames.at(-1)?.startMs ?? 0) > 5000)
        throw new Error("the game stopped drawing")
    }
  }

  untilTitle() {
    this.runUntil(() => this.panel.isLit())
    this.firstPictureMs = this.nowMs()
    this.runFor(600)
    return this
  }

  /** Taps each button, with time between for a change of screen. */
  tap(...buttons) {
    for (const button of buttons) {
      this.press(button, this.nowMs(), 40)
      this.runFor(260)
    }
    return this
  }

  /** From the title, continues the saved game. Returns just before its first tick. */
  continueGame() {
    this.tap("a", "a").runFor(COUNTDOWN_UNDER_WAY_MS)
    const seen = this.frames.length
    this.runUntil(() => this.frames.slice(seen).some(({ bytes }) => bytes > REPAINT_BYTES))
    return this
  }

  /** Runs until that many more frames have been drawn, and returns them. */
  runFrames(count) {
    const first = this.frames.length
    this.runUntil(() => this.frames.length >= first + count)
    return this.frames.slice(first, first + count)
  }

  /** Plays a plan from `planPresses`, with 20 ms taps that bounce for 5 ms. Returns its frames. */
  follow(plan) {
    let tick = 0
    const pressAhead = () => {
      const press = plan[tick++]?.press
      if (press) this.press(BUTTON_NAME[press], this.nowMs(), 20, 5)
    }
    pressAhead()
    this.onFrame = pressAhead
    const frames = this.runFrames(plan.length)
    this.onFrame = () => {}
    return frames.map((frame, index) => ({ ...frame, ...plan[index] }))
  }
}

/**
 * Lets a player steer a copy of `game` on Node, and lists each tick with the press to make as it
 * approaches. It stops short of the game's end, and returns the copy as `after`.
 */
export function planPresses(game, makePlayer, maxTicks) {
  const play = (ticks) => {
    const copy = loadGame(saveGame(game), MAZES)
    const player = makePlayer(copy)
    const plan = []
    while (plan.length < ticks) {
      const isMove = copy.phase === copy.ticksPerMove
      const turn = isMove ? player.choose() : player.think()
      const press = isMove && turn !== copy.aim ? turn : 0
      if (press) copy.input(press)
      if (!copy.tick() || copy.status !== Status.Playing) break
      plan.push({ ate: isMove && copy.eaten > 0 })
      // A glide's ticks are shorter than a tap, so press as soon as the move before is made.
      if (press) plan[Math.max(0, plan.length - copy.ticksPerMove)].press = press
    }
    return Object.assign(plan, { after: copy })
  }
  const { length } = play(maxTicks)
  return play(length - (length % game.ticksPerMove))
}
