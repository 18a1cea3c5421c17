import type { Archive } from "../../engine/archive"
import { Cell, REVERSE } from "./field"
import { Game, Status } from "./game"

/** How long a fatal move waits for a turn. */
export const GRACE_MS = 100
/** A bonus loses a point with each this many moves. */
const MOVES_PER_BONUS_POINT = 4
const BONUS_MOVES = 9 * MOVES_PER_BONUS_POINT
const MIN_APPLES_PER_BONUS = 3
const MAX_APPLES_PER_BONUS = 6

/** Adds a bonus that counts down, and a moment's grace before a crash. */
export class ArcadeGame extends Game {
  bonus = 0
  private bonusMovesLeft = 0
  private applesUntilBonus: number = MIN_APPLES_PER_BONUS
  private graceUsedMs = 0

  /** What the bonus is worth now: 9 down to 1, or 0 if there is none. */
  bonusPoints(): number {
    return (
      this.bonus && ((this.bonusMovesLeft + MOVES_PER_BONUS_POINT - 1) / MOVES_PER_BONUS_POINT) | 0
    )
  }

  override describe(archive: Archive): void {
    this.describeBasics(archive)
    this.bonus = this.describeFood(archive, this.bonus, Cell.Bonus)
    this.bonusMovesLeft = archive.int(this.bonusMovesLeft, this.bonus ? 1 : 0, BONUS_MOVES)
    this.applesUntilBonus = archive.int(this.applesUntilBonus, 0, MAX_APPLES_PER_BONUS)
    this.graceUsedMs = archive.int(this.graceUsedMs, 0, 1000)
  }

  protected override meetObstacle(): void {
    if (this.graceUsedMs >= GRACE_MS) this.status = Status.Over
    else this.graceUsedMs += this.tickMs
    // A turn that was queued behind the fatal one may now point into the neck.
    if (this.snake.turns === REVERSE[this.snake.heading]) this.snake.turns = 0
  }

  protected override serveFood(): void {
    this.graceUsedMs = 0
    if (this.snake.eaten === Cell.Bonus) {
      this.score += this.bonusPoints()
      this.bonus = 0
    } else if (this.snake.eaten && this.applesUntilBonus) this.applesUntilBonus--
    // The apple has first claim on the last free cell.
    if (this.bonus && (!--this.bonusMovesLeft || (!this.apple && !this.field.freeCount))) {
      this.setFood(this.bonus, Cell.Free)
      this.bonus = 0
    }
    if (!this.apple) {
      this.apple = this.sprout(Cell.Apple)
      if (!this.apple) this.finish(Status.Won)
    } else if (!this.applesUntilBonus && !this.bonus) {
      // A move later than the apple, since that move has enough to draw already.
      this.bonus = this.sprout(Cell.Bonus)
      this.bonusMovesLeft = BONUS_MOVES
      this.applesUntilBonus =
        MIN_APPLES_PER_BONUS + this.dice.below(MAX_APPLES_PER_BONUS - MIN_APPLES_PER_BONUS + 1)
    }
  }
}
