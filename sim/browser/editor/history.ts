/** Undo and redo. Changes in a row that name the same gesture, such as one stroke, undo as one. */
export class History<State> {
  private readonly past: State[] = []
  private future: State[] = []
  private gesture: unknown

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.past.length > 0
  }

  get canRedo(): boolean {
    return this.future.length > 0
  }

  change(next: State, gesture: unknown = {}): void {
    if (JSON.stringify(next) === JSON.stringify(this.present)) return
    if (gesture !== this.gesture) this.past.push(this.present)
    this.gesture = gesture
    this.present = next
    this.future = []
  }

  undo(): void {
    this.step(this.past, this.future)
  }

  redo(): void {
    this.step(this.future, this.past)
  }

  private step(from: State[], to: State[]): void {
    if (from.length === 0) return
    to.push(this.present)
    this.present = from.pop()!
    this.gesture = undefined
  }
}
