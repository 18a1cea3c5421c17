// No death is unfair as play begins or resumes.
import { describe, expect, it } from "vitest"
import { inkAt } from "../../../../sim/picture"
import { Cell, Direction } from "../../../../src/snake/rules/field"
import { fromPause, inMenu, underWay } from "../../../support/scenarios"

const SOLO_MODES = ["Classic", "Arcade", "Orchard", "Maze", "Portals"]

describe.each(SOLO_MODES)("after a pause in %s, the first move goes", (mode) => {
  const firstMove = async (player) => {
    const { moves } = player.game
    while (player.game.moves === moves) await player.wait(10)
    return player.game.snake.heading
  }

  it("the way last pressed in the countdown, whatever was queued before", async () => {
    expect(await firstMove(await (await underWay(mode)).tap("UBBUD"))).toBe(Direction.Down)
  })

  it("the way that is held from before it", async () => {
    const player = await (await (await underWay(mode)).tap("B")).hold("U")
    player.handheld.buttons.update(player.handheld.buttons.downMask | (1 << 6))
    expect(await firstMove(player)).toBe(Direction.Up)
  })
})

it.each(SOLO_MODES)(
  "in %s, nothing hides the head or the food as play is about to begin",
  async (mode) => {
    const expectInSight = ({ frame, game, scene }) => {
      const { view } = scene.play
      const food = [...game.field.cells.keys()].filter((cell) =>
        [Cell.Apple, Cell.Bonus].includes(game.field.cells[cell]),
      )
      const sidePx = view.leftOf(1)
      view.paint()
      for (const cell of [game.snake.head, ...food]) {
        for (let pixel = 0; pixel < sidePx * sidePx; pixel++) {
          const [x, y] = [
            view.leftOf(cell) + (pixel % sidePx),
            view.topOf(cell) + Math.floor(pixel / sidePx),
          ]
          expect(inkAt(frame, x, y)).toBe(scene.display.canvas.get(x, y))
        }
      }
    }
    const player = await inMenu({ assist: true })
    for (let start = 0; start < 40; start++) {
      await (await player.wait(start)).choose(mode)
      if (player.labels.includes("New game")) await player.choose("New game")
      if (player.place === mode) await player.tap("A")
      expectInSight(player)
      await (await player.tap("R")).wait(300 + 30 * start)
      expectInSight(await player.tap("BB"))
      await fromPause(player, "Quit")
    }
  },
)
