import type { Stage } from "../../engine/stage"
import type { Mazes } from "../rules/mazes"
import { type Mode, type PilotKind, Rules } from "../rules/rules"
import type { Profile } from "../saves/profile"

/** What Snake's screens share. */
export interface SnakeApp {
  stage: Stage
  profile: Profile
  mazes: Mazes
  showMenu: () => void
  /** The label last chosen from the main menu, unless it led to a game of Snake. */
  lastChoice: string
}

/** Rules from the player's options, seeded by the moment of their press. */
export function chosenRules(app: SnakeApp, mode: Mode, pilot: PilotKind): Rules {
  const options = app.profile.options
  const rules = new Rules(mode, app.stage.clock.nowMs() | 0)
  rules.speed = options.speed
  rules.wraps = options.wraps
  rules.pilot = pilot
  return rules
}
