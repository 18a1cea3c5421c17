import { describe, expect, it } from "vitest"
import { settleOperands } from "../../../../tools/optimizer/image/operands"
import { readImage } from "../../../../tools/optimizer/image/read-image"
import { allocateSlots, REGISTER } from "../../../../tools/optimizer/image/slots"
import { optimized } from "../../../../tools/optimizer/optimize"
import { isCall, localOf } from "../../../../tools/optimizer/tree"
import { compile } from "../../../../tools/compiler/compile"
import { ENTRY } from "../../../support/bare-vm"
import { DS, keeps } from "../../../support/meaning"

describe("a closure outlives the start of its fiber", () => {
  const LAUNCHES = {
    "from a local": "const job = makeJob(points); job.start()",
    "from a field": "const task = { job: makeJob(points) }; task.job.start()",
    "by a bound builtin": "const start = makeJob(points).start; start()",
  }
  for (const [what, launch] of Object.entries(LAUNCHES)) {
    keeps(
      what,
      `${DS}let total = 0
      function makeJob(points: number) { return async () => { total += points } }
      function launch(points: number) { ${launch} }
      for (let i = 0; i < 6000; i++) { launch(i & 1); if (i % 30 === 29) await ds.sleep(1) }
      await ds.sleep(20); console.log(total)`,
      "3000",
    )
  }
})

// The bare VM has no bus, so these look at where the buffer is kept.
describe("a buffer has a slot while it is sent", () => {
  const SENDS = {
    "if it is new": `await spi.write(Buffer.from("UUUU"))`,
    "if another fiber may drop it": `const queue = [Buffer.from("UUUU")]
      setTimeout(() => { queue[0] = null }, 1); await spi.write(queue[0])`,
  }
  for (const [what, send] of Object.entries(SENDS)) {
    it(what, () => {
      const source = `import { spi } from "@devicescript/spi"\n${send}`
      const { functions } = optimized(readImage(compile(ENTRY, { [ENTRY]: source })))
      const slots = functions.flatMap((fn) => {
        settleOperands(fn)
        const { of } = allocateSlots(fn, [])
        return fn.body
          .filter((each) => isCall(each) && each.operands[0].value === "spiXfer")
          .map(({ operands }) => of.get(localOf(operands[1])!) ?? REGISTER)
      })
      expect(slots).toHaveLength(1)
      expect(slots[0]).not.toBe(REGISTER)
    })
  }
})
