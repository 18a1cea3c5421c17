import type { Archive } from "../../engine/archive"
import { BARREN, Cell, Direction, Field, MAX_CELL } from "./field"
import { Game, Input, Status } from "./game"
import type { Rules } from "./rules"

/** The levels, as tools/maze compiles them. */
export interface Mazes {
  names: string[]
  plans: Buffer[]
  /** The levels from this one on are the player's own, and are never locked. */
  firstOwnLevel: number
}

/** A plan's bytes. After the header come its walls and barren cells, two bytes each. */
export enum Plan {
  Quota = 0,
  Facing = 1,
  Start = 2,
  HeaderBytes = 4,
}

/** Marks a listed cell as barren rather than a wall. */
export const PLAN_BARREN = 0x8000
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
    const plan = this.mazes.plans[this.level]
    // Apples eaten before a life was lost still count.
    if (!this.applesLeft) this.applesLeft = plan[Plan.Quota]
    this.buildWalls()
    this.coilAt(plan[Plan.Start] | (plan[Plan.Start + 1] << 8), plan[Plan.Facing])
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
    this.level = archive.int(this.level, 0, this.mazes.plans.length - 1)
    this.lives = archive.int(this.lives, 0, LIVES)
    this.applesLeft = archive.int(this.applesLeft, 0, 255)
    if (archive.reading) this.buildWalls()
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

  private isLastLevel(): boolean {
    return this.level === this.mazes.plans.length - 1
  }

  private buildWalls(): void {
    const plan = this.mazes.plans[this.level]
    const field = new Field(this.rules.width, this.rules.height, this.rules.wraps)
    for (let at = Plan.HeaderBytes; at < plan.length; at += 2) {
      const entry = plan[at] | (plan[at + 1] << 8)
      field.put(entry & MAX_CELL, entry & PLAN_BARREN ? BARREN : Cell.Wall)
    }
    this.field = field
  }
}
