import { describe, expect, it } from "vitest"
import { inkAt } from "../../sim/picture"
import { Ink } from "../../src/generated/inks"
import { readManifest } from "../../tools/manifest"
import { VmPlayer } from "../support/vm-player"

describe("on the VM", () => {
  it("the example game plays, ends and starts again", async () => {
    const vm = await VmPlayer.start({
      target: readManifest().examples.find(({ entry }) => entry.includes("catch")),
    })
    expect([inkAt(vm.frame, 40, 59), inkAt(vm.tap("LL").frame, 8, 59)]).toEqual([
      Ink.Gold,
      Ink.Gold,
    ])
    expect(inkAt(vm.wait(30_000).frame, 0, 0)).toBe(Ink.Gold)
    expect(inkAt(vm.tap("A").frame, 40, 59)).toBe(Ink.Gold)
  })
})
