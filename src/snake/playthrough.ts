import { pack } from "../engine/archive"
import type { Stage } from "../engine/stage"
import { hashOf, saveGame } from "./game-state"
import type { GameMode } from "./modes/game-mode"
import { type Game, Input } from "./rules/game"
import { UNRANKED } from "./saves/score-table"
import { Session } from "./session"
import type { SnakeApp } from "./snake-app"
import { Tape, TapeEnding } from "./tape"
import type { View } from "./views/view"

const MAX_SUMMARY_BYTES = 32

/** One game in the player's hands, from its first screen to its last. */
export class Playthrough {
  readonly stage: Stage
  readonly mode: GameMode
  readonly session: Session
  readonly view: View
  readonly tape: Tape
  /** The best score before this game. */
  readonly scoreToBeat: number
  /** Its place in the table, once it is settled. */
  place: number = UNRANKED
  private readonly firstTick: number
  private settled = false
  private pauseCountedToMs = 0
  private pausedMs = 0

  constructor(
    readonly app: SnakeApp,
    readonly game: Game,
    /** Whether it comes from a save. */
    readonly isContinued: boolean,
  ) {
    this.stage = app.stage
    this.mode = app.modes[game.settings.mode]
    this.firstTick = game.ticks
    this.tape = new Tape(saveGame(game), game.ticks)
    this.session = new Session(game, this.mode.pilotOf(game), this.tape)
    this.scoreToBeat = this.mode.bestScore()
    this.view = this.mode.viewOf(game, app.stage.display, this.scoreToBeat)
    app.profile.options.value.lastMode = this.mode.id
  }

  /** Hands the time since the last call to a game whose timer runs on during a pause. */
  countPause(): void {
    const nowMs = this.stage.clock.nowMs()
    if (this.pauseCountedToMs) this.pausedMs += nowMs - this.pauseCountedToMs
    this.pauseCountedToMs = nowMs
    for (; this.pausedMs >= 1000; this.pausedMs -= 1000) {
      if (this.mode.timesPauses && this.game.moves) this.session.input(Input.PausedSeconds + 1)
    }
  }

  endPause(): void {
    this.countPause()
    this.pauseCountedToMs = 0
  }

  /** Stores the score of a game that has ended or been given up, before anything else can happen. */
  async settle(): Promise<void> {
    if (this.settled) return
    this.settled = true
    this.session.dismissPilot()
    const profile = this.app.profile
    this.place = await profile.rank(this.game)
    // Only after the score: a power cut in between must not lose both.
    if (this.isContinued) await this.stage.vault.discard(profile.savedGame)
    await profile.saveOptions()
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
    await share("settings", pack(this.game.settings, MAX_SUMMARY_BYTES))
    await share("start", this.isContinued ? this.tape.origin : Buffer.alloc(0))
    await share("tape", this.tape.entries.slice(0, this.tape.end))
    await share("ending", pack(ending, MAX_SUMMARY_BYTES))
  }
}
