// The whole program on the VM. The page's and terminal's tests go further.
import { gunzipSync } from "node:zlib"
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { vmLoaderOnNode } from "../../../sim/vm/load-vm"
import { VmHost } from "../../../sim/vm/vm-host"
import { compile } from "../../../tools/compiler/compile"
import { readManifest } from "../../../tools/manifest"
import { readSavedFlash } from "../../../tools/saves/saved-flash"
import { sameBytes } from "../../support/display"
import { fixture } from "../../support/fixtures"
import { sharedProgram } from "../../support/programs"
import { ShippedConsole } from "../../support/shipped-console"
import { VmPlayer } from "../../support/vm-player"

describe("Node and the VM", () => {
  it("draw the same title and menus", async () => {
    const [node, vm] = [await ShippedConsole.start(), await VmPlayer.start()]
    for (const letter of "AUAAUARDABUARLBUABUUABB") {
      expect(
        sameBytes((await node.tap(letter)).frame.inks, vm.tap(letter, 150).frame.inks),
        node.place,
      ).toBe(true)
    }
  })
})

describe("on the VM", () => {
  it("Orchard outlasts a long wait on a screen that does not count its pause", async () => {
    const vm = (await VmPlayer.start())
      .wait(1000)
      .tap("ADDAUBDDA", 200)
      .wait(30 * 60_000)
      .tap("B", 300)
    expect(vm.host.status.spoken).toMatch(/^Paused/)
  })

  it("a crash reports its message and source line", async () => {
    const program = compile("src/main.ts", {
      "src/main.ts": '\nfunction fail(): void {\n  throw new Error("boom")\n}\nfail()',
    })
    const host = await VmHost.start(vmLoaderOnNode(), program)
    host.advance(2000)
    expect(host.crash).toMatch(/boom[^]*fail \(src\/main\.ts:3\)/)
  })
})

it("the program starts however short the first steps of its clock are", async () => {
  const program = sharedProgram(readManifest().simulator)
  for (const stepMs of [0, 0.01, 0.3, 0.9]) {
    const host = await VmHost.start(vmLoaderOnNode(), program)
    for (let step = 0; step < 3; step++) host.advance(stepMs)
    host.settle()
    host.tap(Button.A)
    host.settle()
    expect(host.status.spoken).toMatch(/^Ouroboros\nClassic/)
  }
})

describe("what release 1 stored", () => {
  it("includes the simulator's flash", async () => {
    const vm = await VmPlayer.start({
      saved: readSavedFlash(gunzipSync(fixture("flash-v1.txt.gz")).toString()).settings,
    })
    const node = await (await ShippedConsole.start()).tap("AUUARRR")
    expect(sameBytes(vm.tap("AUUA").frame.inks, (await node.tap("BA")).frame.inks)).toBe(true)
  })
})
