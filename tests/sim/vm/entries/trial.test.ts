import { expect, it } from "vitest"
import { sharedReplay } from "../../../../sim/replay/replay"
import { readManifest } from "../../../../tools/manifest"
import { VmPlayer } from "../../../support/vm-player"

const start = () => VmPlayer.start({ target: readManifest().trial, own: { optimize: false } })
const spoken = (vm) => vm.host.status.spoken

it("a trial waits for the host's event, and is then in its maze with the host's seed", async () => {
  const seeds = []
  for (const seed of [0, 0x7000_0000]) {
    const vm = await start()
    expect(vm.tap("AAA").host.status.steerers).toBe(0)
    vm.host.startTrial(seed)
    expect([vm.host.status.steerers, spoken(vm)]).toEqual([1, expect.stringMatching(/Eat \d+/)])
    seeds.push(sharedReplay(vm.tap("P").host.shared).setup.seed)
  }
  expect(seeds[0] ^ seeds[1]).toBe(0x7000_0000)
})

it("a trial that is lost sets no record, and tells the host when it is left", async () => {
  const vm = await start()
  vm.host.startTrial(1)
  for (let turn = 0; turn < 200 && !spoken(vm).startsWith("Trial over"); turn++)
    vm.tap(vm.host.status.steerers ? "U" : "").wait(500)
  const rows = [1, 2, 3].map(() => spoken(vm.wait(500).tap("D")).split("\n").at(-1))
  expect(spoken(vm)).toMatch(/^Trial over\nApples left: \d+/)
  expect(rows.join()).not.toContain("Sign")
  expect(vm.host.shared.has("left")).toBe(false)
  expect(vm.tap("B").wait(100).host.shared.has("left")).toBe(true)
})
