import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { setFlagsFromString } from "node:v8"
import { PROJECT_ROOT } from "../folders"
import { optimize } from "../optimizer/optimize"
import { remember } from "../remember"
import { CLI_VERSION, liftModule } from "./cli-bundle"
import { compile, type Compiled, isCurrent, type Program, type SourceOverrides } from "./compile"

/** Like `compile`, but instant when nothing has changed. `onMiss` lets a command show progress. */
export function compileCached(
  entry: string,
  overrides: SourceOverrides = {},
  onMiss?: () => void,
): Compiled {
  const inputs = [CLI_VERSION, PROJECT_ROOT, entry, JSON.stringify(overrides)]
  const make = (): string => {
    onMiss?.()
    return textOf(runCold(() => compile(entry, overrides)))
  }
  return parse(
    remember([...inputs, ...sourcesOf("tools/compiler")], make, (text) => isCurrent(parse(text))),
  )
}

export function optimizeCached(plain: Compiled, keepsNames = true): Program {
  const inputs = [
    textOf(plain),
    String(keepsNames),
    ...["tools/optimizer", "tools/bytecode"].flatMap(sourcesOf),
  ]
  return parse(remember(inputs, () => textOf(runCold(() => optimize(plain, keepsNames)))))
}

/** The WASM VM as a JavaScript expression. Cached, since the bundle around it is 28 MB. */
export function vmSource(): string {
  const inputs = [CLI_VERSION, "vm", ...sourcesOf("tools/compiler")]
  return remember(inputs, () => liftModule("devicescript_vm"))
}

/** A build ends before V8's inlining has repaid its cost. */
function runCold<Result>(work: () => Result): Result {
  setFlagsFromString("--no-turbo-inlining")
  try {
    return work()
  } finally {
    setFlagsFromString("--turbo-inlining")
  }
}

function sourcesOf(folder: string): string[] {
  return readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => name + readFileSync(join(PROJECT_ROOT, folder, name), "utf8"))
}

function textOf(program: Program): string {
  return JSON.stringify({ ...program, bytecode: program.bytecode.toString("base64") })
}

function parse<Stored extends Program>(text: string): Stored {
  const program = JSON.parse(text)
  return { ...program, bytecode: Buffer.from(program.bytecode, "base64") }
}
