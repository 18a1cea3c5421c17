/** What every model of a panel's controller has: each broken datasheet rule lands in `faults`. */
export abstract class StrictChip {
  readonly faults: string[] = []
  /** Bytes that the panel listened to, commands included. */
  bytesReceived = 0
  selected = false
  dataMode = false
  private resetSinceMs: number | undefined

  constructor(
    private readonly name: string,
    private readonly minResetPulseUs: number,
    protected readonly nowMs: () => number,
  ) {}

  /** How much light a player sees, from 0 to 1. */
  abstract brightness(): number

  /** Whether the controller is in its state of least power. */
  abstract isAsleep(): boolean

  /** The RGB565 colour that a player sees at a point of the glass. */
  abstract colorAt(x: number, y: number): number

  protected abstract leaveReset(): void

  protected abstract take(byte: number, clockHz: number): void

  isLit(): boolean {
    return this.brightness() > 0
  }

  holdInReset(held: boolean): void {
    if (held) this.resetSinceMs ??= this.nowMs()
    if (held || this.resetSinceMs === undefined) return
    if (1000 * (this.nowMs() - this.resetSinceMs) < this.minResetPulseUs)
      this.fault(`reset pulse under ${this.minResetPulseUs} us`)
    this.resetSinceMs = undefined
    this.leaveReset()
  }

  receive(byte: number, clockHz: number): void {
    if (!this.selected) return
    this.bytesReceived++
    if (this.resetSinceMs === undefined) this.take(byte, clockHz)
    else this.fault("traffic during reset")
  }

  fault(rule: string): void {
    const message = `${this.name}: ${rule}`
    if (!this.faults.includes(message)) this.faults.push(message)
  }

  protected checkClock(clockHz: number, datasheetHz: number, vendorHz: number): void {
    if (clockHz > Math.max(datasheetHz, vendorHz))
      this.fault(`clock of ${Math.round(clockHz)} Hz is above both the datasheet's and the maker's`)
  }
}
