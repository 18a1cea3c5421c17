import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { PROJECT_ROOT } from "../folders"
import { remember } from "../remember"
import { CLI_VERSION, liftModule } from "./cli-bundle"
import { compile, type Program, type SourceOverrides } from "./compile"

/** Every folder whose files can change a program's bytecode. */
const SOURCE_FOLDERS = ["src", "hal", "boards", "examples", "sim/vm/entries", "tools/compiler"]

/** Like `compile`, but instant when nothing has changed. `onMiss` lets a command show progress. */
export function compileCached(
  entry: string,
  overrides: SourceOverrides = {},
  onMiss?: () => void,
): Program {
  const stored = remember(
    [
      CLI_VERSION,
      entry,
      JSON.stringify(overrides),
      ...sourceTexts(entry in overrides ? [] : [entry]),
    ],
    () => {
      onMiss?.()
      const program = compile(entry, overrides)
      return JSON.stringify({ ...program, bytecode: program.bytecode.toString("base64") })
    },
  )
  const program = JSON.parse(stored)
  return { ...program, bytecode: Buffer.from(program.bytecode, "base64") }
}

/** The WASM VM as a JavaScript expression. Cached, since the bundle around it is 28 MB. */
export function vmSource(): string {
  return remember([CLI_VERSION, "vm"], () => liftModule("devicescript_vm"))
}

function sourceTexts(entries: string[]): string[] {
  const paths = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(folder, name)),
  )
  return [...entries, ...paths.sort()].map(
    (path) => path + readFileSync(join(PROJECT_ROOT, path), "utf8"),
  )
}
