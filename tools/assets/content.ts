// Turns assets/, and any levels of the user's own, into the modules of src/generated/.
import { basename, join, resolve } from "node:path"
import type { Mazes } from "../../src/snake/rules/maze"
import { castlesModule, compileCastle, type NamedCastle } from "../castle/compile-castle"
import { readCastle } from "../castle/read-castle"
import type { SourceOverrides } from "../compiler/compile"
import { listFolder } from "../files"
import { PROJECT_ROOT } from "../folders"
import { mazesModule, planOf, readMazeFolder } from "../maze/compile-mazes"
import { artModule } from "./art"
import { type Font, fontModule, readFont } from "./font"
import { GENERATED_BANNER } from "./source-text"
import { tunesModule } from "./tunes"
import { fitToFont, widthOf } from "./typeset"

export interface OwnContent {
  mazes?: string
  castle?: string
  set?: number
}

// What fits on a row of a menu, beside the level's number for a maze.
const MAZE_NAME_WIDTH_PX = 52
const CASTLE_NAME_WIDTH_PX = 64

export function generatedSources(
  own: OwnContent = {},
  warn: (warning: string) => void = () => {},
): SourceOverrides {
  const font = readFont()
  const modules = {
    art: artModule(),
    font: fontModule(font),
    tunes: tunesModule(),
    mazes: mazesModule(loadMazes(own.mazes, font)),
    castles: castlesModule(loadCastles(own, font, warn)),
  }
  return Object.fromEntries(
    Object.entries(modules).map(([name, source]) => [
      `src/generated/${name}.ts`,
      GENERATED_BANNER + source,
    ]),
  )
}

/** The campaign, then the user's levels. */
export function loadMazes(ownFolder: string | undefined, font: Font = readFont()): Mazes {
  const campaign = readMazeFolder(join(PROJECT_ROOT, "assets/mazes"))
  const all = [...campaign, ...(ownFolder === undefined ? [] : readMazeFolder(ownFolder))]
  return {
    names: all.map(({ name }) => asLabel(name, font, MAZE_NAME_WIDTH_PX)),
    plans: all.map(planOf),
    firstOwnLevel: campaign.length,
  }
}

/** The user's castle, then ours. */
export function loadCastles(
  own: OwnContent,
  font: Font,
  warn: (warning: string) => void,
): NamedCastle[] {
  const load = (folder: string, set: number | undefined): NamedCastle => {
    const source = readCastle(folder, set, font)
    source.warnings.forEach((warning) => warn(warning))
    const words = basename(resolve(folder)).replace(/^\d+-/, "").replace(/[-_]/g, " ")
    const name = words.charAt(0).toUpperCase() + words.slice(1)
    return { name: asLabel(name, font, CASTLE_NAME_WIDTH_PX), castle: compileCastle(source, font) }
  }
  const root = join(PROJECT_ROOT, "assets/castles")
  const ours = listFolder(root)
    .filter((name) => !name.startsWith("."))
    .sort()
  return [
    ...(own.castle === undefined ? [] : [load(own.castle, own.set)]),
    ...ours.map((name) => load(join(root, name), undefined)),
  ]
}

function asLabel(name: string, font: Font, widthPx: number): string {
  let label = fitToFont(name.slice(0, widthPx).replaceAll("\n", " "), font, () => {})
  while (widthOf(label, font) > widthPx) label = label.slice(0, -1)
  return label
}
