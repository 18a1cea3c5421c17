import { posix } from "node:path"
import { InputError } from "../input-error"
import { digest } from "../remember"
import { evaluateLifted, liftModule } from "./cli-bundle"
import { type DebugInfo, lineTableOf, type LineTable, textBefore } from "./line-table"
import { readMounted, shownPath } from "./mounts"

export interface Program {
  bytecode: Buffer
  /** Function bytecode alone, which the VM limits to 64 KB. */
  codeBytes: number
  lines: LineTable
  /** Where it handles prototypes in a way that the optimiser cannot follow. */
  obstacle?: [file: number, line: number]
  /** Whether the optimiser gave up its analysis as too much work. */
  isTooInvolved?: boolean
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

const MAX_ERRORS_TOLD = 5

let compiler: Compiler | undefined

/** Compiles one entry point, given relative to the project, to DeviceScript bytecode. */
export function compile(entry: string, overrides: SourceOverrides = {}): Compiled {
  compiler ??= evaluateLifted<Compiler>(liftModule("devicescript_compiler_node"))
  const config = compiler.resolveBuildConfig({ hwInfo: { "@name": "ouroboros", "@version": "1" } })
  const inputs: Compiled["inputs"] = {}
  const host = {
    read: (path: string): string => readSource(relativePath(path), overrides, inputs),
    write: (): void => {},
    log: (): void => {},
    error: (): void => {},
    verifyBytecode: (): void => {},
    resolvePath: relativePath,
    relativePath,
    getConfig: (): object => config,
  }
  const result = quietly(() => compiler!.compileWithHost(entry, host))
  if (!result.success) throw new CompileError(describeAll(result.diagnostics))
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

function describeAll(diagnostics: Diagnostic[]): string {
  const errors = [...new Set(diagnostics.map(describe))]
  const rest = errors.length - MAX_ERRORS_TOLD
  return [...errors.slice(0, MAX_ERRORS_TOLD), ...(rest > 0 ? [`and ${rest} more`] : [])].join("\n")
}

function describe({ filename, line, column, messageText }: Diagnostic): string {
  const cause = typeof messageText === "string" ? messageText : messageText.messageText
  return `${shownPath(filename)}:${line}:${column}: ${cause}`
}

function relativePath(path: string): string {
  return posix.normalize(`./${path}`)
}

function readSource(path: string, overrides: SourceOverrides, inputs: Compiled["inputs"]): string {
  if (path in overrides) return overrides[path]
  const text = readMounted(path)
  inputs[path] = digestOf(text)
  if (text === undefined) throw new Error(`${path} is not a source file`)
  return text
}

/** Whether compiling again would read the same files. */
export function isCurrent({ inputs }: Compiled): boolean {
  return Object.entries(inputs).every(([path, digest]) => digestOf(readMounted(path)) === digest)
}

/** When the compiler trips over something outside its subset, it prints its own stack as well. */
function quietly<Result>(work: () => Result): Result {
  const { log, error } = console
  console.log = console.error = (): void => {}
  try {
    return work()
  } finally {
    Object.assign(console, { log, error })
  }
}

function digestOf(text: string | undefined): string {
  return text === undefined ? "" : digest(text)
}
