const LINE_END = 10
const TEXT_END = 0

/** Lines of text that stay in flash, so that the heap holds only the line being drawn. */
export class Passage {
  lineCount = 0
  private readonly start: number

  /** `texts` is UTF-8, with a line end after each line and a zero after each text. The first is at `offset`. */
  constructor(
    private readonly texts: Buffer,
    index: number,
    offset = 0,
  ) {
    this.start = this.skip(offset, TEXT_END, index)
    const end = this.skip(this.start, TEXT_END, 1) - 1
    for (let at = this.start; at < end; at = this.skip(at, LINE_END, 1)) this.lineCount++
  }

  /** Empty past the last line. */
  line(index: number): string {
    if (index >= this.lineCount) return ""
    const start = this.skip(this.start, LINE_END, index)
    return this.texts.slice(start, this.skip(start, LINE_END, 1) - 1).toString()
  }

  private skip(offset: number, separator: number, count: number): number {
    for (; count; count--) offset = this.texts.indexOf(separator, offset) + 1
    return offset
  }
}

/** For a short text, such as a `Keyboard`'s question. Lines end at "\n", and are not wrapped. */
export function passageOf(text: string): Passage {
  // The zero is the byte that is left over.
  const bytes = Buffer.from(text + "\n ")
  bytes[bytes.length - 1] = TEXT_END
  return new Passage(bytes, 0)
}
