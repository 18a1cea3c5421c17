import type { Archive } from "../../engine/archive"
import { Cell, Direction } from "./field"
import { Game, GLIDE_TICKS, Input, Status, Trait } from "./game"
import { type PackedMazes, Plan } from "./packed-mazes"
import type { Setup } from "./setup"
import { Umpire } from "./umpire"

const LIVES = 3

/** A campaign: eat each level's quota of apples to reach the next. */
export class MazeGame extends Game {
  lives: number = LIVES
  applesLeft = 0
  /** `moves` when this level began. */
  firstMove = 0
  readonly umpire: Umpire = new Umpire()

  constructor(
    setup: Setup,
    readonly mazes: PackedMazes,
  ) {
    super(setup, GLIDE_TICKS, Trait.FoodAges | Trait.MarksMeals)
    this.level = setup.variant
  }

  override begin(): void {
    const mazes = this.mazes
    // Apples eaten before a life was lost still count.
    if (!this.applesLeft) this.applesLeft = mazes.byte(this.level, Plan.Quota)
    this.buildWalls()
    this.startAt(mazes.halfWord(this.level, Plan.Start), mazes.byte(this.level, Plan.Facing))
  }

  override input(input: number): void {
    if (
      input === Input.Proceed &&
      (this.status === Status.Setback || this.status === Status.Milestone)
    ) {
      if (this.status === Status.Milestone) {
        this.level++
        this.firstMove = this.moves
        this.umpire.shortestMoves = 0
      }
      this.begin()
      return
    }
    // A first press into a wall is a slip. Replays rely on the rules ignoring this one kind.
    const opening =
      this.status === Status.Waiting && input >= Direction.Up && input <= Direction.Left
    if (!opening || this.field.cells[this.field.neighbor(this.snake.head, input)] !== Cell.Wall)
      this.steer(input)
  }

  override tick(): boolean {
    if (this.umpire.isMeasuring) this.umpire.measure(this)
    return this.glide() || this.move()
  }

  override describe(archive: Archive): void {
    this.describeLevel(archive)
    this.lives = archive.int(this.lives, 0, LIVES)
    this.applesLeft = archive.int(this.applesLeft, 0, 255)
    if (archive.reading && !this.isOrphan) this.buildWalls()
    this.describeBasics(archive)
    this.umpire.describeRoutes(archive, this)
    const ended = this.status >= Status.Over
    const cleared = this.status === Status.Milestone
    // The level that it was about to enter has gone.
    if (cleared && this.isLastLevel()) this.isOrphan = true
    archive.require(
      ended || (this.lives > 0 && (cleared ? !this.isLastLevel() : this.applesLeft > 0)),
    )
  }

  protected override meetObstacle(): void {
    this.status = --this.lives ? Status.Setback : Status.Over
  }

  protected override serveFood(): void {
    this.umpire.judge(this)
    if (this.apple) return
    if (this.snake.eaten) this.applesLeft--
    if (this.applesLeft) this.apple = this.sprout(Cell.Apple)
    if (this.apple) return this.umpire.noteNewApple(this)
    this.applesLeft = 0
    this.finish(this.isLastLevel() ? Status.Won : Status.Milestone)
  }

  private describeLevel(archive: Archive): void {
    const mazes = this.mazes
    this.level = archive.int(this.level, 0, 255)
    if (archive.version > 1) {
      this.level = mazes.find(archive.word(mazes.id(this.level)), this.level)
      this.firstMove = archive.count(this.firstMove)
    }
    this.isOrphan = !archive.require(this.level >= 0 && this.level < mazes.count)
  }

  private isLastLevel(): boolean {
    return this.level === this.mazes.count - 1
  }

  private buildWalls(): void {
    this.field.empty()
    this.mazes.build(this.level, this.field)
  }
}
