// Results go to stdout. Everything else goes to stderr, so that --json stays clean.

const LOG_INTERVAL_MS = 2000
const TERMINAL_INTERVAL_MS = 100

/** Users' text stays text: a control character, which a terminal would obey, is spelt out. */
export function asPlainText(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`
}

export function print(line: string): void {
  process.stdout.write(`${asPlainText(line)}\n`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value))
}

export function say(line: string): void {
  process.stderr.write(`${asPlainText(line)}\n`)
}

export function complain(message: string): void {
  say(`ouroboros: ${message.trim().replace(/\s*\n\s*/g, " ")}`)
}

export function warn(warning: string): void {
  say(`warning: ${warning}`)
}

/** For work that may yet end in a refusal: in a pipe, that refusal must be the only line. */
export function sayWhileWorking(line: string): void {
  if (process.stderr.isTTY || line.startsWith("warning")) say(line)
}

/** One line that updates in a terminal; in a log, a line now and then. */
export class Progress {
  private shownAtMs: number = performance.now()
  private wasShown = false

  constructor(private readonly label: string) {}

  /** `state` is the fraction done, or a text where the end is not known. */
  update(state: number | string): void {
    const interval = process.stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS
    if (performance.now() - this.shownAtMs < interval) return
    this.write(typeof state === "number" ? `${Math.floor(100 * state)}%` : state, false)
  }

  finish(): void {
    this.write("100%", true)
  }

  /** For work that is usually over at once. */
  finishIfShown(): void {
    if (this.wasShown) this.write("done", true)
  }

  private write(state: string, isLast: boolean): void {
    this.shownAtMs = performance.now()
    this.wasShown = true
    const line = asPlainText(`${this.label}: ${state}`)
    process.stderr.write(
      process.stderr.isTTY ? `\r\x1b[K${line}${isLast ? "\n" : ""}` : `${line}\n`,
    )
  }
}
