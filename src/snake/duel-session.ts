import { Button, type Buttons } from "../../hal/buttons"
import type { Stage } from "../engine/stage"
import { REVERSE } from "./rules/field"
import { Input, Status } from "./rules/game"
import { type Recorder, Session } from "./session"
import { type DuelGame, FOR_RIVAL, Opponent } from "./rules/duel"
import { Rival } from "./pilots/rival"

/** A slice of thinking starts only with this long to spare, so that frames stay on time. */
const SLICE_MS = 4
/** A step of survey takes under 2 ms on an RP2040, and the buttons are read between slices. */
const MS_PER_STEP = 2
const MAX_SLICE_STEPS = 6
const UP_AND_DOWN = (1 << Button.Up) | (1 << Button.Down)
const LEFT_AND_RIGHT = (1 << Button.Left) | (1 << Button.Right)
const OLDEST_PRESS = 7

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
    if (duel.level === Opponent.Friend) this.steerers = 2
    else this.rival = new Rival(duel, duel.rival, duel.snake, duel.level)
    if (duel.setup.pilot) this.standIn = new Rival(duel, duel.snake, duel.rival, pilotLevel)
    const session = this
    this.background = async (stage: Stage, spareMs: number): Promise<boolean> => {
      if (session.steerers > 1) await session.hearFriend(stage)
      return session.thinkAhead(spareMs)
    }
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
      if (direction !== duel.rival.aim) this.input(FOR_RIVAL + direction)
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

  private async hearFriend(stage: Stage): Promise<void> {
    const duel = this.duel
    const buttons = stage.buttons
    const second = stage.handheld.secondButtons
    const sharesAAndB = !!stage.handheld.hearSecondButtons
    if (sharesAAndB) dropAAndB(buttons)
    while (second && second.queue) {
      const direction: number = second.nextPress()
      if (sharesAAndB && holdsOpposites(second)) buttons.queue = Button.B
      else {
        // The scene starts a round on the first player's press, so the friend's sends that snake straight on.
        if (duel.status === Status.Waiting && direction !== REVERSE[duel.rival.heading])
          await stage.scene.press(duel.snake.heading as number)
        if (duel.status === Status.Playing) this.input(FOR_RIVAL + direction)
      }
    }
    // Pausing may have steered by accident, and the countdown lets both choose again.
    if ((buttons.queue & OLDEST_PRESS) > Button.A) this.input(Input.ForgetTurns)
  }
}

function holdsOpposites(buttons: Buttons): boolean {
  const down = buttons.downMask
  return (down & UP_AND_DOWN) === UP_AND_DOWN || (down & LEFT_AND_RIGHT) === LEFT_AND_RIGHT
}

/** On a console they are two of the friend's directions. */
function dropAAndB(buttons: Buttons): void {
  let kept = 0
  for (let place = 1; buttons.queue;) {
    const button = buttons.nextPress()
    if (button === Button.A || button === Button.B) continue
    kept += place * button
    place *= OLDEST_PRESS + 1
  }
  buttons.queue = kept
}
