import { mkdirSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import typescript from "typescript"
import { expect, it } from "vitest"
import { PROJECT_ROOT } from "../../../tools/folders"
import { newGame } from "../../support/own-games"

it("a new game's type check flags what the console's library lacks, and nothing that it has", () => {
  const folder = newGame()
  mkdirSync(join(folder, "node_modules"))
  symlinkSync(PROJECT_ROOT, join(folder, "node_modules/ouroboros-snake"), "junction")
  const lines = [
    "for (const { x } of [{ x: 1 }]) console.log(Math.sin(x).toFixed(1).padStart(4), hex`00`)",
    "console.log([...Array.from('ab')].flatMap((x) => [x]).splice(1).concat(), Buffer.alloc(1))",
    "new Map()",
    "Math.sinh(1)",
    "'a'.localeCompare('b')",
    "process.exit()",
  ]
  writeFileSync(join(folder, "src/extra.ts"), `${lines.join("\n")}\nexport {}`)
  const { options, fileNames, errors } = typescript.getParsedCommandLineOfConfigFile(
    join(folder, "src/tsconfig.json"),
    {},
    { ...typescript.sys, onUnRecoverableConfigFileDiagnostic: () => {} },
  )
  const found = typescript.getPreEmitDiagnostics(typescript.createProgram(fileNames, options))
  const places = [...errors, ...found].map(
    ({ file, start }) =>
      file && file.text.split("\n")[file.getLineAndCharacterOfPosition(start).line],
  )
  expect(places).toEqual(lines.slice(2))
})
