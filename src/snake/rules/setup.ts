import type { Archive } from "../../engine/archive"

/** Who steers when the player does not. */
export enum PilotKind {
  None,
  Assist,
  Autopilot,
}

export const MAX_SPEED = 9
export const USUAL_SPEED = 5
/** By speed. Multiples of four, so that a glide of four pixels has even steps. */
export const MOVE_MS: number[] = [0, 252, 200, 160, 124, 100, 80, 64, 52, 40]

export const MIN_SIDE = 2
export const CLASSIC_WIDTH = 38
export const CLASSIC_HEIGHT = 30
/** The field of the modes with 4x4 cells. */
export const TILED_WIDTH = 18
export const TILED_HEIGHT = 14
export const MAX_CELLS = CLASSIC_WIDTH * CLASSIC_HEIGHT

/** Everything that is settled before a game starts. A mode's `newSetup` makes these. */
export class Setup {
  /** Its place in the table of modes. */
  mode = 0
  seed = 0
  speed: number = USUAL_SPEED
  wraps = false
  pilot: PilotKind = PilotKind.None
  width: number = TILED_WIDTH
  height: number = TILED_HEIGHT
  startLength = 4
  /** Cells per apple. */
  growth = 1
  /** What the mode's own menu chose, counted from 0: the first level, or the opponent. */
  variant = 0

  describe(archive: Archive): void {
    this.mode = archive.int(this.mode, 0, 255)
    this.seed = archive.word(this.seed)
    this.speed = archive.int(this.speed, 1, MAX_SPEED)
    this.wraps = archive.flag(this.wraps)
    this.pilot = archive.int(this.pilot, PilotKind.None, PilotKind.Autopilot)
    this.width = archive.int(this.width, MIN_SIDE, CLASSIC_WIDTH)
    this.height = archive.int(this.height, MIN_SIDE, CLASSIC_HEIGHT)
    this.startLength = archive.int(this.startLength, 1, MAX_CELLS)
    this.growth = archive.int(this.growth, 1, MAX_CELLS)
    this.variant = archive.int(this.variant, 0, 255)
  }
}
