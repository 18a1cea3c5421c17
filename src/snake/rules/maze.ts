import type { Archive } from "../../engine/archive"
import { Cell, Direction, Field } from "./field"
import { Game, Input, Status } from "./game"
import { type Mazes, Plan } from "./mazes"
import type { Rules } from "./rules"

const LIVES = 3

/** A campaign: eat each level's quota of apples to reach the next. */
export class MazeGame extends Game {
  level: number
  lives: number = LIVES
  applesLeft = 0

  constructor(
    rules: Rules,
    readonly mazes: Mazes,
  ) {
    super(rules)
    this.level = rules.firstLevel
  }

  override begin(): void {
    const mazes = this.mazes
    // Apples eaten before a life was lost still count.
    if (!this.applesLeft) this.applesLeft = mazes.byte(this.level, Plan.Quota)
    this.buildWalls()
    this.coilAt(mazes.halfWord(this.level, Plan.Start), mazes.byte(this.level, Plan.Facing))
    this.serveFood()
  }

  override input(input: number): void {
    if (
      input === Input.Proceed &&
      (this.status === Status.LifeLost || this.status === Status.LevelCleared)
    ) {
      if (this.status === Status.LevelCleared) this.level++
      this.begin()
      return
    }
    // A first press into a wall is a slip, and not worth a life.
    const opening =
      this.status === Status.Waiting && input >= Direction.Up && input <= Direction.Left
    if (!opening || this.field.cells[this.field.neighbor(this.body.head, input)] !== Cell.Wall)
      this.steer(input)
  }

  override describe(archive: Archive): void {
    this.describeLevel(archive)
    this.lives = archive.int(this.lives, 0, LIVES)
    this.applesLeft = archive.int(this.applesLeft, 0, 255)
    if (archive.reading && !this.isOrphan) this.buildWalls()
    this.describeBasics(archive)
    const ended = this.status >= Status.Over
    const cleared = this.status === Status.LevelCleared
    archive.require(
      ended || (this.lives > 0 && (cleared ? !this.isLastLevel() : this.applesLeft > 0)),
    )
  }

  protected override meetObstacle(): void {
    this.status = --this.lives ? Status.LifeLost : Status.Over
  }

  protected override serveFood(): void {
    if (this.apple) return
    if (this.eaten) this.applesLeft--
    if (this.applesLeft) this.apple = this.sprout(Cell.Apple)
    if (this.apple) return
    this.applesLeft = 0
    this.finish(this.isLastLevel() ? Status.Won : Status.LevelCleared)
  }

  private describeLevel(archive: Archive): void {
    const mazes = this.mazes
    this.level = archive.int(this.level, 0, 255)
    if (archive.version > 1) this.level = mazes.find(archive.word(mazes.id(this.level)), this.level)
    this.isOrphan = !archive.require(this.level >= 0 && this.level < mazes.count)
  }

  private isLastLevel(): boolean {
    return this.level === this.mazes.count - 1
  }

  private buildWalls(): void {
    this.field = new Field(this.rules.width, this.rules.height, this.rules.wraps)
    this.mazes.build(this.level, this.field)
  }
}
