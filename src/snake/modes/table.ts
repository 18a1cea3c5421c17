// The table of modes. Saves and replays hold a mode's place in it, so new ones go at the end.
import { PORTAL_MAZES } from "../../generated/portal-mazes"
import type { PackedMazes } from "../rules/packed-mazes"
import { ArcadeMode } from "./arcade"
import { ClassicMode } from "./classic"
import { DuelMode } from "./duel"
import type { GameMode } from "./game-mode"
import { MazeMode } from "./maze"
import { OrchardMode } from "./orchard"

export enum Mode {
  Classic,
  Arcade,
  Orchard,
  Maze,
  Portals,
  Duel,
}

export function allModes(mazes: PackedMazes): GameMode[] {
  const modes = firstModes(mazes)
  modes.push(portalsMode())
  modes.push(new DuelMode(Mode.Duel))
  return modes
}

/** These fit the VM even without the optimiser. */
export function firstModes(mazes: PackedMazes): GameMode[] {
  return [
    new ClassicMode(Mode.Classic),
    new ArcadeMode(Mode.Arcade),
    new OrchardMode(Mode.Orchard),
    new MazeMode(Mode.Maze, "Maze", "Walls, and 3 lives", mazes),
  ]
}

export function portalsMode(): GameMode {
  return new MazeMode(Mode.Portals, "Portals", "In here, out there", PORTAL_MAZES)
}
