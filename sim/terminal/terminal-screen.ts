import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { type Frame, type Picture, pictureOf } from "../picture"
import { drawChanges, textRows } from "./blocks"

// The other screen, no cursor, no wrapping, and reports of focus; then all that undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h"
const LEAVE = "\x1b[0m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l"
const CLEAR = "\x1b[0m\x1b[2J\x1b[H"
const MIN_ROWS = textRows(3)

const { stdin, stdout } = process

export function sizeProblem(): string | undefined {
  if (stdout.columns >= SCREEN_WIDTH_PX && stdout.rows >= MIN_ROWS) return undefined
  return `the window is too small: it is ${stdout.columns}x${stdout.rows}, and the game needs ${SCREEN_WIDTH_PX}x${MIN_ROWS}`
}

/** The terminal, taken over: the picture with lines of text below it, or a message in its place. */
export class TerminalScreen {
  private shown: { frame?: Frame; picture?: Picture; text?: string } = {}

  /** Also after a stop, in which the shell has put its own modes back behind Node's back. */
  enter(): void {
    stdin.setRawMode(false)
    stdin.setRawMode(true)
    stdout.write(ENTER)
    this.forget()
  }

  leave(): void {
    stdout.write(LEAVE)
    stdin.setRawMode(false)
  }

  /** The next drawing starts from nothing. */
  forget(): void {
    this.shown = {}
  }

  /** Shows as many of the `footer`'s lines as the window has room for. */
  showFrame(frame: Frame, footer: string[]): void {
    const pixelsPerRow = stdout.rows >= textRows(2) ? 2 : 3
    const rows = textRows(pixelsPerRow)
    const text = footer
      .slice(0, stdout.rows - rows)
      .map((line, index) => `\x1b[${rows + index + 1};1H\x1b[K${plain(line)}`)
      .join("")
    const before = this.shown
    if (frame === before.frame && text === before.text) return
    const picture = pictureOf(frame)
    const style = { pixelsPerRow, hasTrueColor: stdout.getColorDepth() > 8 } as const
    stdout.write(
      (before.picture ? "" : CLEAR) +
        drawChanges(before.picture, picture, style) +
        (text === before.text ? "" : text),
    )
    this.shown = { frame, picture, text }
  }

  showMessage(paragraphs: string[]): void {
    const width = Math.max(1, Math.min(stdout.columns, SCREEN_WIDTH_PX) - 1)
    const line = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, "g")
    const text = paragraphs.map((each) => plain(each).match(line)?.join("\r\n")).join("\r\n\r\n")
    if (text !== this.shown.text) stdout.write(CLEAR + text)
    this.shown = { text }
  }
}

/** Names of levels and files are users' text, and must not command the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, " ")
}
