// Finds a castle's three files in its folder.
import { basename, dirname, join } from "node:path"
import type { Font } from "../assets/font"
import { adviceOnFormat, listFolder, readText } from "../files"
import { InputError } from "../input-error"
import { repairAccents } from "../text-encoding"
import { type CastleSource, parseCastle, type TextFile } from "./castle-source"
import { Kind, parsePlan, positionsOf } from "./plan"

const [PLAN, DOORS, CLUES] = ["plan_chateau", "dico_portes", "dico_objets"]
const FILE_NAME = /^(plan_chateau|dico_portes|dico_objets)(?:_?(\d+))?\.txt$/i

/** A folder and, if its files are numbered, which set of them. */
export interface CastlePlace {
  folder: string
  set?: number
}

interface CastleFile {
  name: string
  stem: string
  set: number | undefined
}

export function isCastleFile(name: string): boolean {
  return /^(plan_chateau|dico_)/i.test(name)
}

/** Any one of a castle's files stands for its folder and its set. */
export function placeOf(path: string, set: number | undefined): CastlePlace {
  const [file] = castleFiles([basename(path)])
  return file ? { folder: dirname(path), set: set ?? file.set } : { folder: path, set }
}

/** Reads a castle's folder, or one numbered set of files in it. */
export function readCastle(folder: string, set: number | undefined, font: Font): CastleSource {
  const names = listFolder(folder)
  const warnings: string[] = []
  const read = (stem: string, isNeeded: () => boolean): TextFile => {
    const wanted = join(folder, `${stem}${set === undefined ? "" : `_${set}`}.txt`)
    const file = chooseFile(castleFiles(names), stem, set)
    if (!file && isNeeded()) throw new InputError(`${wanted}: ${explainMissing(names, stem, set)}`)
    if (!file) return { path: wanted, text: "" }
    const path = join(folder, file.name)
    if (file.set !== set) warnings.push(`${path}: read in place of ${basename(wanted)}`)
    const warn = (line: number, cause: string): number => warnings.push(`${path}:${line}: ${cause}`)
    return { path, text: repairAccents(readText(path), warn) }
  }
  const plan = read(PLAN, () => true)
  const planHas = (kind: Kind) => (): boolean =>
    positionsOf(parsePlan(plan.path, plan.text).kinds, kind).length > 0
  const source = parseCastle(
    plan,
    read(DOORS, planHas(Kind.Door)),
    read(CLUES, planHas(Kind.Clue)),
    font,
  )
  return { ...source, warnings: [...warnings, ...source.warnings] }
}

function castleFiles(names: string[]): CastleFile[] {
  return names.flatMap((name) => {
    const [, stem, set] = FILE_NAME.exec(name) ?? []
    return stem ? [{ name, stem: stem.toLowerCase(), set: set ? Number(set) : undefined }] : []
  })
}

/** The set's own file, or else the only one that can be meant: people often number just some. */
function chooseFile(
  files: CastleFile[],
  stem: string,
  set: number | undefined,
): CastleFile | undefined {
  const find = (stem: string, set: number | undefined): CastleFile | undefined =>
    files.findLast((file) => file.stem === stem && file.set === set)
  const own = find(stem, set)
  if (own || !files.some((file) => file.set === set)) return own
  // A file that goes with another plan is not ours to take.
  if (set !== undefined)
    return find(PLAN, set) && find(PLAN, undefined) ? undefined : find(stem, undefined)
  const spare = files.filter(
    (file) => file.stem === stem && (stem === PLAN || !find(PLAN, file.set)),
  )
  return spare.length === 1 ? spare[0] : undefined
}

function explainMissing(names: string[], stem: string, set: number | undefined): string {
  const missing = set === undefined ? "missing file" : `missing file of set ${set}`
  const sets = new Set(castleFiles(names).flatMap((file) => file.set ?? []))
  const alike = names.find((name) => name.toLowerCase().startsWith(stem) && !FILE_NAME.test(name))
  if (sets.size && !sets.has(set!))
    return `${missing}; the folder has set ${[...sets].join(", ")}, chosen with --set`
  if (!alike) return missing
  return `${missing}; ${alike} ${/\.txt$/i.test(alike) ? "must be renamed" : adviceOnFormat(alike)}`
}
