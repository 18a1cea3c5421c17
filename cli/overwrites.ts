// No output may land on an input, or on another output, by whatever name or link.
import { statSync } from "node:fs"
import { join } from "node:path"
import { followLinks, listFolder } from "../tools/files"
import { InputError } from "../tools/input-error"

/** Paths, by the flag or the words that name them to the user. */
export type NamedPaths = Record<string, string | string[] | undefined>

/** Call it before any work. An input that is a folder stands for its `.txt` files. */
export function protectInputs(inputs: NamedPaths, outputs: NamedPaths): void {
  const uses = new Map<string, string>()
  for (const [name, path] of pairsOf(inputs))
    for (const identity of filesOf(path).flatMap(identitiesOf)) uses.set(identity, name)
  for (const [name, path] of pairsOf(outputs)) {
    for (const identity of identitiesOf(path)) {
      const use = uses.get(identity)
      if (use) throw new InputError(`${path}: ${name} would overwrite ${use}; choose another file`)
      uses.set(identity, name)
    }
  }
}

function pairsOf(paths: NamedPaths): [name: string, path: string][] {
  return Object.entries(paths).flatMap(([name, given = []]) =>
    [given].flat().map((path): [string, string] => [name, path]),
  )
}

function filesOf(path: string): string[] {
  try {
    return listFolder(path)
      .filter((name) => /\.txt$/i.test(name))
      .map((name) => join(path, name))
  } catch {
    return [path]
  }
}

/** None for a device, which any number may share, or a bad path, which its reader or writer reports. */
function identitiesOf(path: string): string[] {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
    if (stats && !stats.isFile()) return []
    return [stats?.ino ? `${stats.dev}:${stats.ino}` : followLinks(path)]
  } catch {
    return []
  }
}
