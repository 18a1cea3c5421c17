// A packed level as the lines of its file again. This runs in the page too.
import { Cell, columnOf, Direction, type Field, rowOf } from "../../src/snake/rules/field"
import { type PackedMazes, Plan } from "../../src/snake/rules/packed-mazes"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/setup"

export function linesOfLevel(mazes: PackedMazes, level: number): string[] {
  const rows = Array.from({ length: TILED_HEIGHT }, () => Array<string>(TILED_WIDTH).fill("."))
  const draw = (cell: number, character: string): void => {
    rows[rowOf(cell) - 1][columnOf(cell) - 1] = character
  }
  const put = (cell: number, content: number): void => {
    if (content === Cell.Wall) draw(cell, "#")
    else if (content >= Cell.Portal) draw(cell, String(content - Cell.Portal + 1))
  }
  mazes.build(level, { put } as Field)
  draw(mazes.halfWord(level, Plan.Start), "^>v<"[mazes.byte(level, Plan.Facing) - Direction.Up])
  const name = Uint8Array.from({ length: mazes.byte(level, Plan.NameBytes) }, (_, at) =>
    mazes.byte(level, Plan.Name + at),
  )
  const par = mazes.halfWord(level, Plan.Par)
  return [
    `name: ${new TextDecoder().decode(name)}`,
    `apples: ${mazes.byte(level, Plan.Quota)}`,
    ...(par ? [`par: ${par}`] : []),
    ...rows.map((row) => row.join("")),
  ]
}
