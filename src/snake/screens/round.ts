import { pack } from "../../engine/archive"
import { Tune } from "../../generated/tunes"
import { type Game, Input } from "../rules/game"
import { hashOf, saveGame } from "../rules/games"
import { Mode } from "../rules/rules"
import { UNRANKED } from "../saves/score-table"
import { Session } from "../session"
import { Tape, TapeEnding } from "../tape"
import { type View, viewOf } from "../views/view"
import type { SnakeApp } from "./snake-app"

const MAX_SUMMARY_BYTES = 32
/** By the Cell that was eaten. */
export const MEAL_TUNES: Tune[] = [Tune.Eat, Tune.Eat, Tune.Eat, Tune.Bonus]

/** One game in the player's hands, from its first screen to its last. */
export class Round {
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

  /** `savedAs` is given if the game was continued from a save. */
  constructor(
    readonly app: SnakeApp,
    readonly game: Game,
    readonly savedAs: Buffer | undefined,
  ) {
    this.firstTick = game.ticks
    this.tape = new Tape(savedAs || saveGame(game), game.ticks)
    this.session = new Session(game, this.tape)
    this.scoreToBeat = app.profile.bestScore(game.rules.mode)
    this.view = viewOf(game, app.stage.display, this.scoreToBeat)
    app.profile.options.lastMode = game.rules.mode
  }

  /** Hands the time since the last call to Orchard's timer, which runs on during a pause. */
  countPause(): void {
    const nowMs = this.app.stage.clock.nowMs()
    if (this.pauseCountedToMs) this.pausedMs += nowMs - this.pauseCountedToMs
    this.pauseCountedToMs = nowMs
    for (; this.pausedMs >= 1000; this.pausedMs -= 1000) {
      if (this.game.rules.mode === Mode.Orchard && this.game.moves)
        this.session.input(Input.PausedSeconds + 1)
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
    if (this.savedAs) await this.app.stage.vault.discard(profile.savedGame)
    await profile.saveOptions()
  }

  /** Offers the recording so far to the simulator's page. */
  async share(): Promise<void> {
    const share = this.app.stage.handheld.share
    if (!share) return
    const ending = new TapeEnding()
    ending.complete = !this.tape.overflowed
    ending.ticks = this.game.ticks - this.firstTick
    ending.hash = hashOf(this.game)
    await share("rules", pack(this.game.rules, MAX_SUMMARY_BYTES))
    await share("start", this.savedAs || Buffer.alloc(0))
    await share("tape", this.tape.entries.slice(0, this.tape.end))
    await share("ending", pack(ending, MAX_SUMMARY_BYTES))
  }
}
