import type { Shell } from "../engine/cartridge"
import type { GameMode, ModeHost } from "./modes/game-mode"
import type { PilotKind, Setup } from "./rules/setup"
import type { Profile } from "./saves/profile"

/** What Snake's screens share. */
export interface SnakeApp extends ModeHost {
  shell: Shell
  profile: Profile
  modes: GameMode[]
  /** The place in `modes` of the one that the demo showed last. */
  demoed: number
}

/** Setup from the player's options, seeded by the moment of their press. */
export function chosenSetup(
  app: SnakeApp,
  mode: GameMode,
  pilot: PilotKind,
  variant: number,
): Setup {
  const options = app.profile.options.value
  const setup = mode.newSetup(app.stage.clock.nowMs() | 0)
  setup.speed = options.speed
  setup.wraps = options.wraps
  setup.pilot = pilot
  setup.variant = variant
  if (mode.overrule) mode.overrule(setup)
  return setup
}
