import { posix } from "node:path"
import { InputErrors } from "../input-error"
import { digest } from "../remember"
import { errorsAmong, type Warning, warningsAmong } from "./diagnostics"
import { loadCompiler } from "./internals"
import { correctLanguage } from "./language/game-language"
import { explainRefusals } from "./language/refusals"
import { lineTableOf, type LineTable, textBefore } from "./line-table"
import { isOwn, readMounted, shownPath } from "./mounts"
import { forgetParsedFiles, prepareShortcuts } from "./shortcuts"

export interface Program {
  bytecode: Buffer
  /** Function bytecode alone, which the VM limits to 64 KB. */
  codeBytes: number
  lines: LineTable
  /** Once it is built, which of its buffers hold each set of levels. */
  levelBuffers?: Record<string, number[]>
  /** Where it handles prototypes in a way that the optimiser cannot follow. */
  obstacle?: [file: number, line: number]
  /** Whether the optimiser gave up its analysis as too much work. */
  isTooInvolved?: boolean
}

/** A program as the compiler leaves it, with what the optimiser and the size report need. */
export interface Compiled extends Program {
  /** `isHot` and `isCold` are whether its comment in the source says `@hot` or `@cold`. */
  functions: { name: string; bytes: number; isHot: boolean; isCold: boolean }[]
  /** The runtime's own strings, by index. */
  builtinStrings: string[]
  /** One character of flags for each opcode. */
  opcodeFlags: string
  /** Each path at which the compiler looked on disk, and a digest of what it found. */
  inputs: Record<string, string>
  /** Where a user's game will differ from Node. */
  warnings: Warning[]
}

/** Source text by project-relative path, compiled in place of what is on disk. */
export type SourceOverrides = Record<string, string>

export class CompileError extends InputErrors {}

/** It then has no room left to report its error. */
const OUT_OF_STACK = "the compiler ran out of stack, as a chain of hundreds of calls makes it do"

/** Compiles one entry point, given relative to the project, to DeviceScript bytecode. */
export function compile(entry: string, overrides: SourceOverrides = {}): Compiled {
  const compiler = loadCompiler()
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
  prepareShortcuts(compiler)
  const emitter = new compiler.Emitter(entry, host)
  // Without a user's game, nothing is added, so our own source stays fit for a bare `devs build`.
  if ([entry, ...Object.keys(overrides)].some(isOwn)) correctLanguage(emitter)
  explainRefusals(emitter)
  const result = quietly(() => emitter.emit())
  if (!result.success) {
    forgetParsedFiles()
    const errors = errorsAmong(result.diagnostics).join("\n")
    throw new CompileError(errors || `${shownPath(entry)}: ${OUT_OF_STACK}`)
  }
  return {
    bytecode: Buffer.from(result.binary),
    codeBytes: result.dbg.functions.reduce((sum, { size }) => sum + size, 0),
    lines: lineTableOf(result.dbg),
    functions: result.dbg.functions.map(({ name, size, location }) => ({
      name,
      bytes: size,
      isHot: hasTag("hot", textBefore(result.dbg, location[0])),
      isCold: hasTag("cold", textBefore(result.dbg, location[0])),
    })),
    builtinStrings: compiler.BUILTIN_STRING__VAL,
    opcodeFlags: compiler.OP_PROPS,
    inputs,
    warnings: warningsAmong(result.diagnostics),
  }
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

/** Whether the comment that ends `text` has that tag. */
function hasTag(tag: string, text: string): boolean {
  return new RegExp(`@${tag}\\b((?!\\*/)[^])*\\*/\\s*$`).test(text)
}
