import type { Settings } from "../tools/saves/store-index"

/** What --saves puts back, if it is given. Checking it loads the games, which is slow. */
export async function settingsToRestore(path: string | undefined): Promise<Settings | undefined> {
  if (path === undefined) return undefined
  const { loadSaves } = await import("../sim/saves/load-saves")
  return (await loadSaves(path)).settings
}
