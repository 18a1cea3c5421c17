// The real firmware on the emulated RP2040, with a probe on its SPI bus.
import { readBootrom } from "../../sim/emulator/bootrom"
import { EmulatedBoard } from "../../sim/emulator/emulated-board"
import { flashWith } from "../../sim/emulator/flash-image"
import { FrameMeter, scaleOf } from "../../sim/emulator/frame-meter"
import { HeapGauge } from "../../sim/emulator/heap-gauge"
import { wiringOf } from "../../sim/panel/wiring-of-board"
import { rgbOf565 } from "../../sim/picture"
import { DOUBLE_TAP_MS } from "../../src/engine/stage"
import { Glyph } from "../../src/generated/font"
import { firmwareFor } from "../../tools/boards/status-led"
import { buildProgram } from "../../tools/build-program"
import { bundle } from "../../tools/image/bundle"
import { readFirmware } from "../../tools/image/firmware"
import { parseUf2 } from "../../tools/image/uf2"
import { readManifest } from "../../tools/manifest"
import { placesOf, sketchOf } from "./read-screen"

const FIRMWARE = process.env.OUROBOROS_FIRMWARE
export const BOOTROM = process.env.OUROBOROS_BOOTROM
export const hasFirmware = Boolean(FIRMWARE && BOOTROM)

/** By Button. */
const BUTTON_NAME = ["", "up", "right", "down", "left", "a", "b"]
/** From a menu's cursor to its label. */
/** Without an icon, and with one. */
const LABEL_INDENTS_PX = [6, 16]
const MAX_MENU_ROWS = 40
const COUNTDOWN_UNDER_WAY_MS = 500

/** Wherever this file takes a board's id, a target from `targetOfBoard` does as well. */
export const targetOf = (id) =>
  id.entry ? id : readManifest().boards.find((board) => board.id === id)

export function imageOf(id, { own = {}, ...options } = {}) {
  const target = targetOf(id)
  const firmware = firmwareFor(target.board, readFirmware(FIRMWARE))
  return parseUf2("image", bundle(firmware, buildProgram(target, own).bytecode, options))
}

/** The board, with `program` in place of the games. It is given `handheld`. */
export function targetRunning(id, program, editEntryPoint = (source) => source) {
  const target = targetOf(id)
  const source = editEntryPoint(target.sources[target.entry]).replace(
    "await runGames(handheld)",
    () => program,
  )
  const used = program.includes("runGames") ? source : source.replace(/import { runGames }.*/, "")
  return { ...target, sources: { ...target.sources, [target.entry]: used } }
}

export function imageOfBytecode(bytecode, options = {}) {
  return parseUf2("image", bundle(readFirmware(FIRMWARE), bytecode, options))
}

/** A board whose frames and heap are measured. */
export class ProbedBoard extends EmulatedBoard {
  meter = new FrameMeter(this)
  frames = this.meter.frames
  onFrame = () => {}
  heap = new HeapGauge(this)

  constructor(id, flash, options) {
    super(wiringOf(targetOf(id)), readBootrom(BOOTROM), flash, options)
    this.meter.onFirstTransfer = () => this.heap.start()
    this.meter.onFrame = (frame) => this.onFrame(frame)
  }

  get isWaiting() {
    return this.meter.isWaiting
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
      this.runUntil(() => this.isWaiting)
    }
    return this
  }

  /** Lets any frame that is being sent arrive first. */
  picture() {
    this.runUntil(() => this.isWaiting)
    // One point for each pixel, which is far quicker than `gamePicture` and checks nothing.
    const [{ widthPx, heightPx }, scale] = [this.wiring.panel, scaleOf(this.wiring)]
    const [left, top] = [(widthPx - 80 * scale) >> 1, (heightPx - 64 * scale) >> 1]
    const rgb = new Uint32Array(80 * 64).map((_, at) =>
      rgbOf565(
        this.panel.chip.colorAt(left + scale * (at % 80), top + scale * Math.floor(at / 80)),
      ),
    )
    return { widthPx: 80, heightPx: 64, rgb }
  }

  shows(text) {
    return placesOf(this.picture(), text).length > 0
  }

  showsBeside(label, value) {
    const picture = this.picture()
    return placesOf(picture, label).some(({ y }) =>
      placesOf(picture, value).some((at) => at.y === y),
    )
  }

  /** Runs until `text` is on the glass. */
  waitFor(text, limitMs = 3000) {
    for (const endMs = this.nowMs() + limitMs; !this.shows(text); this.runFor(100))
      if (this.nowMs() > endMs) this.#fail(`"${text}" never showed`)
    return this
  }

  showsMenu() {
    return placesOf(this.picture(), Glyph.Right).some(({ x }) => x === 0)
  }

  /** Moves a menu's cursor to the row that starts with `label`. */
  select(label) {
    for (let moves = 0; moves < MAX_MENU_ROWS; moves++) {
      const picture = this.picture()
      const cursors = placesOf(picture, Glyph.Right)
      const distances = placesOf(picture, label).flatMap((row) =>
        cursors.filter(({ x }) => LABEL_INDENTS_PX.includes(row.x - x)).map(({ y }) => row.y - y),
      )
      if (distances.includes(0)) return this
      this.tap(distances[0] < 0 ? "up" : "down")
    }
    this.#fail(`no row of the menu says "${label}"`)
  }

  /** From a game in play. */
  saveAndQuit(pauseButton = "b") {
    return this.tap(pauseButton).choose("Quit").waitFor("Ouroboros")
  }

  /** Goes through menus by their labels. */
  choose(...labels) {
    for (const label of labels) {
      this.select(label).tap("a")
      if (label === "Quit") this.runFor(DOUBLE_TAP_MS)
    }
    return this
  }

  #fail(cause) {
    throw new Error(`${cause}, on this screen:\n${sketchOf(this.picture())}`)
  }

  /** From the title, continues the saved game. Returns just before its first tick. */
  continueGame() {
    this.tap("a").choose("Continue")
    while (this.shows("Loading")) this.runFor(50)
    return this.untilCountedDown()
  }

  /** From the start of a countdown to just before the first tick. */
  untilCountedDown() {
    this.runFor(COUNTDOWN_UNDER_WAY_MS)
    const seen = this.frames.length
    this.runUntil(() => this.frames.slice(seen).some(({ isRepaint }) => isRepaint))
    return this
  }

  /** Runs until that many more frames have been drawn, and returns them. */
  runFrames(count) {
    const first = this.frames.length
    this.runUntil(() => this.frames.length >= first + count)
    return this.frames.slice(first, first + count)
  }

  /** Plays a plan from `planPresses`, with taps that bounce for 5 ms. Returns its frames. */
  follow(plan, beforeTick = () => {}, tapMs = 20) {
    let tick = 0
    const pressAhead = () => {
      beforeTick(tick)
      const press = plan[tick++]?.press
      if (press) this.press(BUTTON_NAME[press], this.nowMs(), tapMs, 5)
    }
    pressAhead()
    this.onFrame = pressAhead
    const frames = this.runFrames(plan.length)
    this.onFrame = () => {}
    return frames.map((frame, index) => ({ ...frame, ...plan[index] }))
  }
}
