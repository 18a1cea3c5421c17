import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { Bricks, News } from "../../examples/bricks/src/bricks"
import { openGame } from "../../examples/bricks/src/game"
import { Button } from "../../hal/index"
import { TestConsole } from "../../sim/node/testing"
import { inkAt } from "../../sim/picture"
import { Ink } from "../../src/generated/inks"
import { gameAssetsModule } from "../../tools/assets/asset-modules"
import { PROJECT_ROOT } from "../../tools/folders"
import { VmPlayer } from "../support/vm-player"

const FOLDER = `${PROJECT_ROOT}examples/bricks`

/** Keeps the paddle under the lowest ball, or else goes for a gift. */
function steerOf({ balls, gifts, paddleX }) {
  const [lowest] = balls.toSorted((a, b) => b.y - a.y)
  const target = lowest.y < 35 && gifts[0] ? gifts[0] : lowest
  return Math.abs(target.x - paddleX) < 3 ? 0 : Math.sign(target.x - paddleX)
}

describe("Bricks", () => {
  it("has the src/assets.ts that a build writes", () => {
    expect(readFileSync(`${FOLDER}/src/assets.ts`, "utf8")).toContain(
      gameAssetsModule(`${FOLDER}/assets`),
    )
  })

  it.each([1, 2, 3])("can be cleared, with every ball in the field, from seed %d", (seed) => {
    const game = new Bricks(seed)
    const heard = new Set()
    for (let tick = 0; tick < 20_000 && !heard.has(News.Cleared); tick++) {
      game.serve()
      heard.add(game.step(steerOf(game)))
      expect(game.balls.filter(({ x, y }) => !(x > 0 && x < 80 && y > 8))).toEqual([])
    }
    expect([heard.has(News.Cleared), heard.has(News.Gift), game.score]).toEqual([true, true, 120])
    expect(game.lives).toBeGreaterThan(0)
  })

  it("steers while a button is held, pauses, ends and keeps the best score", async () => {
    const device = await TestConsole.powerOn(openGame)
    await device.press(Button.A)
    const { game } = device.scene
    await device.hold(Button.Left)
    await device.wait(1000)
    expect(game.paddleX).toBe(8)

    await device.press(Button.A, Button.B)
    const { y } = game.balls[0]
    await device.wait(1000)
    expect([device.texts()[0], game.balls[0].y]).toEqual(["Paused", y])
    for (let seconds = 0; seconds < 300 && game.lives > 0; seconds++) {
      await device.press(Button.A)
      await device.wait(1000)
    }
    expect(game.score).toBeGreaterThan(0)
    expect(device.texts()).toContain(`Score ${game.score}`)

    const later = await TestConsole.powerOn(openGame, device.storage)
    await later.press(Button.A, Button.B, Button.Down, Button.A)
    await later.wait(100)
    expect(later.texts()).toEqual(expect.arrayContaining(["Score 0", `Best ${game.score}`]))
  })

  it("plays on the VM", async () => {
    const vm = (await VmPlayer.start({ own: { game: [FOLDER] } })).tap("A")
    const bottomRow = () => Array.from({ length: 8 }, (_, at) => inkAt(vm.frame, 10 * at, 28))
    expect(bottomRow()).toEqual(Array(8).fill(Ink.Sky))
    vm.tap("A").host.setButton(Button.Right, true)
    expect(inkAt(vm.wait(1500).frame, 70, 60)).toBe(Ink.White)
    expect(bottomRow().filter((ink) => ink === Ink.Sky)).toHaveLength(7)
  })
})
