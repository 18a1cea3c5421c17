// Nearly all of a small program's compile goes on writing out, parsing and checking DeviceScript's
// library. These shortcuts do that once, and leave the bytecode as it would have been.
import { ENTRY } from "../../../support/bare-vm"

/** A function at the top level of the compiler's module, where its private names are in reach. */
const ANCHOR = "function buildAST("

/** The compiler types every expression to find a missing `await`, but only our calls give promises. */
const AWAIT_CHECK =
  /(const tp =) (this\.checker\.getTypeAtLocation\(expr\);\s+if \()(?=this\.isPromise\(tp\))/

const INSTALLER = `queueShortcuts(() => ({
  TsHost,
  Program,
  unit,
  replacePrelude: (wrap) => (preludeFiles2 = wrap(preludeFiles2)),
  replaceDiagnostics: (diagnose) => (getProgramDiagnostics = diagnose),
}));`

/** Stands in for `Function`, by which `evaluateLifted` turns the compiler's source into code. */
export function FunctionWithShortcuts(...parametersAndBody) {
  const body = parametersAndBody
    .pop()
    .replace(ANCHOR, INSTALLER + ANCHOR)
    .replace(AWAIT_CHECK, "$1 ts.isCallExpression(expr) && $2 tp && ")
  const evaluate = new Function("queueShortcuts", ...parametersAndBody, body)
  return (...given) => {
    const queued = []
    const exports = evaluate((internals) => queued.push(internals), ...given)
    for (const internals of queued) install(internals())
    return exports
  }
}

function install({ TsHost, Program, unit, replacePrelude, replaceDiagnostics }) {
  let prelude
  replacePrelude((write) => (config) => ({ ...(prelude ??= write(config)) }))
  reuseParsedLibrary(TsHost.prototype, Program.prototype)
  reuseLibraryMethods(Program.prototype, unit)
  rememberNames(Program.prototype)
  replaceDiagnostics(diagnoseOnlyEntry)
}

/** The compiler leaves notes on files and symbols, and must not find those of an earlier program. */
function reuseParsedLibrary(host, program) {
  const { getSourceFile } = host
  const { symSetCell, emit } = program
  const files = new Map()
  const symbols = []
  host.getSourceFile = function (name, ...rest) {
    if (name === ENTRY || !files.has(name)) files.set(name, getSourceFile.call(this, name, ...rest))
    return files.get(name)
  }
  program.symSetCell = function (symbol, cell) {
    symbols.push(symbol)
    symSetCell.call(this, symbol, cell)
  }
  program.emit = function () {
    for (const symbol of symbols.splice(0)) symbol.__ds_cell = undefined
    for (const file of files.values()) file.__ds_srcidx = undefined
    return emit.call(this)
  }
}

function diagnoseOnlyEntry(tree) {
  const entry = tree.getSourceFile(ENTRY)
  return [...tree.getSyntacticDiagnostics(entry), ...tree.getSemanticDiagnostics(entry)]
}

/** `Array.prototype.map = function ...` emits nothing where it stands, but is slow to look up. */
function reuseLibraryMethods(program, unit) {
  const { emitExpr } = program
  const known = new WeakMap()
  program.emitExpr = function (node) {
    const { protoDefinitions: definitions } = this
    if (known.has(node)) {
      definitions.push({ ...known.get(node) })
      return unit()
    }
    const result = emitExpr.call(this, node)
    if (definitions.at(-1)?.protoUpdate === node) known.set(node, { ...definitions.at(-1) })
    return result
  }
}

function rememberNames(program) {
  const { symName } = program
  const names = new WeakMap()
  program.symName = function (symbol) {
    if (symbol && !names.has(symbol)) names.set(symbol, symName.call(this, symbol))
    return names.get(symbol) ?? null
  }
}
