// Castles in the form that src/castle/castle.ts reads.
import { Castles, Header, Tile } from "../../src/castle/castle"
import { aligned } from "../bytecode/sections"
import { InputError } from "../input-error"
import { type NamedCastle, packPassages } from "./compile-castle"

export const MAX_OWN_CASTLES = 8
/** A program has a buffer for each of those, and of the three in assets/. */
export const MAX_CASTLES: number = MAX_OWN_CASTLES + 3

export function packCastles(castles: NamedCastle[]): Castles {
  if (castles.length > MAX_CASTLES)
    throw new InputError(
      `${castles.length} castles, counting those that are built in; the limit is ${MAX_CASTLES}`,
    )
  const buffers = castles.map(packCastle)
  return new Castles(() => buffers)
}

/** The plan comes first, since the VM reads no single byte that is over 56 KB into a buffer. */
function packCastle({ name, castle }: NamedCastle): Buffer {
  const header = Buffer.alloc(Header.Plan)
  const parts: Buffer[] = [header, packPlan(castle.plan)]
  const end = (): number => parts.reduce((sum, { length }) => sum + length, 0)
  const add = (part: Buffer): number => {
    parts.push(part)
    return end() - part.length
  }
  // The map follows the landmarks at once, and a picture starts on a whole word.
  const mapAt = end() + castle.landmarks.length
  add(Buffer.alloc(aligned(mapAt) - mapAt))
  const words: [Header, number][] = [
    [Header.Id, castle.id],
    [Header.Rows, castle.rows],
    [Header.Columns, castle.columns],
    [Header.Entrance, castle.entrance],
    [Header.FirstInnerDoor, castle.firstInnerDoor],
    [Header.DoorCount, castle.doorCount],
    [Header.ClueCount, castle.clueCount],
    [Header.LandmarksAt, add(castle.landmarks)],
    [Header.MapAt, add(castle.map)],
    [Header.QuestionsAt, add(castle.questions)],
    [Header.CluesAt, add(castle.clues)],
    [Header.AnswersAt, add(castle.answers)],
    [Header.NameAt, add(packPassages([[name]]))],
  ]
  for (const [at, word] of words) header.writeInt32LE(word | 0, at)
  return Buffer.concat(parts)
}

function packPlan(plan: Buffer): Buffer {
  const packed = Buffer.alloc(Math.ceil(plan.length / 4))
  plan.forEach(
    (tile, cell) => (packed[cell >> 2] |= Math.min(tile, Tile.Landmark) << (2 * (cell & 3))),
  )
  return packed
}
