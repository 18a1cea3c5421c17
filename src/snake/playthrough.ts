import { pack } from "../engine/archive"
import { Run } from "../engine/game-in-hand"
import { hashOf, saveGame } from "./game-state"
import { type GameMode, modeOf } from "./modes/game-mode"
import { type Game, Input, Status } from "./rules/game"
import type { SavedGame } from "./saves/saved-game"
import { UNRANKED } from "./saves/score-table"
import type { Session } from "./session"
import type { SnakeApp } from "./snake-app"
import { Tape, TapeEnding } from "./tape"
import type { View } from "./views/view"

const MAX_SUMMARY_BYTES = 32
/** More than a timer can show. */
const MAX_PAUSE_SECONDS = 6000
const MAX_SECONDS_PER_INPUT = 255 - Input.PausedSeconds

/** One game in the player's hands, from its first screen to its last. */
export class Playthrough extends Run<SavedGame> {
  readonly mode: GameMode
  readonly session: Session
  readonly view: View
  readonly tape: Tape
  /** Its place in the table, once it has ended. */
  place: number = UNRANKED
  private readonly firstTick: number
  private readonly isContinued: boolean
  private pauseCountedToMs = 0
  private pausedMs = 0

  constructor(
    readonly app: SnakeApp,
    readonly game: Game,
    /** Where it was saved, if it is being continued. */
    slot: SavedGame | undefined,
  ) {
    super(app.shell, app.profile.slots, slot)
    this.isContinued = !!slot
    this.mode = modeOf(app.modes, game.setup)
    this.firstTick = game.ticks
    this.tape = new Tape(saveGame(game), game.ticks)
    this.session = this.mode.sessionOf(game, this.tape)
    this.view = this.mode.viewOf(game, app.stage.display, this.mode.bestScore())
    app.profile.options.value.lastMode = this.mode.id
  }

  /** Hands the time since the last call to a game whose timer runs on during a pause. */
  countPause(): void {
    const nowMs = this.stage.clock.nowMs()
    if (this.pauseCountedToMs) this.pausedMs += nowMs - this.pauseCountedToMs
    this.pauseCountedToMs = nowMs
    // A console can sleep for days, which is too many seconds to hand over one by one.
    let seconds = Math.min((this.pausedMs / 1000) | 0, MAX_PAUSE_SECONDS)
    this.pausedMs %= 1000
    if (!this.mode.timesPauses || !this.game.moves) return
    for (; seconds > 0; seconds -= MAX_SECONDS_PER_INPUT)
      this.session.input(Input.PausedSeconds + Math.min(seconds, MAX_SECONDS_PER_INPUT))
  }

  endPause(): void {
    this.countPause()
    this.pauseCountedToMs = 0
  }

  protected override isUnderWay(): boolean {
    return this.game.status !== Status.Waiting || this.game.ticks > 0
  }

  protected override packFor(slot: SavedGame): Buffer {
    slot.note(this.game)
    return saveGame(this.game, slot.version)
  }

  protected override async enterScore(): Promise<void> {
    this.session.dismissPilot()
    this.place = await this.app.profile.rank(this.game.setup, this.game.score)
    await this.app.profile.saveOptions()
  }

  /** Offers the recording so far to the simulator's page. */
  async share(): Promise<void> {
    const share = this.stage.handheld.share
    if (!share) return
    const ending = new TapeEnding()
    ending.complete = !this.tape.overflowed
    ending.ticks = this.game.ticks - this.firstTick
    ending.hash = hashOf(this.game)
    await share("mode", Buffer.from(this.mode.name))
    await share("setup", pack(this.game.setup, MAX_SUMMARY_BYTES))
    await share("start", this.isContinued ? this.tape.origin : Buffer.alloc(0))
    await share("tape", this.tape.entries.slice(0, this.tape.end))
    await share("ending", pack(ending, MAX_SUMMARY_BYTES))
  }
}
