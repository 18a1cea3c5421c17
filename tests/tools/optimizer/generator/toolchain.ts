// Loads a private copy of any checkout's compiler and optimiser, with the compiler made quick.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { build } from "esbuild"
import { PROJECT_ROOT } from "../../../../tools/folders"
import { ENTRY } from "../../../support/bare-vm"
import { FunctionWithShortcuts } from "./compiler-shortcuts"

const EXPORTS = `export { compile } from "./tools/compiler/compile"
  export { optimize } from "./tools/optimizer/optimize"`

/** Each file still finds its neighbours on disk, once it is bundled. */
const keepFileUrls = {
  name: "keep-file-urls",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replaceAll(
        "import.meta.url",
        JSON.stringify(pathToFileURL(path)),
      ),
    })),
}

export async function loadToolchain(checkout = PROJECT_ROOT) {
  const root = resolve(checkout)
  const { outputFiles } = await build({
    stdin: { contents: EXPORTS, resolveDir: root },
    bundle: true,
    packages: "external",
    platform: "node",
    format: "cjs",
    write: false,
    logLevel: "silent",
    plugins: [keepFileUrls],
  })
  const module = { exports: {} }
  const evaluate = new Function("module", "require", "Function", outputFiles[0].text)
  evaluate(module, createRequire(join(root, "package.json")), FunctionWithShortcuts)
  const { compile, optimize } = module.exports
  return { compile: (source) => compile(ENTRY, { [ENTRY]: source }), optimize }
}
