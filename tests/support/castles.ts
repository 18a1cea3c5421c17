import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { scratchFolder } from "./scratch"

export function writeCastle(
  { plan, doors = "", clues = "" },
  suffix = "",
  folder = scratchFolder(),
) {
  writeFileSync(join(folder, `plan_chateau${suffix}.txt`), plan)
  writeFileSync(join(folder, `dico_portes${suffix}.txt`), doors)
  writeFileSync(join(folder, `dico_objets${suffix}.txt`), clues)
  return folder
}

/** 100x100, with 100 doors and 100 clues, and a clear way along the top and down the right. */
export function writeLargestCastle(textLength = 30) {
  const kinds = Array.from({ length: 100 }, (_, row) =>
    Array.from({ length: 100 }, (_, column) => (row % 2 && column % 4 < 3 ? 1 : 0)),
  )
  kinds[99][99] = 2
  const text = (index) => `${index} ${"Une énigme à résoudre. ".repeat(30)}`.slice(0, textLength)
  let [doors, clues] = ["", ""]
  for (let index = 0; index < 100; index++) {
    const [row, column] = [2 + 4 * Math.floor(index / 10), 4 * (index % 10)]
    kinds[row][column] = 3
    kinds[row][column + 2] = 4
    doors += `(${row}, ${column}), ('${text(index)}', '${index}')\n`
    clues += `(${row}, ${column + 2}), '${text(100 + index)}'\n`
  }
  return writeCastle({ plan: kinds.map((row) => row.join(" ")).join("\n"), doors, clues })
}
