// The levels are data. A program is compiled with a short mark in the place of each buffer of them,
// and they are put into its finished bytecode.
import { buffersOf, withBuffer } from "../bytecode/buffers"
import { MAX_CASTLES } from "../castle/pack-castles"
import { hexLiteral } from "./source-text"

/** By the name of its module in src/generated/. */
export type LevelSet = "mazes" | "portal-mazes" | "castles"
export type Levels = Record<LevelSet, Buffer[]>

const MARKS: Levels = {
  mazes: marksFor("m", 1),
  "portal-mazes": marksFor("p", 1),
  castles: marksFor("c", MAX_CASTLES),
}

/** The source of each module. */
export function levelModules(levels: Levels = MARKS): Record<LevelSet, string> {
  const mazes = (name: string, [data]: Buffer[]): string =>
    `import { PackedMazes } from "../snake/rules/packed-mazes"

export const ${name}: PackedMazes = new PackedMazes(${hexLiteral(data)})
`
  return {
    mazes: mazes("MAZES", levels.mazes),
    "portal-mazes": mazes("PORTAL_MAZES", levels["portal-mazes"]),
    castles: `import { Castles } from "../castle/castle"

export const CASTLES: Castles = new Castles((): Buffer[] => [${levels.castles.map(hexLiteral).join(", ")}])
`,
  }
}

/** Also says which buffers hold each set. There are none for a game that the program lacks. */
export function withLevels(
  marked: Uint8Array,
  levels: Levels,
): { bytecode: Buffer; levelBuffers: Record<string, number[]> } {
  const buffers = buffersOf(marked)
  const levelBuffers: Record<string, number[]> = {}
  let bytecode = marked
  for (const set of Object.keys(MARKS) as LevelSet[]) {
    const indexes = MARKS[set].map((mark) => buffers.findIndex((buffer) => mark.equals(buffer)))
    levelBuffers[set] = indexes.filter((index) => index >= 0)
    for (const [at, index] of levelBuffers[set].entries())
      bytecode = withBuffer(bytecode, index, levels[set][at] ?? Buffer.alloc(0))
  }
  return { bytecode: Buffer.from(bytecode), levelBuffers }
}

/** The compiler shares equal buffers, so these must be unlike any that a game would hold. */
function marksFor(letter: string, count: number): Buffer[] {
  return Array.from({ length: count }, (_, at) =>
    Buffer.from(`\x89Ouro${letter}${String.fromCharCode(at)}\x1a`, "latin1"),
  )
}
