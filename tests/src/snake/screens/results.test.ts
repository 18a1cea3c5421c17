import { describe, expect, it } from "vitest"
import { crashWith, inGame } from "../../../support/scenarios"

describe("a menu", () => {
  it("of results shows every row, and is not skipped by a double tap", async () => {
    const player = await inGame("Classic", { assist: true })
    player.scene.play.session.dismissPilot()
    await crashWith(player, 5)
    await (await (await player.tap("A")).wait(150)).tap("A")
    expect(player.texts()).toEqual(
      expect.arrayContaining([...player.labels, "Sign no. 1: AAA", "Time 0:01  Assist on"]),
    )
  })
})
