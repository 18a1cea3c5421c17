import { loadSaves } from "../sim/saves/load-saves"
import type { Settings } from "../tools/saves/store-index"
import { warn } from "./output"

/** What --saves puts back, if it is given. */
export async function settingsToRestore(path: string | undefined): Promise<Settings | undefined> {
  if (path === undefined) return undefined
  const { settings, warnings } = await loadSaves(path)
  warnings.forEach(warn)
  return settings
}
