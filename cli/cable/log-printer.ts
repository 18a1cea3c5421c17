import { type LineTable, withSourceLines } from "../../tools/compiler/line-table"
import { print } from "../output"

/** The marks of console.log, error, warn, debug and data. The VM uses two of them for a crash. */
const FROM_PROGRAM = /^[>!*?#] /
/** The firmware's own, though marked so. The first is of a frame that a pulled cable tore. */
const CHATTER = /^! USB: |^\* stop program$|^\* .* v[\d.]+; file v[\d.]+$/
const STARTED = /^\* start: /

/** Prints what the program logs, and leaves out what the firmware does, such as its SPI lines. */
export class LogPrinter {
  private lines: LineTable | undefined
  /** While the program is not known, its lines wait here. */
  private held: string[] | undefined = []

  readonly hear = (line: string): void => {
    if (this.held) this.held.push(line)
    else if (STARTED.test(line)) print("The program started.")
    else if (FROM_PROGRAM.test(line) && !CHATTER.test(line)) this.print(line.slice(2))
  }

  /** Until the next `follow`. */
  hold(): void {
    this.held ??= []
  }

  /** Forgets the lines that are waiting. */
  skip(): void {
    this.held &&= []
  }

  follow(lines: LineTable | undefined): void {
    const { held = [] } = this
    Object.assign(this, { lines, held: undefined })
    held.forEach(this.hear)
  }

  private print(text: string): void {
    for (const line of this.lines ? withSourceLines(text, this.lines) : [text]) print(line)
  }
}
