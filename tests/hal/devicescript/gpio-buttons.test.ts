import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { openBoard, shipped, takePresses } from "../../support/faked-board"

describe.each([
  ["picopad", Button.Down, Button.Right],
  ["sprig", Button.Right, Button.Down],
  ["picosystem", Button.Right, Button.Down],
])("the second player's buttons on %s", (id, whereAIs, whereBIs) => {
  it("are heard on request, end a wait, and double as A and B", async () => {
    const { hardware, clock, buttons, handheld } = await openBoard(shipped(id))
    const tap = async (name) => {
      const startMs = clock.nowMs()
      hardware.pressed = () => (hardware.timeMs > startMs + 50 ? [name] : [])
      const endedEarly = (await clock.waitUntil(startMs + 500)) < startMs + 80
      const seen = [endedEarly, takePresses(buttons), takePresses(handheld.secondButtons)]
      hardware.pressed = () => []
      await clock.waitUntil(clock.nowMs() + 100)
      return seen
    }
    expect(await tap("up2")).toEqual([false, [], []])
    handheld.hearSecondButtons(true)
    expect(await tap("up2")).toEqual([true, [], [Button.Up]])
    expect(await tap("left2")).toEqual([true, [], [Button.Left]])
    expect(await tap("a")).toEqual([true, [Button.A], [whereAIs]])
    expect(await tap("b")).toEqual([true, [Button.B], [whereBIs]])
    handheld.hearSecondButtons(false)
    expect(await tap("a")).toEqual([true, [Button.A], []])
  })

  it("can own the shared pins, and then two opposite ones are B", async () => {
    const { hardware, clock, buttons, handheld } = await openBoard(shipped(id))
    const second = handheld.secondButtons
    const hold = async (...names) => {
      hardware.pressed = () => names
      const seen = [[], []]
      for (const endMs = clock.nowMs() + 100; clock.nowMs() < endMs;) {
        await clock.waitUntil(endMs)
        ;[buttons, second].forEach((each, at) => seen[at].push(...takePresses(each)))
      }
      return seen
    }
    await hold("a", "up2")
    handheld.hearSecondButtons(true, true)
    expect(second.downMask, "the A that resumed is no direction").toBe(1 << Button.Up)
    await hold()
    expect(await hold("a", "left")).toEqual([[Button.Left], [whereAIs]])
    expect(await hold("b")).toEqual([[], [whereBIs]])
    expect((await hold("left2", "right2"))[0]).toEqual([Button.B])
    handheld.hearSecondButtons(false, false)
    buttons.forget()
    expect(await hold("left2", "right2")).toEqual([[], []])
  })
})
