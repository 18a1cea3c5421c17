import type { Shell } from "../engine/cartridge"
import type { Action } from "../engine/menu"
import type { GameMode, ModeHost } from "./modes/game-mode"
import type { Game } from "./rules/game"
import type { PilotKind, Setup } from "./rules/setup"
import type { Profile } from "./saves/profile"

/** What Snake's screens share. */
export interface SnakeApp extends ModeHost {
  shell: Shell
  profile: Profile
  modes: GameMode[]
  /** The place in `modes` of the one that the demo showed last. */
  demoed: number
  /** Shows what a game that has stopped has earned, then goes on. A bare build has no room for it. */
  showRewards?: (mode: GameMode, game: Game, place: number, next: Action) => void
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
