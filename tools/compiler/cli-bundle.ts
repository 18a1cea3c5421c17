// The DeviceScript compiler and the WASM VM are not on npm, but the pinned CLI's bundle holds
// both as CommonJS modules. Calling them directly lets a build run without writing a file.
import { readFileSync } from "node:fs"
import { requirePackage } from "../folders"

const BUNDLE_PATH = requirePackage.resolve("@devicescript/cli/built/devicescript-cli.cjs")

export const CLI_VERSION: string = requirePackage("@devicescript/cli/package.json").version

/** The source of an expression that evaluates to the exports of one module in the bundle. */
export function liftModule(name: "devicescript_compiler_node" | "devicescript_vm"): string {
  const bundle = readFileSync(BUNDLE_PATH)
  const opening = `var require_${name} = __commonJS(`
  const start = bundle.indexOf(opening)
  // Decoding the whole bundle takes a tenth of a second. The next module's opening bounds this one.
  const next = bundle.indexOf("\nvar require_", start) + 1
  const rest = bundle.toString("utf8", start + opening.length, next)
  const end = rest.search(/\n}\);\n\n\/\/ [\w./-]+\.c?[jt]s\n/)
  if (start < 0 || end < 0) throw new Error(`${BUNDLE_PATH} has no module ${name}`)
  return `(() => {
    const module = { exports: {} };
    Object.values(${rest.slice(0, end)}\n})[0](module.exports, module);
    return module.exports;
  })()`
}

/** Evaluates an expression from `liftModule`, with the globals that it expects of CommonJS. */
export function evaluateLifted<Exports>(expression: string): Exports {
  const evaluate = new Function("require", "__filename", "__dirname", `return ${expression}`)
  return evaluate(requirePackage, BUNDLE_PATH, ".")
}
