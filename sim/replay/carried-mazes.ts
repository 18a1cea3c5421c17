// The mazes that a replay carries, so that it plays where they are not installed.
import type { GameMode } from "../../src/snake/modes/game-mode"
import { allModes, Mode } from "../../src/snake/modes/table"
import { Input } from "../../src/snake/rules/game"
import type { PackedMazes } from "../../src/snake/rules/packed-mazes"
import { withOwnMazes } from "../../tools/maze/pack-mazes"
import { parseMaze } from "../../tools/maze/parse-maze"
import { linesOfLevel } from "../../tools/maze/unpack-maze"
import { mazesOf } from "../headless/modes"
import type { Replay } from "./replay"

/** `mazes` are those of Maze in the program that played it. */
export function carrying(replay: Replay, mazes: PackedMazes): Replay {
  const after = mazes.firstOwnLevel
  if (replay.setup.mode !== Mode.Maze || mazes.count === after) return replay
  // The level beyond the last that was played counts too: without it, clearing that one is a win.
  const goingsOn = replay.presses.filter(([, input]) => input === Input.Proceed).length
  if (!replay.start && replay.setup.variant + goingsOn + 1 < after) return replay
  const levels = Array.from({ length: mazes.count - after }, (_, at) =>
    linesOfLevel(mazes, after + at),
  )
  return { ...replay, mazes: { after, levels } }
}

/** The modes to play a replay with. Mazes that it carries take the place of any in `modes`. */
export function modesFor({ mazes }: Pick<Replay, "mazes">, modes: GameMode[]): GameMode[] {
  if (!mazes) return modes
  // A replay shows no level's name, so none need fit the font.
  const own = mazes.levels.map((lines) => ({ ...parseMaze("", lines.join("\n")), name: "" }))
  return allModes(withOwnMazes(mazesOf(modes).data, mazes.after, own))
}
