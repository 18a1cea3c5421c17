import { readdirSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { ESLint } from "eslint"
import typescript from "typescript"
import { expect, it } from "vitest"
import { PROJECT_ROOT } from "../tools/folders"

const NOT_OURS = /\.json$|\/node_modules\//

function importsOf(path) {
  return typescript
    .preProcessFile(readFileSync(join(PROJECT_ROOT, path), "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith(".") && !NOT_OURS.test(fileName))
    .map(({ fileName }) => join(dirname(path), `${fileName}.ts`))
}

it.each(["src", "tools"])("no imports in %s/ go round in a circle, even of types", (folder) => {
  const done = new Set()
  const visit = (path, trail) => {
    expect(trail, [...trail, path].join(" > ")).not.toContain(path)
    if (!done.has(path)) importsOf(path).forEach((next) => visit(next, [...trail, path]))
    done.add(path)
  }
  for (const name of readdirSync(join(PROJECT_ROOT, folder), { recursive: true }))
    if (name.endsWith(".ts")) visit(join(folder, name), [])
  expect(done.size).toBeGreaterThan(50)
})

it.each([
  ["engine", "../generated/snake-assets", true],
  ["engine", "../generated/art", true],
  ["engine", "../console/console", true],
  ["console", "../snake/cartridge", true],
  ["console", "../generated/castles", true],
  ["snake", "../castle/cartridge", true],
  ["castle", "../console/options", true],
  ["snake/rules", "../../generated/inks", true],
  ["castle", "../engine/slot", false],
])("in src/%s, the linter refuses an import of %s: %s", async (folder, module, isRefused) => {
  const filePath = join(PROJECT_ROOT, "src", folder, "example.ts")
  const [{ messages }] = await new ESLint({ cwd: PROJECT_ROOT }).lintText(`import "${module}"`, {
    filePath,
  })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isRefused ? ["no-restricted-imports"] : [])
})
