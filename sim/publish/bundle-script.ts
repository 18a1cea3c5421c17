import { readFileSync } from "node:fs"
import { resolve } from "node:path"
import { type BuildOptions, buildSync, version } from "esbuild"
import { PROJECT_ROOT } from "../../tools/folders"
import { orElse } from "../../tools/or-else"
import { digest, remember } from "../../tools/remember"

interface Bundle {
  text: string
  sources: string[]
  sourcesDigest: string
}

/** A module and all that it imports, as one script for a page. It is cached until one of those changes. */
export function bundleScript(path: string, options: BuildOptions = {}): string {
  const settings = {
    ...options,
    absWorkingDir: PROJECT_ROOT,
    entryPoints: [resolve(PROJECT_ROOT, path)],
    bundle: true,
    minify: true,
    target: "es2022",
  }
  const make = (): string => {
    const { outputFiles, metafile } = buildSync({ ...settings, metafile: true, write: false })
    const { text } = outputFiles[0]
    const sources = Object.keys(metafile.inputs)
    return JSON.stringify({ text, sources, sourcesDigest: digestOf(sources) } satisfies Bundle)
  }
  const isCurrent = (kept: string): boolean => {
    const { sources, sourcesDigest }: Bundle = JSON.parse(kept)
    return sourcesDigest === digestOf(sources)
  }
  return JSON.parse(remember([version, JSON.stringify(settings)], make, isCurrent)).text
}

/** A source may have been deleted, or be one that esbuild made up. */
function digestOf(sources: string[]): string {
  const read = (source: string): string => readFileSync(resolve(PROJECT_ROOT, source), "utf8")
  return digest(sources.map((source) => orElse(() => read(source), "")).join("\0"))
}
