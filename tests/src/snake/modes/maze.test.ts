import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { Mode } from "../../../../src/snake/modes/table"
import { Plan } from "../../../../src/snake/rules/packed-mazes"
import { Medal } from "../../../../src/snake/saves/progress"
import { afterPowerCycle, inLevel, inMenu, toResults } from "../../../support/scenarios"

/** Eats the level's last apple, after that many moves in all. */
async function clearLevel(player, moves) {
  const { snake } = player.game
  await player.cheat({ applesLeft: 1, moves: moves - 1 }, ...pointOf(snake.target()))
  return (await (await player.tap(" URDL"[snake.heading])).waitFor("OutcomeScene")).tap("A")
}

describe("Maze", () => {
  it("says what to do, why a level is locked, and whether a life or the game is lost", async () => {
    const player = await (await (await inMenu()).choose("Maze")).tap("D")
    expect(player.texts()).toContain("Clear level 1 first")
    expect((await player.tap("UA")).texts().at(-1)).toMatch(/Eat 5 apples$/)
    for (const outcome of ["Life lost: 2 left", "Life lost: 1 left", "No lives left"]) {
      expect((await (await player.tap("U")).waitFor("OutcomeScene")).texts()).toContain(outcome)
      await player.tap("A")
    }
  })

  it.each([
    [1, 0, {}, Medal.Gold],
    [1, 1, {}, Medal.Silver],
    [1.5, 0, {}, Medal.Silver],
    [1.5, 1, {}, Medal.Bronze],
    [1, 0, { assist: true }, Medal.Bronze],
  ])(
    "gives %d times par plus %i moves, with %j, medal %i, and keeps the best",
    async (pars, extra, options, medal) => {
      let player = await inLevel(0, options)
      const { mazes } = player.modes[Mode.Maze]
      await clearLevel(player, Math.floor(pars * mazes.halfWord(0, Plan.Par)) + extra)
      expect(player.place).toMatch(Medal[medal])
      player = await (await (await afterPowerCycle(player)).choose("Maze")).tap("UA")
      player = await afterPowerCycle(await clearLevel(player, 9999))
      expect(player.record("progress").medal(mazes, 0)).toBe(medal)
    },
  )

  it("has an ending after level 16", async () => {
    const player = await (await clearLevel(await inLevel(15), 1)).tap("A")
    expect(player.place, "a double tap").toBe("Gold!")
    await (await player.wait(500)).tap("AA")
    expect([player.place, player.texts()[4]]).toEqual(["The end", "Golds: 1 of 16"])
    expect((await toResults(await player.wait(500))).place).toBe("You win!")
  })
})
