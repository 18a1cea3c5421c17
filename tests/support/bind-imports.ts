// Vitest turns each use of an imported name into a call of a getter, even in the hottest loops of
// the rules and the optimiser. This reads each name once instead:
//   import { a, b as c } from "./x"  ->  import * as __bound0 from "./x"; const { a, b: c } = __bound0
// Not if that module exports a `let`. Imports must not go round in a circle.
import { existsSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"

const NAMED_IMPORT = /^import (\{[^}]*\}) from "(\.[^"]*)";/gm

const exportsOnlyConstants = (path) =>
  existsSync(path) && !/^export (let|var) /m.test(readFileSync(path, "utf8"))

export const bindImports = {
  name: "bind-imports",
  // After the types have gone.
  enforce: "post",
  transform(source, path) {
    if (!path.endsWith(".ts")) return undefined
    const code = source.replace(NAMED_IMPORT, (whole, names, module, at) => {
      if (!exportsOnlyConstants(join(dirname(path), `${module}.ts`))) return whole
      const pattern = names.replaceAll(" as ", ": ")
      return `import * as __bound${at} from "${module}"; const ${pattern} = __bound${at};`
    })
    // No line moves, so the source map holds.
    return { code, map: null }
  },
}
