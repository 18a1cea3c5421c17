import { type Castle, Tile } from "../../src/castle/castle"
import { checksum } from "../../src/engine/checksum"
import { TEXT_WIDTH_PX } from "../../src/engine/text"
import type { Font } from "../assets/font"
import { packBitmap } from "../assets/sheet"
import { fitToFont, withoutAccents, wrap } from "../assets/typeset"
import type { CastleSource } from "./castle-source"
import type { Position } from "./entries"
import { Kind, positionsOf } from "./plan"

type Part = "plan" | "landmarks" | "map" | "questions" | "clues" | "answers"

/** A `Castle` whose parts are not yet packed into one buffer. */
export type CastleParts = Omit<Castle, "data" | `${Part}At`> & Record<Part, Buffer>

export interface NamedCastle {
  name: string
  castle: CastleParts
}

/** Exits after this many are left off the map, to keep it quick to draw. */
const MAX_MAPPED_EXITS = 8

/** A shipped castle whose words have changed, and nothing else, keeps the id that saves hold. */
const RELEASED_IDS = new Map([[1463482305, 180687409]])

export function compileCastle(
  { plan: source, doors: allDoors, clues: allClues }: CastleSource,
  font: Font,
): CastleParts {
  const { kinds } = source
  const [rows, columns] = [kinds.length, kinds[0].length]
  const cellOf = ([row, column]: Position): number => row * columns + column
  const isOnExit = ({ at }: { at: Position }): boolean => kinds[at[0]]?.[at[1]] === Kind.Exit
  const exitDoors = allDoors.filter(isOnExit)
  const doors = [...exitDoors, ...allDoors.filter((door) => door.inPlay && !isOnExit(door))]
  const clues = allClues.flatMap(({ text, foundAt }) => (foundAt ? [{ text, at: foundAt }] : []))

  const plan = Buffer.from(
    kinds
      .flat()
      .map((kind) =>
        kind === Kind.Wall ? Tile.Wall : kind === Kind.Exit ? Tile.Exit : Tile.Floor,
      ),
  )
  doors.forEach(({ at }, index) => (plan[cellOf(at)] = Tile.FirstDoor + index))
  clues.forEach(({ at }, index) => (plan[cellOf(at)] = Tile.FirstClue + index))
  const exits = [source.exit, ...positionsOf(kinds, Kind.Exit).slice(0, MAX_MAPPED_EXITS)]

  const walls = kinds.map((row) => row.map((kind) => Number(kind === Kind.Wall)))

  const typeset = (text: string): string[] =>
    wrap(
      fitToFont(text, font, () => {}),
      font,
      TEXT_WIDTH_PX,
    )
  // Saves are tied to this, so it depends on the files alone, and not on the font.
  const identity = Buffer.from(
    JSON.stringify([kinds, doors.map(({ at, question }) => [at, question]), clues]),
  )
  const id = checksum(identity, 0, identity.length)
  return {
    id: RELEASED_IDS.get(id) ?? id,
    rows,
    columns,
    entrance: cellOf(source.entrance),
    plan,
    landmarks: Buffer.from(
      [...exits, ...[...doors, ...clues].map(({ at }) => at)].flatMap((at) => [
        at[1],
        at[0],
        plan[cellOf(at)],
      ]),
    ),
    map: Buffer.from(packBitmap(walls, 1)),
    firstInnerDoor: exitDoors.length,
    doorCount: doors.length,
    clueCount: clues.length,
    questions: packPassages(doors.map(({ question }) => typeset(question))),
    clues: packPassages(clues.map(({ text }) => typeset(text))),
    answers: packPassages(
      doors.map(({ answers }) => [...new Set(answers.map((answer) => asTyped(answer, font)))]),
    ),
  }
}

/** As src/engine/passage.ts reads them. */
export function packPassages(texts: string[][]): Buffer {
  return Buffer.from(texts.map((lines) => `${lines.join("\n")}\n\0`).join(""))
}

/** An answer as the keyboard would spell it: no capitals, accents or outer spaces. */
export function asTyped(answer: string, font: Font): string {
  const shown = fitToFont(answer.replaceAll("\n", " "), font, () => {})
  return withoutAccents(shown).toLowerCase().replace(/[«»]/g, '"').trim()
}
