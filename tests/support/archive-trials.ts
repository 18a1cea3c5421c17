// Seeded numbers through `Archive`. Node, the VM and a board all run this very file.
import { type Archive, pack, unpack, UNSAVABLE } from "../../src/engine/archive"
import { Dice } from "../../src/engine/dice"

// prettier-ignore
const BOUNDS = [
  -Infinity, -9007199254740991, -1e10, -4294967296, -2147483649, -2147483648, -65536, -32768, -1000, -256,
  -255, -128, -20, -1, 0, 1, 20, 127, 183, 255, 256, 65535, 65536, 1589770679, 2147483647, 2147483648,
  4279312947, 4294967295, 4294967296, 1e10, 9007199254740991, Infinity,
]

export class Ints {
  /** Each is a value, then its range. */
  constructor(readonly rows: number[][]) {}

  describe(archive: Archive): void {
    for (const row of this.rows) row[0] = archive.int(row[0], row[1], row[2])
  }
}

/** The bytes of three numbers in ranges around them, or what went wrong. */
export function trial(seed: number): string {
  const dice = new Dice(seed)
  const rows: number[][] = []
  const blanks: number[][] = []
  for (let count = 0; count < 3; count++) {
    const at = 1 + dice.below(BOUNDS.length - 2)
    const min = BOUNDS[dice.below(at + 1)]
    const max = BOUNDS[at + dice.below(BOUNDS.length - at)]
    const nearby = BOUNDS[at] + (BOUNDS[at] < 0 ? dice.below(300) : -dice.below(300))
    rows.push([dice.below(2) && nearby >= min && nearby <= max ? nearby : BOUNDS[at], min, max])
    blanks.push([0, min, max])
  }
  const data = pack(new Ints(rows), 64)
  if (!unpack(new Ints(blanks), data)) return "damaged"
  for (let at = 0; at < 3; at++) if (blanks[at][0] !== rows[at][0]) return "changed"
  const row = rows[dice.below(3)]
  row[0] = [row[1] - 1, row[2] + 1, NaN, Infinity, -1e300][dice.below(5)]
  return pack(new Ints(rows), 64) === UNSAVABLE ? data.toString("hex") : "stored out of range"
}
