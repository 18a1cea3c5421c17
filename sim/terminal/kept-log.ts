const MAX_LINES = 1000

/** The game fills the terminal, so what it logs waits here until the player leaves. */
export class KeptLog {
  private readonly latest: string[] = []
  private droppedCount = 0

  add(line: string): void {
    if (this.latest.push(line) <= MAX_LINES) return
    this.latest.shift()
    this.droppedCount++
  }

  lines(): string[] {
    if (!this.droppedCount) return this.latest
    return [`(the last ${MAX_LINES} of ${MAX_LINES + this.droppedCount} lines)`, ...this.latest]
  }
}
