import type { Archive } from "../../engine/archive"
import { MAX_SPEED, Mode, USUAL_SPEED } from "../rules/rules"

export const INITIALS_LENGTH = 3
export const INITIAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

/** The player's choices. */
export class Options {
  speed: number = USUAL_SPEED
  wraps = false
  sound = true
  safeColors = false
  assist = false
  lastMode: Mode = Mode.Classic
  /** New scores get the initials that were entered last. */
  initials = "AAA"

  describe(archive: Archive): void {
    this.speed = archive.int(this.speed, 1, MAX_SPEED)
    this.wraps = archive.flag(this.wraps)
    this.sound = archive.flag(this.sound)
    this.safeColors = archive.flag(this.safeColors)
    this.assist = archive.flag(this.assist)
    this.lastMode = archive.int(this.lastMode, Mode.Classic, Mode.Maze)
    this.initials = describeInitials(archive, this.initials)
  }
}

export function describeInitials(archive: Archive, initials: string): string {
  let stored = ""
  for (let index = 0; index < INITIALS_LENGTH; index++) {
    const letter = INITIAL_LETTERS.indexOf(initials.charAt(index))
    stored += INITIAL_LETTERS.charAt(archive.int(letter, 0, INITIAL_LETTERS.length - 1))
  }
  return stored
}
