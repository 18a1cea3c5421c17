import type { Archive } from "../../engine/archive"
import { Cell, columnOf, rowOf } from "./field"
import { Game, GLIDE_TICKS, Input, Status } from "./game"
import { MAX_SPEED, MOVE_MS } from "./setup"

export const MAX_APPLES = 6
const MIN_SPROUT_MS = 800
const SPROUT_SPREAD_MS = 2200
const MIN_LIFE_MS = 6000
const LIFE_SPREAD_MS = 5000
export const BLINK_MS = 2000
/** Blinking follows this bit of the time left, so each half lasts 256 ms. */
const BLINK_BIT = 256
export const SPEED_UP_INTERVAL_MS = 20000

/** Several apples that come and spoil, and a snake that speeds up. */
export class OrchardGame extends Game {
  /** A cell, or 0, for each place that an apple can have. */
  readonly apples: number[] = [0, 0, 0, 0, 0, 0]
  private readonly spoilsAtMs: number[] = [0, 0, 0, 0, 0, 0]
  private sproutsAtMs = 0
  private speedsUpAtMs: number = SPEED_UP_INTERVAL_MS
  private pausedSeconds = 0

  override input(input: number): void {
    if (input >= Input.PausedSeconds) this.pausedSeconds += input - Input.PausedSeconds
    else this.steer(input)
  }

  /** The timer runs on during a pause. */
  override seconds(): number {
    return ((this.elapsedMs / 1000) | 0) + this.pausedSeconds
  }

  /** As the speed option counts it: up one notch at a time, as far as its top. */
  speed(): number {
    const speed = this.setup.speed + ((this.speedsUpAtMs / SPEED_UP_INTERVAL_MS) | 0) - 1
    return speed < MAX_SPEED ? speed : MAX_SPEED
  }

  override goal(): number {
    const head = this.snake.head
    let nearest = 0
    let least = Infinity
    for (const apple of this.apples) {
      if (!apple) continue
      const distance =
        Math.abs(columnOf(apple) - columnOf(head)) + Math.abs(rowOf(apple) - rowOf(head))
      if (distance >= least) continue
      nearest = apple
      least = distance
    }
    return nearest
  }

  override describe(archive: Archive): void {
    this.describeBasics(archive)
    for (let slot = 0; slot < MAX_APPLES; slot++) {
      const dim = archive.flag(this.field.cells[this.apples[slot]] === Cell.Spoiling)
      this.apples[slot] = this.describeFood(
        archive,
        this.apples[slot],
        dim ? Cell.Spoiling : Cell.Apple,
      )
      this.spoilsAtMs[slot] = archive.count(this.spoilsAtMs[slot])
    }
    this.sproutsAtMs = archive.count(this.sproutsAtMs)
    this.speedsUpAtMs = archive.count(this.speedsUpAtMs)
    this.pausedSeconds = archive.count(this.pausedSeconds)
  }

  protected override serveFood(): void {
    const nowMs = this.elapsedMs
    const apples = this.apples
    if (this.snake.eaten) apples[apples.indexOf(this.snake.head)] = 0
    let emptySlot = -1
    for (let slot = 0; slot < MAX_APPLES; slot++) {
      if (!apples[slot]) emptySlot = slot
      else if (this.spoilsAtMs[slot] - nowMs < BLINK_MS) this.spoil(slot)
    }
    if (nowMs >= this.sproutsAtMs) {
      this.sproutsAtMs = nowMs + MIN_SPROUT_MS + this.dice.below(SPROUT_SPREAD_MS)
      if (emptySlot >= 0) {
        apples[emptySlot] = this.sprout(Cell.Apple)
        this.spoilsAtMs[emptySlot] = nowMs + MIN_LIFE_MS + this.dice.below(LIFE_SPREAD_MS)
      }
    }
    if (nowMs >= this.speedsUpAtMs) this.speedUp()
    if (this.snake.length === this.field.width * this.field.height) this.finish(Status.Won)
  }

  private spoil(slot: number): void {
    const cell = this.apples[slot]
    const leftMs = this.spoilsAtMs[slot] - this.elapsedMs
    const look = leftMs <= 0 ? Cell.Free : leftMs & BLINK_BIT ? Cell.Spoiling : Cell.Apple
    if (this.field.cells[cell] !== look) this.setFood(cell, look)
    if (look === Cell.Free) this.apples[slot] = 0
  }

  private speedUp(): void {
    this.speedsUpAtMs += SPEED_UP_INTERVAL_MS
    this.tickMs = MOVE_MS[this.speed()] / GLIDE_TICKS
  }
}
