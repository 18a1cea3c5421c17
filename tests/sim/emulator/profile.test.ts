import { describe, expect, it } from "vitest"
import { profileOf } from "../../../sim/emulator/profile"
import { Activity } from "../../../sim/emulator/profiler"

/** `main` calls `draw` on line 2. `draw` has `dot` inlined on line 11, and calls itself on line 12. */
const TABLE = {
  files: ["main.ts", "draw.ts"],
  functionAddresses: [100, 200],
  functionNames: ["main", "draw"],
  rows: [
    [100, 0, 1],
    [110, 0, 2],
    [200, 1, 10],
    [210, 1, 11, [["dot", 1, 30]]],
    [220, 1, 12],
  ],
}

const running = (ms, ...addresses) => ({ activity: Activity.Program, addresses, ms })
const figuresOf = (shares) => shares.map(({ name, ownMs, totalMs }) => [name, ownMs, totalMs])

describe("a profile", () => {
  it("gives an inlined function its own time, and its callers the total", () => {
    const profile = profileOf([running(1, 105), running(2, 205, 115), running(4, 215, 115)], TABLE)
    expect(profile.busyMs).toBe(7)
    expect(figuresOf(profile.functions)).toEqual([
      ["dot (draw.ts)", 4, 4],
      ["draw (draw.ts)", 2, 6],
      ["main (main.ts)", 1, 7],
    ])
    expect(figuresOf(profile.lines)).toContainEqual(["draw.ts:11 (draw)", 0, 4])
  })

  it("counts a function that calls itself once", () => {
    const { functions } = profileOf([running(3, 205, 225, 225, 115)], TABLE)
    expect(figuresOf(functions)[0]).toEqual(["draw (draw.ts)", 3, 3])
  })

  it("charges the instruction before a frame's address, unless the call has only begun", () => {
    const lineAt = (address) => profileOf([running(1, address)], TABLE).lines[0].name
    expect([110, 200].map(lineAt)).toEqual(["main.ts:1 (main)", "draw.ts:10 (draw)"])
  })

  it("adds the firmware's time to the total of the line that waits for it", () => {
    const { lines } = profileOf([{ activity: Activity.Firmware, addresses: [115], ms: 5 }], TABLE)
    expect(figuresOf(lines)).toEqual([
      ["(the firmware)", 5, 5],
      ["main.ts:2 (main)", 0, 5],
    ])
  })
})
