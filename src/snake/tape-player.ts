import { type Game, Status } from "./rules/game"
import { ENTRY_BYTES } from "./tape"

/** What `next` says when it has no input to give. */
export enum Cue {
  Tick = -1,
  End = -2,
}

/** Hands out a tape's inputs as they fall due, to "watch again" and to the command's replays alike. */
export class TapePlayer {
  private position = 0
  private waitedTicks = 0

  constructor(
    private readonly game: Game,
    private readonly entries: Buffer,
    private readonly endBytes: number,
  ) {}

  /** The Input to give the game now, or a Cue. */
  next(): number {
    const at = this.position
    if (at === this.endBytes) return Cue.End
    if (this.game.status === Status.Playing && this.waitedTicks++ < this.entries[at])
      return Cue.Tick
    this.waitedTicks = 0
    this.position += ENTRY_BYTES
    return this.entries[at + 1]
  }
}
