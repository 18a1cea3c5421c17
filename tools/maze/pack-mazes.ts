// Levels in the form that src/snake/rules/packed-mazes.ts reads. This runs in the page too.
import { halfWordAt } from "../../src/engine/bytes"
import { checksum } from "../../src/engine/checksum"
import { BARREN, Cell, cellAt } from "../../src/snake/rules/field"
import { Index, PackedMazes, Plan, PLAN_CELL_BITS } from "../../src/snake/rules/packed-mazes"
import { TILED_WIDTH } from "../../src/snake/rules/setup"
import { InputError } from "../input-error"
import type { Maze } from "./parse-maze"

export const MAX_OWN_MAZES = 80

/** Its name must be in the font's characters. */
export type LabelledMaze = Maze & { name: string; par?: number }

export function packMazes(mazes: LabelledMaze[], firstOwnLevel: number): PackedMazes {
  return packPlans(mazes.map(planOf), firstOwnLevel)
}

/** Levels that are packed already, and one more. */
export function withMaze(packed: Uint8Array, maze: LabelledMaze): Uint8Array {
  const offsetOf = (level: number): number =>
    halfWordAt(packed as Buffer, Index.Offsets + 2 * level)
  const plans = Array.from({ length: packed[Index.Count] }, (_, level) => [
    ...packed.subarray(offsetOf(level), offsetOf(level + 1)),
  ])
  if (plans.length - packed[Index.FirstOwnLevel] >= MAX_OWN_MAZES)
    throw new InputError(`there is no room for more than ${MAX_OWN_MAZES} mazes of your own`)
  return packPlans([...plans, planOf(maze)], packed[Index.FirstOwnLevel]).data
}

function packPlans(plans: number[][], firstOwnLevel: number): PackedMazes {
  const offsets = [Index.Offsets + 2 * (plans.length + 1)]
  plans.forEach((plan, level) => offsets.push(offsets[level] + plan.length))
  const bytes = [plans.length, firstOwnLevel, ...offsets.flatMap(halfWord), ...plans.flat()]
  return new PackedMazes(asBuffer(bytes))
}

function planOf({
  name,
  apples,
  facing,
  start,
  walls,
  portals,
  fertile,
  par = 0,
}: LabelledMaze): number[] {
  const listed = (cell: number, content: number): number[] =>
    halfWord(
      cellAt(cell % TILED_WIDTH, Math.floor(cell / TILED_WIDTH)) | (content << PLAN_CELL_BITS),
    )
  const cells = walls.flatMap((isWall, cell) => {
    const portal = portals.find(({ ends }) => ends.includes(cell))
    if (portal) return listed(cell, Cell.Portal + portal.digit - 1)
    return fertile.has(cell) ? [] : listed(cell, isWall ? Cell.Wall : BARREN)
  })
  const rules = [apples, facing, ...listed(start, Cell.Free)]
  // Stored saves hold this, so how it is worked out must never change.
  const id = checksum(asBuffer([...rules, ...cells]), 0, Plan.Par - Plan.Quota + cells.length)
  const nameBytes = new TextEncoder().encode(name)
  return [
    ...halfWord(id),
    ...halfWord(id >> 16),
    ...rules,
    ...halfWord(par),
    nameBytes.length,
    ...nameBytes,
    ...cells,
  ]
}

function halfWord(value: number): number[] {
  return [value & 0xff, (value >> 8) & 0xff]
}

/** A page has no Buffer, and needs only the bytes. */
function asBuffer(bytes: number[]): Buffer {
  return (globalThis.Buffer ?? Uint8Array).from(bytes) as Buffer
}
