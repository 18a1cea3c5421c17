import { createHash } from "node:crypto"
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "../files"
import { cacheFolder, PROJECT_ROOT } from "../folders"
import { CLI_VERSION, liftModule } from "./cli-bundle"
import { compile, type Program, type SourceOverrides } from "./compile"

/** Every folder whose files can change a program's bytecode. */
const SOURCE_FOLDERS = ["src", "hal", "boards", "examples", "sim/vm/entries", "tools/compiler"]
const MAX_ENTRIES = 40

/** Like `compile`, but instant when nothing has changed. `onMiss` lets a command show progress. */
export function compileCached(
  entry: string,
  overrides: SourceOverrides = {},
  onMiss?: () => void,
): Program {
  const stored = remember([entry, JSON.stringify(overrides), ...sourceTexts(entry)], () => {
    onMiss?.()
    const program = compile(entry, overrides)
    return JSON.stringify({ ...program, bytecode: program.bytecode.toString("base64") })
  })
  const program = JSON.parse(stored)
  return { ...program, bytecode: Buffer.from(program.bytecode, "base64") }
}

/** The WASM VM as a JavaScript expression. Cached, since the bundle around it is 28 MB. */
export function vmSource(): string {
  return remember(["vm"], () => liftModule("devicescript_vm"))
}

function sourceTexts(entry: string): string[] {
  const paths = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(folder, name)),
  )
  return [entry, ...paths.sort()].map(
    (path) => path + readFileSync(join(PROJECT_ROOT, path), "utf8"),
  )
}

function remember(inputs: string[], make: () => string): string {
  const folder = join(cacheFolder(), "built")
  const key = createHash("sha256")
    .update([CLI_VERSION, ...inputs].join("\0"))
    .digest("hex")
  try {
    return readFileSync(join(folder, key), "utf8")
  } catch {
    const value = make()
    try {
      writeWhole(join(folder, key), value)
      forgetOldest(folder)
    } catch {
      // A cache that cannot be written only costs time.
    }
    return value
  }
}

function forgetOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
  for (const path of newestFirst.slice(MAX_ENTRIES)) rmSync(path, { force: true })
}
