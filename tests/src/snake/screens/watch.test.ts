import { describe, expect, it } from "vitest"
import { hashOf } from "../../../../src/snake/game-state"
import { Direction } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { TAPE_ENTRIES } from "../../../../src/snake/tape"
import { ALL_MODES, MODE_NAMES } from "../../../support/games"
import { inGame, toResults } from "../../../support/scenarios"

describe("watching", () => {
  it.each(ALL_MODES)("a game of mode %i again ends as it did", async (mode) => {
    const player = await inGame(MODE_NAMES[mode], { assist: true, speed: 9 })
    const { game } = player
    for (let turn = 0; game.status < Status.Over; turn++) {
      if (player.scene.card) await player.tap("A")
      await (
        await player.tap(turn === 2 && player.place === "PlayScene" ? "BB" : turn < 40 ? "R" : "U")
      ).wait(turn < 40 ? 500 : 30)
    }
    await (await toResults(player)).choose("Watch again")
    expect(player.texts()).toContain("REPLAY")
    const { scene } = player
    while (player.scene === scene) await player.wait(100)
    expect([hashOf(scene.game), player.scene.items[0].label]).toEqual([hashOf(game), "Play again"])
  })

  it("is plainly unavailable once the game has outgrown the tape", async () => {
    const player = await (await inGame("Classic")).tap("R")
    for (let press = 0; press <= TAPE_ENTRIES; press++)
      player.scene.play.session.input(Direction.Right)
    await toResults(await player.waitFor("OutcomeScene"))
    const { place } = player
    expect((await player.choose("Too long")).place).toBe(place)
  })
})
