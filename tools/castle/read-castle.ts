import { join } from "node:path"
import type { Font } from "../assets/font"
import { listFolder, readText } from "../files"
import { InputError } from "../input-error"
import { type CastleSource, parseCastle, type TextFile } from "./castle-source"

const STEMS = ["plan_chateau", "dico_portes", "dico_objets"]

/** Reads a castle's folder, or one numbered set of files in it. */
export function readCastle(folder: string, set: number | undefined, font: Font): CastleSource {
  const names = listFolder(folder)
  const [plan, doors, clues] = STEMS.map((stem): TextFile => {
    const wanted = set === undefined ? [`${stem}.txt`] : [`${stem}_${set}.txt`, `${stem}${set}.txt`]
    const name = wanted
      .map((candidate) => names.find((found) => found.toLowerCase() === candidate))
      .find(Boolean)
    if (!name) throw new InputError(`${join(folder, wanted[0])}: ${explainMissing(names, set)}`)
    const path = join(folder, name)
    return { path, text: readText(path) }
  })
  return parseCastle(plan, doors, clues, font)
}

function explainMissing(names: string[], set: number | undefined): string {
  const sets = names.flatMap((name) => /^plan_chateau_?(\d+)\.txt$/i.exec(name)?.[1] ?? [])
  const choices = sets.length ? `; the folder has set ${sets.join(", ")}, chosen with --set` : ""
  return `${set === undefined ? "missing file" : `missing file of set ${set}`}${choices}`
}
