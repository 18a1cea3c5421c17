import { describe, expect, it } from "vitest"
import { MODES } from "../../../sim/headless/modes"
import { pointOf, snakeOf } from "../../../sim/headless/snapshot"
import { MAZES } from "../../../src/generated/mazes"
import { GRACE_MS } from "../../../src/snake/rules/arcade"
import { BARREN, Cell, cellAt, Direction, SWALLOWED } from "../../../src/snake/rules/field"
import { Input, Status } from "../../../src/snake/rules/game"
import { hashOf, loadGame, saveGame } from "../../../src/snake/game-state"
import { Plan } from "../../../src/snake/rules/mazes"
import { BLINK_MS, SPEED_UP_INTERVAL_MS } from "../../../src/snake/rules/orchard"
import { Mode } from "../../../src/snake/modes/table"
import { PilotKind } from "../../../src/snake/rules/settings"
import { gameOnCycle } from "../../support/cycle"
import { ALL_MODES, gameOf, makeMove, play, playOn, putApple, sessionOf } from "../../support/games"

describe("Arcade", () => {
  const atTheWall = () => play(putApple(gameOf(Mode.Arcade), 0, 0), "R,,,,,,,")
  const tickFor = (game, ms) => Array.from({ length: ms / game.tickMs }, () => game.tick())

  it("gives a moment in which a turn still saves the snake", () => {
    const game = atTheWall()
    tickFor(game, GRACE_MS)
    expect([game.status, pointOf(game.snake.head)]).toEqual([Status.Playing, [17, 7]])
    expect(pointOf(play(game, "U").snake.head)).toEqual([17, 6])
  })

  it("ends once that moment has passed", () => {
    const game = atTheWall()
    tickFor(game, GRACE_MS + game.tickMs)
    expect(game.status).toBe(Status.Over)
  })

  it("lets a fatal turn be taken back, but never into the neck", () => {
    const game = play(atTheWall(), "U")
    game.input(Direction.Right)
    game.tick()
    expect(pointOf(play(game, "DU").snake.head)).toEqual([17, 5])
  })

  function withBonus() {
    const game = gameOf(Mode.Arcade, { wraps: true })
    for (let x = 10; x < 13; x++) play(putApple(game, x, 7), "R")
    return makeMove(putApple(game, 0, 0))
  }

  it("offers a bonus after a few apples, which counts down from 9 and goes", () => {
    const game = withBonus()
    const worth = []
    while (game.bonus) {
      worth.push(game.bonusPoints())
      makeMove(game)
    }
    expect([...new Set(worth)]).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1])
    expect([...game.field.cells]).not.toContain(Cell.Bonus)
  })

  it.each([
    [1, 9],
    [17, 5],
  ])("pays a bonus eaten after %i moves with %i points, and no growth", (moves, points) => {
    const game = withBonus()
    for (let move = 1; move < moves; move++) makeMove(game)
    game.field.clear(game.bonus)
    game.field.put((game.bonus = game.snake.target()), Cell.Bonus)
    expect([makeMove(game).score, game.snake.length + game.snake.growthOwed]).toEqual([
      3 + points,
      7,
    ])
  })
})

describe("Orchard", () => {
  /** Goes round one row for ever, and reports what each move shows. */
  function watch(speed, seconds) {
    const game = play(gameOf(Mode.Orchard, { wraps: true, speed, seed: 3, growth: 0 }), "R")
    const moves = []
    while (game.elapsedMs < 1000 * seconds) {
      moves.push({
        ms: game.elapsedMs,
        tickMs: game.tickMs,
        looks: new Map(game.apples.filter(Boolean).map((cell) => [cell, game.field.cells[cell]])),
      })
      makeMove(game)
    }
    return moves
  }

  it("grows several apples, each of which blinks and then spoils", () => {
    const moves = watch(5, 60)
    expect(Math.max(...moves.map(({ looks }) => looks.size))).toBeGreaterThanOrEqual(4)
    const lives = moves.flatMap(({ looks, ms }, index) =>
      [...looks.keys()]
        .filter((cell) => pointOf(cell)[1] !== 7 && moves[index + 1]?.looks.has(cell) === false)
        .map((cell) => {
          const since = moves.slice(
            moves.findLastIndex((move, at) => at < index && !move.looks.has(cell)) + 1,
            index + 1,
          )
          return {
            lifeMs: ms - since[0].ms,
            dimMs: since
              .filter((move) => move.looks.get(cell) === Cell.Spoiling)
              .map((move) => ms - move.ms),
          }
        }),
    )
    expect(new Set(lives.map(({ lifeMs }) => lifeMs)).size).toBeGreaterThan(8)
    for (const { dimMs } of lives) {
      expect(dimMs.length).toBeGreaterThan(3)
      expect(Math.max(...dimMs)).toBeLessThan(BLINK_MS)
    }
  })

  it("speeds up at regular intervals, as far as 25 moves a second", () => {
    const moves = watch(7, 90)
    const changes = moves.filter(
      (move, index) => index === 0 || move.tickMs !== moves[index - 1].tickMs,
    )
    expect(
      changes.map(({ ms, tickMs }) => [Math.floor(ms / SPEED_UP_INTERVAL_MS), 4 * tickMs]),
    ).toEqual([
      [0, 64],
      [1, 52],
      [2, 40],
    ])
  })
})

describe("Maze", () => {
  it("has 16 levels, with rising quotas", () => {
    const quotas = Array.from({ length: MAZES.count }, (_, level) => MAZES.byte(level, Plan.Quota))
    expect(quotas).toHaveLength(16)
    expect(quotas).toEqual(quotas.toSorted((a, b) => a - b))
  })

  it("costs a life for each crash, and keeps the apples eaten", () => {
    const game = play(putApple(gameOf(Mode.Maze), 4, 2), "R")
    const crash = () => play(putApple(game, 0, 13), "U,,,,")
    expect([crash().status, game.lives, game.applesLeft]).toEqual([Status.LifeLost, 2, 4])
    game.input(Input.Proceed)
    expect([game.status, snakeOf(game), game.applesLeft]).toEqual([Status.Waiting, [[3, 2]], 4])
    crash().input(Input.Proceed)
    expect([crash().status, game.lives]).toEqual([Status.Over, 0])
  })

  it.each([
    [0, Status.LevelCleared],
    [15, Status.Won],
  ])("stops when level %i's quota is eaten", (firstLevel, status) => {
    const game = Object.assign(gameOf(Mode.Maze, { firstLevel }), { applesLeft: 1 })
    expect(play(putApple(game, ...pointOf(game.snake.target())), "R").status).toBe(status)
    game.input(Input.Proceed)
    expect(game.level).toBe(Math.min(firstLevel + 1, 15))
  })

  it("keeps barren cells barren after the snake has crossed them", () => {
    const game = putApple(gameOf(Mode.Maze), 0, 13)
    game.field.put(cellAt(4, 2), BARREN)
    play(game, "R,,,,,")
    expect(game.field.cells[cellAt(4, 2)]).toBe(BARREN)
    expect(game.field.freeCount).toBe(18 * 14 - 16 - 4 - 1 - 1)
  })
})

describe("a saved game", () => {
  it.each(ALL_MODES)("of mode %i goes on exactly as the original, from any tick", async (mode) => {
    for (const wraps of [false, true]) {
      const session = sessionOf(gameOf(mode, { seed: 5, wraps, pilot: PilotKind.Assist }))
      let copy
      session.recorder = { record: (_, input) => copy?.input(input) }
      await playOn(session, 1500, (advanced) => {
        if (copy && advanced !== "new level") copy.tick()
        if (copy)
          expect([hashOf(copy), copy.field.freeCount]).toEqual([
            hashOf(session.game),
            session.game.field.freeCount,
          ])
        copy = loadGame(saveGame(session.game), MODES)
        expect(
          copy.field.cells.equals(session.game.field.cells.map((cell) => cell & ~SWALLOWED)),
        ).toBe(true)
      })
      expect(session.game.score).toBeGreaterThan(5)
    }
  })

  it("holds a board that is all but full", () => {
    const game = gameOnCycle(1139, 568)
    expect(snakeOf(loadGame(saveGame(game), MODES))).toEqual(snakeOf(game))
  })

  it.each(ALL_MODES)(
    "of mode %i is either refused or playable, whichever byte is changed",
    async (mode) => {
      const saved = saveGame(
        await playOn(sessionOf(gameOf(mode, { pilot: PilotKind.Assist })), 300),
      )
      let refused = 0
      for (let index = 0; index < saved.length; index++) {
        for (const value of [0, 1, 5, 255]) {
          const game = loadGame(Buffer.from(saved).fill(value, index, index + 1), MODES)
          if (!game) refused++
          else
            expect(
              snakeOf(await playOn(sessionOf(game), 40)).every(([x, y]) =>
                game.field.contains(cellAt(x, y)),
              ),
            ).toBe(true)
        }
      }
      expect(refused).toBeGreaterThan(40)
      expect(loadGame(saved.subarray(0, -1), MODES)).toBeUndefined()
    },
  )
})
