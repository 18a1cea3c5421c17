import type { Archive } from "../engine/archive"
import { LiveRecord, SavedRecord } from "../engine/saved-record"
import type { Stage } from "../engine/stage"
import { SAFE_PALETTE, USUAL_PALETTE } from "../generated/inks"

/** Where release 1 had these, in a record that it shared with Snake. */
enum Released {
  Sound = 2,
  SafeColors = 3,
}

/** The choices that hold for every game. */
export class ConsoleOptions {
  sound = true
  safeColors = false

  describe(archive: Archive): void {
    this.sound = archive.flag(this.sound)
    this.safeColors = archive.flag(this.safeColors)
  }

  apply(stage: Stage): void {
    stage.jukebox.enabled = this.sound
    stage.display.screen.setPalette(this.safeColors ? SAFE_PALETTE : USUAL_PALETTE)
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
