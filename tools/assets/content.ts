// Turns assets/, and any levels of the user's own, into the modules of src/generated/ and their data.
import { basename, join, resolve } from "node:path"
import type { PackedMazes } from "../../src/snake/rules/packed-mazes"
import { compileCastle, type NamedCastle } from "../castle/compile-castle"
import { packCastles } from "../castle/pack-castles"
import { type CastlePlace, placeOf, readCastle } from "../castle/read-castle"
import type { SourceOverrides } from "../compiler/compile"
import { listFolder } from "../files"
import { PROJECT_ROOT } from "../folders"
import { packMazes } from "../maze/pack-mazes"
import { type NamedMaze, readMazeFolder, readMazes } from "../maze/read-mazes"
import { assetModules } from "./asset-modules"
import { type Font, readFont } from "./font"
import { levelModules, type Levels } from "./level-modules"
import { GENERATED_BANNER } from "./source-text"
import { asLabel, CASTLE_NAME_WIDTH_PX, fitToFont, MAZE_NAME_WIDTH_PX } from "./typeset"

export interface OwnContent {
  mazes?: string | string[]
  castle?: string | CastlePlace[]
  /** For each castle that names no set of its own. */
  set?: number
}

type Warn = (warning: string) => void

/** The files and folders that the user's content is read from. */
export function pathsOf(own: OwnContent): string[] {
  return [own.mazes ?? [], castlesOf(own).map(({ folder }) => folder)].flat()
}

export function castlesOf({ castle = [], set }: OwnContent): CastlePlace[] {
  const given = typeof castle === "string" ? [{ folder: castle, set }] : castle
  return given.map((place) => placeOf(place.folder, place.set ?? set))
}

export function loadLevels(own: OwnContent = {}, warn: Warn = () => {}): Levels {
  const font = readFont()
  return {
    mazes: [loadMazes(own.mazes, font, warn).data],
    "portal-mazes": [loadMazes(undefined, font, warn, "assets/portal-mazes").data],
    castles: packCastles(loadCastles(own, font, warn)).buffers(),
  }
}

/** Without `levels`, the program is to be given them once it is compiled. */
export function generatedSources(levels?: Levels): SourceOverrides {
  const modules = { ...assetModules(readFont()), ...levelModules(levels) }
  return Object.fromEntries(
    Object.entries(modules).map(([name, source]) => [
      `src/generated/${name}.ts`,
      GENERATED_BANNER + source,
    ]),
  )
}

/** The campaign, then the user's levels. */
export function loadMazes(
  own: OwnContent["mazes"],
  font: Font = readFont(),
  warn: Warn = () => {},
  campaignFolder: string = "assets/mazes",
): PackedMazes {
  const campaign = readMazeFolder(join(PROJECT_ROOT, campaignFolder))
  const all = [...campaign, ...(own === undefined ? [] : readMazes(own, warn))]
  // In place, since a copy would estimate the par.
  for (const maze of all) maze.name = labelOf(maze, font, warn)
  return packMazes(all, campaign.length)
}

export function labelOf({ name, path, nameLine }: NamedMaze, font: Font, warn: Warn): string {
  const warnOfName = (cause: string): void => warn(`${path}:${nameLine}: ${cause}`)
  const label = asLabel(name, font, MAZE_NAME_WIDTH_PX, warnOfName)
  if (label !== fitToFont(name, font, () => {}))
    warnOfName(`the name is too long for a menu, so it is shown as "${label}"`)
  return label
}

/** The user's castles, then ours. */
export function loadCastles(own: OwnContent, font: Font, warn: Warn): NamedCastle[] {
  const root = join(PROJECT_ROOT, "assets/castles")
  const ours = listFolder(root)
    .filter((name) => !name.startsWith("."))
    .sort()
  const places: CastlePlace[] = [
    ...castlesOf(own),
    ...ours.map((name) => ({ folder: join(root, name) })),
  ]
  return places.map((place) => {
    const source = readCastle(place.folder, place.set, font)
    source.warnings.forEach((warning) => warn(warning))
    const hasNamesake = places.some((other) => other !== place && nameOf(other) === nameOf(place))
    const name =
      hasNamesake && place.set !== undefined ? `${place.set} ${nameOf(place)}` : nameOf(place)
    return {
      name: asLabel(name, font, CASTLE_NAME_WIDTH_PX, (cause) => warn(`${place.folder}: ${cause}`)),
      castle: compileCastle(source, font),
    }
  })
}

function nameOf({ folder }: CastlePlace): string {
  const words = basename(resolve(folder)).replace(/^\d+-/, "").replace(/[-_]/g, " ")
  return words.charAt(0).toUpperCase() + words.slice(1)
}
