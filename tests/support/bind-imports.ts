// Vitest turns each use of an imported name into a call of a getter, which makes the rules and the
// optimiser several times slower than they really are. This reads each name once instead:
//   import { a, b as c } from "./x"  ->  import * as __bound0 from "./x"; const { a, b: c } = __bound0
// That is sound while no imports go round in a circle and no module exports a `let`.
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]*");/gm

export const bindImports = {
  name: "bind-imports",
  // After the types have gone.
  enforce: "post",
  transform(source, path) {
    if (!path.endsWith(".ts")) return undefined
    const code = source.replace(NAMED_IMPORT, (_, names, module, at) => {
      const pattern = names.replaceAll(" as ", ": ")
      return `import * as __bound${at} from ${module}; const ${pattern} = __bound${at};`
    })
    // No line moves, so the source map holds.
    return { code, map: null }
  },
}
