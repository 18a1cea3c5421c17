import { buildProgram } from "../../tools/build-program"
import { readManifest } from "../../tools/manifest"

const built = new Map()

/** Built once in a worker. Even a build from the cache reads every source to see that it is current. */
export function sharedProgram(target, { optimize = true } = {}) {
  const key = JSON.stringify([target.entry, target.sources, optimize])
  if (!built.has(key)) built.set(key, buildProgram(target, { optimize }))
  return built.get(key)
}

export const headless = (choices) => sharedProgram(readManifest().headless, choices)
