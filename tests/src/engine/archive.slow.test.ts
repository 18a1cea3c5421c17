import { describe, expect, it } from "vitest"
import { flashWith } from "../../../sim/emulator/flash-image"
import { trial } from "../../support/archive-trials"
import { bothBuilds, outputOf } from "../../support/bare-vm"
import { hasFirmware, imageOf, ProbedBoard, targetRunning } from "../../support/emulator"

const TRIALS = 300
const PROGRAM = (wait) => `
  import { trial } from "../tests/support/archive-trials"
  for (let seed = 1; seed <= ${TRIALS}; seed++) {
    console.log(trial(seed))
    await ${wait}
  }
  console.log("done")`

const onNode = () => [...Array.from({ length: TRIALS }, (_, index) => trial(1 + index)), "done"]

describe("a whole number", () => {
  it("gives the same bytes on the VM", async () => {
    expect(onNode().filter((line) => !/^([\da-f]{2})+$/.test(line))).toEqual(["done"])
    const builds = bothBuilds(`import * as ds from "@devicescript/core"${PROGRAM("ds.sleep(1)")}`)
    for (const build of Object.values(builds)) expect(await outputOf(build)).toEqual(onNode())
  })

  it.skipIf(!hasFirmware)("gives the same bytes on an emulated board", () => {
    const target = targetRunning("picopad", PROGRAM("handheld.clock.waitUntil(0)"))
    const [board, lines] = [new ProbedBoard(target, flashWith(imageOf(target))), []]
    board.onLog = (line) => line.startsWith("> ") && lines.push(line.slice(2))
    while (lines.at(-1) !== "done") board.runFor(20)
    expect(lines).toEqual(onNode())
  })
})
