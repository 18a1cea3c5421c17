import { readFileSync } from "node:fs"
import { posix } from "node:path"
import { PROJECT_ROOT } from "../folders"
import { InputError } from "../input-error"
import { orElse } from "../or-else"
import { digest } from "../remember"
import { evaluateLifted, liftModule } from "./cli-bundle"
import { type DebugInfo, lineTableOf, type LineTable, textBefore } from "./line-table"

export interface Program {
  bytecode: Buffer
  /** Function bytecode alone, which the VM limits to 64 KB. */
  codeBytes: number
  lines: LineTable
}

/** A program as the compiler leaves it, with what the optimiser and the size report need. */
export interface Compiled extends Program {
  /** `isHot` is whether its comment in the source says `@hot`. */
  functions: { name: string; bytes: number; isHot: boolean }[]
  /** The runtime's own strings, by index. */
  builtinStrings: string[]
  /** One character of flags for each opcode. */
  opcodeFlags: string
  /** Each path at which the compiler looked on disk, and a digest of what it found. */
  inputs: Record<string, string>
}

/** Source text by project-relative path, compiled in place of what is on disk. */
export type SourceOverrides = Record<string, string>

export class CompileError extends InputError {}

interface Diagnostic {
  filename: string
  line: number
  column: number
  messageText: string | { messageText: string }
}

interface Compiler {
  BUILTIN_STRING__VAL: string[]
  OP_PROPS: string
  resolveBuildConfig(local: object): object
  compileWithHost(
    entry: string,
    host: object,
  ): { success: boolean; binary: Uint8Array; dbg: DebugInfo; diagnostics: Diagnostic[] }
}

let compiler: Compiler | undefined

/** Compiles one entry point, given relative to the project, to DeviceScript bytecode. */
export function compile(entry: string, overrides: SourceOverrides = {}): Compiled {
  compiler ??= evaluateLifted<Compiler>(liftModule("devicescript_compiler_node"))
  const config = compiler.resolveBuildConfig({ hwInfo: { "@name": "ouroboros", "@version": "1" } })
  const inputs: Compiled["inputs"] = {}
  const result = compiler.compileWithHost(entry, {
    read: (path: string): string => readSource(relativePath(path), overrides, inputs),
    write: (): void => {},
    log: (): void => {},
    error: (): void => {},
    verifyBytecode: (): void => {},
    resolvePath: relativePath,
    relativePath,
    getConfig: (): object => config,
  })
  if (!result.success) throw new CompileError(result.diagnostics.map(describe).join("\n"))
  return {
    bytecode: Buffer.from(result.binary),
    codeBytes: result.dbg.functions.reduce((sum, { size }) => sum + size, 0),
    lines: lineTableOf(result.dbg),
    functions: result.dbg.functions.map(({ name, size, location }) => ({
      name,
      bytes: size,
      isHot: /@hot\b((?!\*\/)[^])*\*\/\s*$/.test(textBefore(result.dbg, location[0])),
    })),
    builtinStrings: compiler.BUILTIN_STRING__VAL,
    opcodeFlags: compiler.OP_PROPS,
    inputs,
  }
}

function describe({ filename, line, column, messageText }: Diagnostic): string {
  const cause = typeof messageText === "string" ? messageText : messageText.messageText
  return `${filename}:${line}:${column}: ${cause}`
}

/** The compiler sees the project as the whole world, wherever it is installed. */
function relativePath(path: string): string {
  return posix.normalize(`./${path}`)
}

function readSource(path: string, overrides: SourceOverrides, inputs: Compiled["inputs"]): string {
  // The compiler carries its own library, and would bake a stray .env file into the program.
  if (/^(\.\.|\.env|node_modules)/.test(path)) throw new Error(`${path} is not a source file`)
  if (path in overrides) return overrides[path]
  const text = textOnDisk(path)
  inputs[path] = digestOf(text)
  if (text === undefined) throw new Error(`${path} does not exist`)
  return text
}

/** Whether compiling again would read the same files. */
export function isCurrent({ inputs }: Compiled): boolean {
  return Object.entries(inputs).every(([path, digest]) => digestOf(textOnDisk(path)) === digest)
}

function textOnDisk(path: string): string | undefined {
  return orElse(() => readFileSync(PROJECT_ROOT + path, "utf8"), undefined)
}

function digestOf(text: string | undefined): string {
  return text === undefined ? "" : digest(text)
}
