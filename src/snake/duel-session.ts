import { Player } from "../../hal/buttons"
import type { Stage } from "../engine/stage"
import { type Direction, STEP } from "./rules/field"
import { Input, Status } from "./rules/game"
import { type Recorder, Session } from "./session"
import { type DuelGame, Opponent } from "./rules/duel"
import type { Snake } from "./rules/snake"
import { Rival } from "./pilots/rival"

/** A slice of thinking starts only with this long to spare, so that frames stay on time. */
const SLICE_MS = 4
/** A step of survey takes under 2 ms on an RP2040, and the buttons are read between slices. */
const MS_PER_STEP = 2
const MAX_SLICE_STEPS = 6

/** A duel being played. The computer's turns are recorded as a friend's are, so a replay needs no thought. */
export class DuelSession extends Session {
  private rival: Rival | undefined
  /** Steers the first snake, in the demo and for the command. */
  private standIn: Rival | undefined

  constructor(
    private readonly duel: DuelGame,
    recorder: Recorder | undefined,
    pilotLevel: Opponent,
  ) {
    super(duel, undefined, recorder)
    if (duel.opponent() === Opponent.Friend) this.steerers = 2
    else this.rival = new Rival(duel, duel.rival, duel.snake, duel.opponent())
    if (duel.setup.pilot) this.standIn = new Rival(duel, duel.snake, duel.rival, pilotLevel)
    const session = this
    this.background = async (_stage: Stage, spareMs: number): Promise<boolean> =>
      session.thinkAhead(spareMs)
  }

  override hasComputer(): boolean {
    return !!this.rival || !!this.standIn
  }

  override snakeOf(player: Player): Snake {
    return player === Player.Two ? this.duel.rival : this.duel.snake
  }

  override isSafeToward(direction: Direction, player: Player): boolean {
    return !this.duel.blocks(this.snakeOf(player).head + STEP[direction])
  }

  override dismissPilot(): void {
    this.rival = this.standIn = undefined
  }

  override consultPilot(): void {
    if (!this.standIn) return
    const direction = this.standIn.choose()
    if (direction !== this.duel.snake.aim || this.duel.status === Status.Waiting)
      this.input(Input.ByPilot + direction)
  }

  override tick(): boolean {
    const duel = this.duel
    if (duel.phase === duel.ticksPerMove) {
      if (!duel.steered && !duel.snake.turns) this.consultPilot()
      const direction = this.rival ? this.rival.choose() : duel.rival.aim
      if (direction !== duel.rival.aim) this.input(Input.ForSecond + direction)
    }
    return duel.tick()
  }

  /** Returns whether there may be more to do at once. */
  private thinkAhead(spareMs: number): boolean {
    // With none to spare, a tick comes first. Coming straight back also reads the buttons sooner.
    if (spareMs < SLICE_MS || this.duel.losers || !this.rival) return spareMs <= 0
    const steps = Math.min((spareMs / MS_PER_STEP) | 0, MAX_SLICE_STEPS)
    return this.rival.think(steps) || (!!this.standIn && this.standIn.think(steps))
  }
}
