// Reads the lines of dico_portes.txt and dico_objets.txt. They look like Python, but are only
// ever parsed.
import { MAX_TEXT_LENGTH } from "../../src/castle/castle"
import { errorAt, type InputError } from "../input-error"

export type Position = [row: number, column: number]

export interface Entry {
  at: Position
  strings: string[]
  line: number
}

const CURLY_QUOTE = /[‘’“”„«»´`]/
const USE_STRAIGHT_QUOTES = `a curly quote cannot open or close a text; use a straight one, ' or "`

const SIMPLE_ESCAPES: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "",
  "\\": "\\",
  "'": "'",
  '"': '"',
}

export function parseEntries(file: string, text: string): Entry[] {
  return text.split("\n").flatMap((source, index) => {
    const scanner = new LineScanner(file, index + 1, source)
    return scanner.atEnd() ? [] : [scanner.entry()]
  })
}

class LineScanner {
  private offset = 0
  /** Where the last text's closing quote stands. */
  private closedAt = -1

  constructor(
    private readonly file: string,
    private readonly line: number,
    private readonly source: string,
  ) {}

  /** `(row, col), 'text'` or `(row, col), ('text', 'text', ...)`. */
  entry(): Entry {
    this.expect(/[([]/y, "a position such as (3, 4)")
    const row = Number(this.expect(/-?\d+/y, "a row number"))
    this.expect(/,/y, "a comma after the row")
    const column = Number(this.expect(/-?\d+/y, "a column number"))
    this.expect(/[)\]]/y, "a closing bracket after the column")
    this.expect(/[,:]/y, "a comma after the position")
    const bracketed = this.take(/[([]/y)
    const strings = [this.string()]
    while (this.take(/,/y) && !this.atEnd() && !/[)\]]/.test(this.source[this.offset]))
      strings.push(this.string())
    if (bracketed) this.expect(/[)\]]\s*,?/y, "a comma or a closing bracket")
    if (!this.atEnd())
      throw this.fail(
        `unexpected ${JSON.stringify(this.source.slice(this.offset, this.offset + 20))} after the closing quote`,
      )
    return { at: [row, column], strings, line: this.line }
  }

  atEnd(): boolean {
    const comment = this.take(/#.*/sy)
    if (comment && this.continuesText(comment)) {
      const quote = this.source[this.closedAt]
      const cause = `this ${quote} ends the text, which makes the rest a comment; write it as \\${quote}`
      throw this.fail(cause, this.closedAt)
    }
    return this.offset === this.source.length
  }

  /** True of the end of `'Press '#' twice'`, and not of `'Pip' # was 'Pop'`. */
  private continuesText(comment: string): boolean {
    const quote = this.source[this.closedAt]
    if (!quote) return false
    const touchesText = this.source.length - comment.length === this.closedAt + 1
    const unquoted = comment.replace(
      new RegExp(`(?<=[\\s(])${quote}(\\S.*?)??${quote}(?!\\w)`, "g"),
      "",
    )
    return (touchesText ? comment : unquoted).replace(/[\s,)\]]/g, "").endsWith(quote)
  }

  private string(): string {
    if (this.take(new RegExp(CURLY_QUOTE, "y")))
      throw this.fail(USE_STRAIGHT_QUOTES, this.offset - 1)
    const quote = this.expect(/['"]/y, "a text in quotes")
    const start = this.offset
    while (this.source[this.offset] !== quote) {
      if (this.offset >= this.source.length) {
        const hint = CURLY_QUOTE.test(this.source.slice(start)) ? `; ${USE_STRAIGHT_QUOTES}` : ""
        throw this.fail(`unclosed string: no closing ${quote}${hint}`, start - 1)
      }
      this.offset += this.source[this.offset] === "\\" ? 2 : 1
    }
    this.closedAt = this.offset
    const text = unescape(this.source.slice(start, this.offset++)).normalize("NFC")
    const length = [...text].length
    if (length > MAX_TEXT_LENGTH) {
      throw this.fail(`a text of ${length} characters; the limit is ${MAX_TEXT_LENGTH}`, start - 1)
    }
    return text
  }

  /** Skips white space, then takes a match if there is one. */
  private take(pattern: RegExp): string | undefined {
    while (/\s/.test(this.source[this.offset] ?? "")) this.offset++
    pattern.lastIndex = this.offset
    const match = pattern.exec(this.source)?.[0]
    this.offset += match?.length ?? 0
    return match
  }

  private expect(pattern: RegExp, wanted: string): string {
    const match = this.take(pattern)
    if (match === undefined) throw this.fail(`expected ${wanted}`)
    return match
  }

  private fail(cause: string, offset: number = this.offset): InputError {
    const cutsWord =
      offset > 0 && offset === this.closedAt + 1 && /\p{L}/u.test(this.source[offset] ?? "")
    const quote = this.source[this.closedAt]
    const hint = cutsWord ? `; write a ${quote} inside a text as \\${quote}` : ""
    return errorAt(this.file, this.line, cause + hint, offset + 1)
  }
}

/** As in Python, an escape that means nothing keeps its backslash. */
function unescape(literal: string): string {
  return literal.replace(/\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|.)/gs, (whole, escape: string) =>
    escape.length > 1
      ? String.fromCharCode(parseInt(escape.slice(1), 16))
      : (SIMPLE_ESCAPES[escape] ?? whole),
  )
}
