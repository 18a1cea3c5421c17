// Copies templates/game into a folder of the user's.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs"
import ours from "../../package.json"
import { basename, join, resolve } from "node:path"
import { readFont } from "../assets/font"
import { literal } from "../assets/source-text"
import { asLabel } from "../assets/typeset"
import { isFolder, listFolder, writeWhole } from "../files"
import { PROJECT_ROOT } from "../folders"
import { InputError } from "../input-error"
import { writeTypings } from "./console-typings"
import { refreshAssets } from "./own-game"

const TEMPLATE = join(PROJECT_ROOT, "templates/game")
const TEMPLATE_NAME = '"My game"'
/** What fits a row of the main menu. */
const NAME_WIDTH_PX = 68

export function writeNewGame(folder: string): void {
  if (folder === "") throw new InputError("the folder's name is empty")
  if (existsSync(folder) && (!isFolder(folder) || listFolder(folder).length > 0))
    throw new InputError(`${folder}: is not an empty folder; choose a new one`)
  const ownName = basename(resolve(folder))
  const name = literal(labelOf(ownName))
  for (const file of readdirSync(TEMPLATE, { recursive: true, encoding: "utf8" })) {
    if (statSync(join(TEMPLATE, file)).isDirectory()) continue
    const text = readFileSync(join(TEMPLATE, file), "utf8")
    writeWhole(
      join(folder, file),
      text.replace(TEMPLATE_NAME, () => name),
    )
  }
  // npm leaves this one out of a package, so it cannot be in the template.
  writeWhole(join(folder, ".gitignore"), "node_modules/\n*.uf2\n*.devs\n")
  writeWhole(join(folder, "package.json"), `${JSON.stringify(manifestOf(ownName), null, 2)}\n`)
  writeTypings(folder)
  refreshAssets(folder)
}

function labelOf(folderName: string): string {
  const words = folderName.replace(/[-_\s]+/g, " ").trim() || "Game"
  return asLabel(words.charAt(0).toUpperCase() + words.slice(1), readFont(), NAME_WIDTH_PX)
}

function manifestOf(folderName: string): object {
  const tools = ["@types/node", "typescript", "vite", "vitest"] as const
  return {
    name:
      folderName
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "game",
    private: true,
    type: "module",
    scripts: {
      start: "ouroboros play --game . --watch",
      test: "vitest run",
      typecheck: "tsc -p src && tsc",
    },
    devDependencies: {
      // The very copy that made the game, wherever that came from.
      [ours.name]: `file:${resolve(PROJECT_ROOT)}`,
      ...Object.fromEntries(tools.map((name) => [name, ours.devDependencies[name]])),
    },
  }
}
