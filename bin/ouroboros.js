#!/usr/bin/env node
// The command is TypeScript, so that an install needs no build step. It is bundled on first use
// into the user's cache, and again whenever one of its sources changes.
import { createHash } from "node:crypto"
import { mkdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath, pathToFileURL } from "node:url"
import envPaths from "env-paths"

const root = fileURLToPath(new URL("..", import.meta.url))
const digest = (parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex")
const folder = join(envPaths("ouroboros", { suffix: "" }).cache, "command")
const path = join(folder, `${digest([root]).slice(0, 16)}.mjs`)

/** The bundle's first line lists its sources and libraries, with a digest of them and of the rest of it. */
function headingOf([sources, libraries], code) {
  const addresses = libraries.map((name) => import.meta.resolve(name))
  const texts = sources.map((source) => readFileSync(join(root, source)))
  return `//${JSON.stringify([sources, libraries, digest([code, ...texts, ...addresses])])}\n`
}

function isCurrent() {
  try {
    const text = readFileSync(path, "utf8")
    const heading = text.slice(0, text.indexOf("\n") + 1)
    return heading === headingOf(JSON.parse(heading.slice(2)), text.slice(heading.length))
  } catch {
    return false
  }
}

/** Returns the address to import. */
async function bundle() {
  const [{ build }, { default: writeAtomically }] = await Promise.all([
    import("esbuild"),
    import("write-file-atomic"),
  ])
  // The bundle lies outside the package, so it is told where the package and its libraries are.
  const libraries = new Set()
  const locate = ({ path: name }) => {
    libraries.add(name)
    return { path: import.meta.resolve(name), external: true }
  }
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["./cli/main.ts"],
    define: { "import.meta.url": JSON.stringify(import.meta.url) },
    plugins: [
      { name: "libraries", setup: (each) => each.onResolve({ filter: /^[\w@][^:]*$/ }, locate) },
    ],
    tsconfigRaw: {},
    ...{ bundle: true, platform: "node", format: "esm", metafile: true, write: false },
  })
  const code = outputFiles[0].text
  const sources = ["bin/ouroboros.js", ...Object.keys(metafile.inputs)]
  try {
    mkdirSync(folder, { recursive: true })
    await writeAtomically(path, headingOf([sources, [...libraries]], code) + code, { fsync: false })
    return pathToFileURL(path).href
  } catch {
    // A cache that cannot be written only costs time.
    return `data:text/javascript,${encodeURIComponent(code)}`
  }
}

await import(isCurrent() ? pathToFileURL(path).href : await bundle())
