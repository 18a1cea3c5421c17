import type { Archive } from "../../engine/archive"
import { MAX_SPEED, USUAL_SPEED } from "../rules/setup"

export const INITIALS_LENGTH = 3
export const INITIAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

/** The player's choices. */
export class Options {
  speed: number = USUAL_SPEED
  wraps = false
  /** Only for release 1's stores: the console reads its options here until it has a record of its own. */
  private consoleBytes = 1
  assist = false
  lastMode = 0
  /** New scores get the initials that were entered last. */
  initials = "AAA"

  describe(archive: Archive): void {
    this.speed = archive.int(this.speed, 1, MAX_SPEED)
    this.wraps = archive.flag(this.wraps)
    this.consoleBytes = archive.int(this.consoleBytes, 0, 0x101)
    this.assist = archive.flag(this.assist)
    this.lastMode = archive.int(this.lastMode, 0, 255)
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
