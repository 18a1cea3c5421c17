// Prints an emulated board's log as it runs, with source lines, and its figures at the end.
import type { EmulatedBoard } from "../sim/emulator/emulated-board"
import { Instruments } from "../sim/emulator/instruments"
import { profileOf } from "../sim/emulator/profile"
import { type Label, parseLabel } from "../tools/bytecode/label"
import { type LineTable, withSourceLines } from "../tools/compiler/line-table"
import { linesFor } from "./cable/line-tables"
import { describeProfile, describeReadings } from "./emulator-report"
import { print, warn } from "./output"

const STARTED = /^\* start: .* (\S+)$/
const NAMES_A_CALL = /_F\d+ \(pc:/
const NO_LINES =
  "this image was not built here, so its source lines are not known; build it again to see them"

export class BoardWatch {
  /** Of the program that started last, since the cable can replace it. */
  private label: Label | undefined
  private startMs = 0
  private instruments!: Instruments
  private hasWarned = false

  constructor(
    private readonly fromMs: number,
    private readonly profiles: boolean,
  ) {}

  /** After a restart of the chip, `startMs` into the run, the figures begin again. */
  attach(board: EmulatedBoard, startMs: number): void {
    this.startMs = startMs
    this.instruments = new Instruments(board, this.fromMs - startMs, this.profiles)
    board.onLog = (line) => this.log(line, startMs + board.nowMs())
  }

  report(): void {
    const readings = this.instruments.read()
    if (!readings) return print("Nothing was measured, since no picture had been drawn.")
    describeReadings(readings, this.startMs).forEach(print)
    const lines = this.profiles && this.lines()
    if (lines) describeProfile(profileOf(readings.stays, lines)).forEach(print)
  }

  private log(line: string, atMs: number): void {
    const start = STARTED.exec(line)
    if (start) this.label = parseLabel(start[1])
    const seconds = (atMs / 1000).toFixed(2)
    const lines = NAMES_A_CALL.test(line) && this.lines()
    for (const text of lines ? withSourceLines(line, lines) : [line]) print(`[${seconds}] ${text}`)
  }

  private lines(): LineTable | undefined {
    const lines = linesFor(this.label)
    if (!lines && !this.hasWarned) warn(NO_LINES)
    this.hasWarned ||= !lines
    return lines
  }
}
