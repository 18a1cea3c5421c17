// The table of modes. Saves and replays hold a mode's place in it, so new ones go at the end.
import { Glyph } from "../../generated/font"
import { PORTAL_MAZES } from "../../generated/portal-mazes"
import { Sprite } from "../../generated/snake-assets"
import {
  MAZE_ENDING,
  MAZE_GROUND,
  PORTALS_ENDING,
  PORTALS_GROUND,
} from "../../generated/snake-cards"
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
    mazeMode(mazes),
  ]
}

export function mazeMode(mazes: PackedMazes): GameMode {
  return new MazeMode(
    Mode.Maze,
    "Maze",
    Glyph.Maze,
    "Walls, and 3 lives",
    mazes,
    MAZE_GROUND,
    Sprite.MazeTuft,
    MAZE_ENDING,
  )
}

export function portalsMode(): GameMode {
  return new MazeMode(
    Mode.Portals,
    "Portals",
    Glyph.Portals,
    "In here, out there",
    PORTAL_MAZES,
    PORTALS_GROUND,
    Sprite.Tuft,
    PORTALS_ENDING,
  )
}
