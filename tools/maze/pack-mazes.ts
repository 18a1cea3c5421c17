// Levels in the form that src/snake/rules/packed-mazes.ts reads. This runs in the page too.
import { halfWordAt } from "../../src/engine/bytes"
import { checksum } from "../../src/engine/checksum"
import { BARREN, Cell, cellAt, columnOf, ROW_SHIFT } from "../../src/snake/rules/field"
import { Index, PackedMazes, ROW_BYTES, RUN_MARK } from "../../src/snake/rules/packed-mazes"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/setup"
import { InputError } from "../input-error"
import type { Maze } from "./parse-maze"

export const MAX_OWN_MAZES = 80
/** For a level's id, a cell has its content above this many bits. */
const ID_CELL_BITS = 10

/** Its name must be in the font's characters. */
export type LabelledMaze = Maze & { name: string }

export function packMazes(mazes: LabelledMaze[], firstOwnLevel: number): PackedMazes {
  return packPlans(mazes.map(planOf), firstOwnLevel)
}

/** Levels that are packed already, and one more. */
export function withMaze(packed: Uint8Array, maze: LabelledMaze): Uint8Array {
  const plans = plansIn(packed)
  if (plans.length - packed[Index.FirstOwnLevel] >= MAX_OWN_MAZES)
    throw new InputError(`there is no room for more than ${MAX_OWN_MAZES} mazes of your own`)
  return packPlans([...plans, planOf(maze)], packed[Index.FirstOwnLevel]).data
}

/** The first `keptCount` of the levels that are packed already, and then these. */
export function withOwnMazes(
  packed: Uint8Array,
  keptCount: number,
  own: LabelledMaze[],
): PackedMazes {
  return packPlans([...plansIn(packed).slice(0, keptCount), ...own.map(planOf)], keptCount)
}

function plansIn(packed: Uint8Array): number[][] {
  const offsetOf = (level: number): number =>
    halfWordAt(packed as Buffer, Index.Offsets + 2 * level)
  return Array.from({ length: packed[Index.Count] }, (_, level) => [
    ...packed.subarray(offsetOf(level), offsetOf(level + 1)),
  ])
}

function packPlans(plans: number[][], firstOwnLevel: number): PackedMazes {
  const offsets = [Index.Offsets + 2 * (plans.length + 1)]
  plans.forEach((plan, level) => offsets.push(offsets[level] + plan.length))
  const bytes = [plans.length, firstOwnLevel, ...offsets.flatMap(halfWord), ...plans.flat()]
  return new PackedMazes(asBuffer(bytes))
}

interface Taken {
  cell: number
  content: number
}

function planOf({
  name,
  apples,
  facing,
  start,
  walls,
  portals,
  fertile,
  statedPar = 0,
}: LabelledMaze): number[] {
  const cellOf = (index: number): number =>
    cellAt(index % TILED_WIDTH, Math.floor(index / TILED_WIDTH))
  const taken = walls.flatMap((isWall, index): Taken[] => {
    const portal = portals.find(({ ends }) => ends.includes(index))
    const content = portal ? Cell.Portal + portal.digit - 1 : isWall ? Cell.Wall : BARREN
    return portal || !fertile.has(index) ? [{ cell: cellOf(index), content }] : []
  })
  const rules = [apples, facing, ...halfWord(cellOf(start))]
  // Stored saves hold this, so how it is worked out must never change.
  const layout = taken.flatMap(({ cell, content }) => halfWord(cell | (content << ID_CELL_BITS)))
  const id = checksum(asBuffer([...rules, ...layout]), 0, rules.length + layout.length)
  const nameBytes = new TextEncoder().encode(name)
  return [
    ...halfWord(id),
    ...halfWord(id >> 16),
    ...rules,
    ...halfWord(statedPar),
    nameBytes.length,
    ...nameBytes,
    ...wallRows(walls),
    ...runsOf(taken.filter(({ content }) => content !== Cell.Wall)),
  ]
}

function wallRows(walls: boolean[]): number[] {
  const bytes: number[] = Array(TILED_HEIGHT * ROW_BYTES).fill(0)
  walls.forEach((isWall, index) => {
    const x = index % TILED_WIDTH
    bytes[ROW_BYTES * Math.floor(index / TILED_WIDTH) + (x >> 3)] |= Number(isWall) << (x & 7)
  })
  return bytes
}

function runsOf(taken: Taken[]): number[] {
  const byContent = [...taken].sort((one, other) => one.content - other.content)
  return byContent.flatMap(({ cell, content }, at) => {
    const last = byContent[at - 1]
    if (last?.content === content && cell - last.cell <= 0xff) return [cell - last.cell]
    return [RUN_MARK, content, cell >> ROW_SHIFT, columnOf(cell)]
  })
}

function halfWord(value: number): number[] {
  return [value & 0xff, (value >> 8) & 0xff]
}

/** A page has no Buffer, and needs only the bytes. */
function asBuffer(bytes: number[]): Buffer {
  return (globalThis.Buffer ?? Uint8Array).from(bytes) as Buffer
}
