// One table of expressions, on Node, on the VM and on an emulated board.
import typescript from "typescript"
import { beforeAll, describe, expect, it } from "vitest"
import { NOT_ON_NODE } from "../../../../tools/compiler/language/warnings"
import { writeTypings } from "../../../../tools/games/console-typings"
import { optimize } from "../../../../tools/optimizer/optimize"
import { compileRows, onBoard, onNode, onVm } from "./run-table"
import { DECLARATIONS, EXACT_ROWS, ROUNDED_ROWS } from "./table"
import { hasFirmware } from "../../../support/emulator"
import { scratchFolder } from "../../../support/scratch"

const ROWS = [...EXACT_ROWS, ...ROUNDED_ROWS]
/** The manual promises 14 digits. */
const MAX_RELATIVE_ERROR = 1e-14

let program
beforeAll(() => void (program = compileRows(ROWS, DECLARATIONS)))

/** `found`, with each number that is near enough to Node's spelt as Node's. */
function forgiving(found, right) {
  const NUMBER = /-?[\d.]+(e[-+]\d+)?/g
  const numbers = right.match(NUMBER)
  return found.replace(NUMBER, (text) => {
    const other = numbers.shift()
    return Math.abs(Number(text) / Number(other) - 1) < MAX_RELATIVE_ERROR ? other : text
  })
}

function expectAsOnNode(found) {
  const right = onNode(ROWS, DECLARATIONS)
  const byRow = (results) => Object.fromEntries(ROWS.map((row, at) => [row, results[at]]))
  const judged = found.map((text, at) =>
    at < EXACT_ROWS.length ? text : forgiving(text, right[at]),
  )
  expect(byRow(judged)).toEqual(byRow(right))
}

describe("every row gives Node's result", () => {
  it("on the VM", async () => expectAsOnNode(await onVm(program)))
  it("on the VM, optimised", async () => expectAsOnNode(await onVm(optimize(program))))
  it.skipIf(!hasFirmware)("on an emulated board", () => expectAsOnNode(onBoard(program)))
})

it("every member of the library is in the table, or is warned of", () => {
  const folder = scratchFolder()
  writeTypings(folder)
  const path = `${folder}/console.d.ts`
  const checked = typescript.createProgram([path], { noLib: true, types: [] })
  const checker = checked.getTypeChecker()
  const globals = checker.getSymbolsInScope(
    checked.getSourceFile(path),
    typescript.SymbolFlags.Type,
  )
  const members = globals
    .filter(({ name }) =>
      /^((Array|String|Number|Object)(Constructor)?|Math|JSON|Buffer)$/.test(name),
    )
    .flatMap((owner) => [...owner.members.keys()].map((member) => [owner.name, member]))
    .filter(([, member]) => /^[a-z]|^[A-Z]\w/.test(member) && member !== "prototype")
  const isInTable = ([owner, member]) => {
    const prefix = /Constructor|Math|JSON/.test(owner) ? owner.replace("Constructor", "") : ""
    return ROWS.some((row) => new RegExp(`${prefix}\\.${member}\\b`).test(row))
  }
  expect(members.length).toBeGreaterThan(130)
  expect(members.filter((each) => !isInTable(each) && !NOT_ON_NODE[each.join(".")])).toEqual([])
})
