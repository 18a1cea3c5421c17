import { FULL_STRENGTH } from "../../hal/handheld"
import type { Archive } from "../engine/archive"
import { LiveRecord, SavedRecord } from "../engine/saved-record"
import type { Stage } from "../engine/stage"
import { SAFE_PALETTE, USUAL_PALETTE } from "../generated/inks"

/** Where release 1 had these, in a record that it shared with Snake. */
enum Released {
  Sound = 2,
  SafeColors = 3,
}

export const TOP_LEVEL = 5

/** Eye and ear take each doubling for one step. */
export function strengthOf(level: number): number {
  return FULL_STRENGTH >> (TOP_LEVEL - level)
}

/** The choices that hold for every game. */
export class ConsoleOptions {
  sound = true
  safeColors = false
  volume: number = TOP_LEVEL
  brightness: number = TOP_LEVEL

  describe(archive: Archive): void {
    this.sound = archive.flag(this.sound)
    this.safeColors = archive.flag(this.safeColors)
    this.volume = archive.int(this.volume, 1, TOP_LEVEL)
    this.brightness = archive.int(this.brightness, 1, TOP_LEVEL)
  }

  apply(stage: Stage): void {
    stage.jukebox.enabled = this.sound
    stage.handheld.speaker.volume = strengthOf(this.volume)
    // The power care sets the brightness.
    stage.careDueMs = 0
    stage.display.usePalette(this.safeColors ? SAFE_PALETTE : USUAL_PALETTE)
  }
}

export function newOptionsRecord(): LiveRecord<ConsoleOptions> {
  return new LiveRecord("console", "Console options", 1, (): ConsoleOptions => new ConsoleOptions())
}

/** Until the player changes one of them, the options are still those of release 1's record. */
export async function inheritOptions(
  stage: Stage,
  record: LiveRecord<ConsoleOptions>,
): Promise<void> {
  if (record.data.length) return
  const released = new SavedRecord("options", "", 1)
  await stage.vault.load(released)
  if (!released.data.length) return
  record.value.sound = !!released.data[Released.Sound]
  record.value.safeColors = !!released.data[Released.SafeColors]
  record.data = record.pack(record.value)
  record.dataVersion = record.version
}
