import { describe, expect, it } from "vitest"
import { crashWith, fromPause, inGame, toResults, underWay } from "../../../support/scenarios"

describe("a menu", () => {
  it("of results shows every row, and is not skipped by a double tap", async () => {
    const player = await inGame("Classic", { assist: true })
    player.scene.play.session.dismissPilot()
    await crashWith(player, 5)
    await (await (await player.tap("A")).wait(150)).tap("A")
    expect(player.place).toBe("RECORD!")
    await (await (await (await player.wait(400)).tap("A")).wait(150)).tap("A")
    expect(player.texts()).toEqual(
      expect.arrayContaining([...player.labels, "Sign no. 1: AAA", "Time 0:01  Assist on"]),
    )
  })
})

it("the replay of a continued game says where it starts, and speaks", async () => {
  const player = await (await fromPause(await underWay("Classic"), "Quit")).tap("A")
  await toResults(await player.waitFor("OutcomeScene"))
  await (await player.choose("Watch from save")).wait(100)
  expect(player.scene.spoken()).toBe("Classic: REPLAY\nAny press leaves\nScore 0")
})
