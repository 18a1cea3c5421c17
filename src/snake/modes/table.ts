// The table of modes. Saves and replays hold a mode's place in it, so new ones go at the end.
import type { Mazes } from "../rules/mazes"
import { ArcadeMode } from "./arcade"
import { ClassicMode } from "./classic"
import type { GameMode } from "./game-mode"
import { MazeMode } from "./maze"
import { OrchardMode } from "./orchard"

export enum Mode {
  Classic,
  Arcade,
  Orchard,
  Maze,
}

export function allModes(mazes: Mazes): GameMode[] {
  return [
    new ClassicMode(Mode.Classic),
    new ArcadeMode(Mode.Arcade),
    new OrchardMode(Mode.Orchard),
    new MazeMode(Mode.Maze, "Maze", mazes),
  ]
}
