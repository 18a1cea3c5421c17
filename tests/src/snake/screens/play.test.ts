import { describe, expect, it } from "vitest"
import { pointOf } from "../../../../sim/headless/points"
import { hashOf } from "../../../../src/snake/game-state"
import { Direction } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { crashWith, inGame, inLevel, inMenu, toResults } from "../../../support/scenarios"

describe("a game", () => {
  it("waits for a direction, and takes none from the screen before", async () => {
    const player = await inMenu()
    player.handheld.buttons.queue = 5 | (1 << 3)
    expect((await player.wait(3000)).game.status).toBe(Status.Waiting)
    expect((await (await player.tap("U")).wait(1000)).game.moves).toBe(10)
  })

  it.each([
    [1, 4],
    [9, 25],
  ])("at speed %i makes %i moves a second", async (speed, moves) => {
    for (const mode of ["Classic", "Arcade"]) {
      const player = await (await inGame(mode, { speed, wraps: true })).tap("R")
      expect(Math.abs((await player.wait(10_000)).game.moves - 10 * moves)).toBeLessThanOrEqual(1)
    }
  })

  it("does not rush after a stall", async () => {
    const player = await (await inGame("Classic")).tap("R")
    player.handheld.clock.timeMs += 5000
    expect((await player.wait(99)).game.moves).toBe(1)
  })

  it("pauses, counts down, and forgets what was pressed meanwhile", async () => {
    const player = await (await (await inGame("Classic")).tap("R")).wait(300)
    const before = hashOf(player.game)
    expect((await (await player.tap("BUB")).wait(500)).texts().at(-1)).toMatch(/ 2 /)
    await player.waitFor("PlayScene")
    expect(hashOf(player.game)).toBe(before)
    expect((await player.wait(300)).game.snake.heading).toBe(Direction.Right)
  })

  it("in Orchard, keeps only the timer running through a pause, and only once started", async () => {
    const player = await (
      await (await (await inGame("Orchard", { wraps: true })).tap("B")).wait(5000)
    ).tap("B")
    expect(player.game.seconds()).toBe(0)
    await (await player.tap("R")).wait(2100)
    const [apples, tickMs] = [[...player.game.apples], player.game.tickMs]
    await (await player.tap("B")).wait(600_000)
    expect([player.game.seconds(), player.game.apples, player.game.tickMs]).toEqual([
      602,
      apples,
      tickMs,
    ])
    expect(player.scene.play.tape.end).toBeLessThan(20)
  })

  it("ends by showing what was hit, then the results, and one press plays again", async () => {
    const player = await crashWith(await inGame("Classic"), 12)
    expect(player.texts()).toContain("Hit the wall")
    expect((await toResults(player)).texts().slice(0, 3)).toEqual([
      "New record!",
      "Score 12  Best 12",
      "Time 0:01",
    ])
    expect([(await player.tap("A")).place, player.game.score]).toEqual(["PlayScene", 0])
  })

  it("makes sounds unless they are off", async () => {
    for (const sound of [true, false]) {
      const player = await crashWith(await inGame("Classic", { sound }), 1)
      expect(player.handheld.speaker.playedHz.includes(880)).toBe(sound)
      expect(player.handheld.speaker.playedHz.length > 0).toBe(sound)
    }
  })
})

it("a first press into anything deadly is ignored, in every level", async () => {
  let deadly = 0
  for (let level = 0; level < 16; level++) {
    const player = await inLevel(level)
    const { game } = player
    for (const direction of [1, 2, 3, 4].filter((way) => !game.snake.isSafeToward(way))) {
      await (await player.tap(" URDL"[direction])).wait(500)
      expect([game.status, game.lives]).toEqual([Status.Waiting, 3])
      deadly++
    }
  }
  expect(deadly).toBeGreaterThan(6)
})

it("a held direction overrides the assist", async () => {
  const player = await inGame("Classic", { assist: true })
  await (await (await player.cheat({}, 19, 0)).hold("R")).wait(1000)
  expect([pointOf(player.game.snake.head), player.game.piloted]).toEqual([[29, 15], false])
  expect((await (await player.hold()).wait(200)).game.snake.heading).toBe(Direction.Up)
})

it.each(["Classic", "Arcade", "Orchard", "Maze"])(
  "in %s, a first press back through the drawn body is ignored",
  async (mode) => {
    const player = await (await inGame(mode)).tap("L")
    expect(player.game.status).toBe(Status.Waiting)
    expect((await player.tap("U")).game.status).toBe(Status.Playing)
  },
)

it("a Duel tells a screen reader the lengths and the rounds", async () => {
  const player = await (await inGame("Duel")).tap("R")
  expect(player.scene.spoken()).toBe("Duel\nLengths 4 and 4. Rounds 0-0 against Pip")
})
