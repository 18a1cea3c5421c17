import type { Shell } from "../engine/cartridge"
import type { GameMode, ModeHost } from "./modes/game-mode"
import type { PilotKind, Settings } from "./rules/settings"
import type { Profile } from "./saves/profile"

/** What Snake's screens share. */
export interface SnakeApp extends ModeHost {
  shell: Shell
  profile: Profile
  modes: GameMode[]
  /** The place in `modes` of the one that the demo showed last. */
  demoed: number
}

/** Settings from the player's options, seeded by the moment of their press. */
export function chosenSettings(
  app: SnakeApp,
  mode: GameMode,
  pilot: PilotKind,
  firstLevel: number,
): Settings {
  const options = app.profile.options.value
  const settings = mode.newSettings(app.stage.clock.nowMs() | 0)
  settings.speed = options.speed
  settings.wraps = options.wraps
  settings.pilot = pilot
  settings.firstLevel = firstLevel
  if (mode.overrule) mode.overrule(settings)
  return settings
}
