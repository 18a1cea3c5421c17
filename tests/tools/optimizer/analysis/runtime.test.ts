// The analysis's list of the runtime against the VM itself, and what it does past that list.
import { expect, it } from "vitest"
import { compile } from "../../../../tools/compiler/compile"
import { Facts } from "../../../../tools/optimizer/analysis/facts"
import { listed, RUNTIME } from "../../../../tools/optimizer/analysis/runtime"
import { liftTables } from "../../../../tools/optimizer/global/tables"
import { readImage } from "../../../../tools/optimizer/image/read-image"
import { writeImage } from "../../../../tools/optimizer/image/write-image"
import { tidy } from "../../../../tools/optimizer/local/tidy"
import { Op } from "../../../../tools/optimizer/ops"
import { become, node, walkBody } from "../../../../tools/optimizer/tree"
import { ENTRY, outputOf } from "../../../support/bare-vm"

const compiled = (source) => compile(ENTRY, { [ENTRY]: source })

/** These are fields of each instance, or are worked out by the analysis itself. */
const NOT_IN_PROTOTYPE = { pin: ["gpio", "label"] }
const MODELLED_ELSEWHERE = { image: ["buffer"], function: ["prototype"] }

it("lists exactly the members of the VM's prototypes, and none that its other objects lack", async () => {
  const ids = Object.values(RUNTIME).flatMap(({ ids }) => ids)
  const show = (id) => `for (const key of Object.keys("#${id}")) console.log(${id}, key)\n`
  const plain = compiled(`${ids.map(show).join("")}console.log("done")`)
  // The language has no name for some of them.
  const module = readImage(plain)
  walkBody(module.functions[0], (each) => {
    const id = each.op === Op.Constant && /^#(\d+)$/.exec(each.value)?.[1]
    if (id) become(each, node(Op.BuiltinObject, each.site, [], { value: Number(id) }))
  })
  const lines = (await outputOf(writeImage(module, plain))).map((line) => line.split(" "))
  expect(lines.at(-1)).toEqual(["done"])

  for (const [name, { ids, functions, properties, isPrototype }] of Object.entries(RUNTIME)) {
    const onVm = lines.filter(([id]) => ids.includes(Number(id))).map(([, key]) => key)
    const actual = new Set([...onVm, ...(NOT_IN_PROTOTYPE[name] ?? [])])
    const known = [...listed(functions), ...listed(properties)].map(([key]) => key)
    known.push(...(MODELLED_ELSEWHERE[name] ?? []))
    expect(
      known.filter((key) => !actual.has(key)),
      name,
    ).toEqual([])
    if (isPrototype && name !== "Gpio")
      expect(
        [...actual].filter((key) => !known.includes(key)),
        name,
      ).toEqual([])
  }
})

it.each([
  ["a builtin that is not listed", "(Buffer as any).digest(box)", true],
  ["one that is", "(Math as any).floor(box)", false],
])("%s: what it is given escapes with its fields and methods: %s, %s", (_, use, escapes) => {
  const module = readImage(
    compiled(`class Box { inner = { n: 1 }; open() { return 1 } }
      const box = new Box(); ${use}; console.log(box.inner.n); 
      const other = {} as Box; other.open`),
  )
  liftTables(module)
  module.functions.forEach(tidy)
  const { heap, background } = Facts.about(module, Infinity)
  const inner = heap.holders.find(({ fields, births }) => births[0] && fields.has("n"))
  expect(heap.isPlain(inner)).toBe(!escapes)
  expect([...background].some(({ name }) => name === "open")).toBe(escapes)
})
