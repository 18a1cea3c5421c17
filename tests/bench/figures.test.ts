import { describe, expect, it } from "vitest"
import { figure, lateFrames, least, mean, most, worstMs } from "./figures"

const framesAt = (...startsMs) => startsMs.map((startMs) => ({ startMs, ms: 5 }))

describe("the benchmark's figures", () => {
  it.each([
    ["most", most],
    ["least", least],
    ["mean", mean],
    ["worstMs", worstMs],
    ["lateFrames", (frames) => lateFrames(frames, 40)],
  ])("%s of no samples fails, whatever the limit", (_, summarise) => {
    for (const limits of [{ atMost: 40 }, { atLeast: 0 }, {}])
      expect(figure("none", summarise([]), "", limits).holds).toBe(false)
  })

  it("holds a figure to both of its limits", () => {
    const holds = (value) => figure("pace", value, "", { atLeast: 1, atMost: 2 }).holds
    expect([0.999, 1, 2, 2.001].map(holds)).toEqual([false, true, true, false])
  })

  it("counts a frame as late against its due time, so a slow drift shows", () => {
    expect(lateFrames(framesAt(0, 41, 80, 139, 160), 40)).toBe(0)
    expect(lateFrames(framesAt(0, 48, 96, 144, 192), 40)).toBe(2)
    expect(lateFrames([{ startMs: 0, ms: 41 }], 40)).toBe(1)
  })
})
