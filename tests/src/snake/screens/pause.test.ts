import { expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { inkAt } from "../../../../sim/picture"
import { Ink } from "../../../../src/generated/inks"
import { inGame } from "../../../support/scenarios"

it("the pause menu leaves the head in sight, which in Classic has its own ink", async () => {
  for (const way of "LR") {
    const player = await (await (await (await inGame("Classic")).tap(way)).wait(400)).tap("B")
    const [x, y] = pointOf(player.game.snake.head)
    expect(inkAt(player.frame, 2 * x + 2, 2 * y + 2)).toBe(Ink.White)
  }
})
