import type { Archive } from "../../engine/archive"

export enum Mode {
  Classic,
  Arcade,
  Orchard,
  Maze,
}

export const MODE_NAMES: string[] = ["Classic", "Arcade", "Orchard", "Maze"]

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

/** Everything that is settled before a game starts. */
export class Rules {
  speed: number = USUAL_SPEED
  wraps = false
  pilot: PilotKind = PilotKind.None
  width: number = TILED_WIDTH
  height: number = TILED_HEIGHT
  startLength = 4
  /** Cells per apple. */
  growth = 2
  /** Maze only, counted from 0. */
  firstLevel = 0

  constructor(
    public mode: Mode,
    public seed: number,
  ) {
    if (mode === Mode.Classic) {
      this.width = CLASSIC_WIDTH
      this.height = CLASSIC_HEIGHT
    } else if (mode !== Mode.Maze) this.growth = 1
  }

  describe(archive: Archive): void {
    this.mode = archive.int(this.mode, Mode.Classic, Mode.Maze)
    this.seed = archive.word(this.seed)
    this.speed = archive.int(this.speed, 1, MAX_SPEED)
    this.wraps = archive.flag(this.wraps)
    this.pilot = archive.int(this.pilot, PilotKind.None, PilotKind.Autopilot)
    const classic = this.mode === Mode.Classic
    this.width = archive.int(
      this.width,
      classic ? MIN_SIDE : TILED_WIDTH,
      classic ? CLASSIC_WIDTH : TILED_WIDTH,
    )
    this.height = archive.int(
      this.height,
      classic ? MIN_SIDE : TILED_HEIGHT,
      classic ? CLASSIC_HEIGHT : TILED_HEIGHT,
    )
    this.startLength = archive.int(this.startLength, 1, MAX_CELLS)
    this.growth = archive.int(this.growth, 1, MAX_CELLS)
    this.firstLevel = archive.int(this.firstLevel, 0, 255)
  }
}
