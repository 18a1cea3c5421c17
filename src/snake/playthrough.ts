import type { Share } from "../../hal/link"
import { pack } from "../engine/archive"
import { GameInHand } from "../engine/game-in-hand"
import { hashOf, saveGame } from "./game-state"
import { type GameMode, modeOf } from "./modes/game-mode"
import { type Game, Input, Status } from "./rules/game"
import type { SavedGame } from "./saves/saved-game"
import { UNRANKED } from "./scoreboards/scoreboard"
import type { Session } from "./session"
import type { SnakeApp } from "./snake-app"
import { Tape, TapeEnding } from "./tape"
import type { View } from "./views/view"

const MAX_SUMMARY_BYTES = 32
const MAX_SECONDS_PER_INPUT = 255 - Input.PausedSeconds

/** One game in the player's hands, from its first screen to its last. */
export class Playthrough extends GameInHand<SavedGame> {
  readonly mode: GameMode
  readonly session: Session
  readonly view: View
  readonly tape: Tape
  /** Its place in the table, once it has ended. */
  place: number = UNRANKED
  private readonly firstTick: number
  private pauseCountedToMs?: number
  private pausedMs = 0

  constructor(
    readonly app: SnakeApp,
    readonly game: Game,
    slot: SavedGame,
    readonly isContinued?: boolean,
  ) {
    super(app.shell, slot)
    this.mode = modeOf(app.modes, game.setup)
    this.firstTick = game.ticks
    this.tape = new Tape(saveGame(game), game.ticks)
    this.session = this.mode.sessionOf(game, this.tape)
    this.view = this.mode.viewOf(game, app.stage.display, this.mode.scoreboard.best())
    app.profile.options.value.lastMode = this.mode.id
  }

  /** Hands the time since the last call to a game whose timer runs on during a pause. */
  countPause(isEnding?: boolean): void {
    const nowMs = this.stage.attendedMs()
    if (this.pauseCountedToMs) this.pausedMs += nowMs - this.pauseCountedToMs
    this.pauseCountedToMs = isEnding ? 0 : nowMs
    let seconds = (this.pausedMs / 1000) | 0
    this.pausedMs %= 1000
    if (!this.mode.timesPauses || !this.game.moves) return
    for (; seconds > 0; seconds -= MAX_SECONDS_PER_INPUT)
      this.session.input(Input.PausedSeconds + Math.min(seconds, MAX_SECONDS_PER_INPUT))
  }

  override isUnderWay(): boolean {
    return this.game.status !== Status.Waiting || this.game.ticks > 0
  }

  protected override pack(): Buffer {
    return this.slot.packGame(this.game)
  }

  /** For a game that is over or given up. */
  async end(): Promise<void> {
    this.stage.gameInHand = undefined
    this.session.dismissPilot()
    this.place = await this.app.profile.end(this.game, this.slot)
    await this.app.profile.saveOptions()
  }

  /** @devsWhenUsed */
  async shareRecording(share: Share): Promise<void> {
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
