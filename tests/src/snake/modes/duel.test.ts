import { describe, expect, it } from "vitest"
import { Button, Buttons } from "../../../../hal/buttons"
import { MemoryStorage } from "../../../../sim/node/memory-handheld"
import { TEXT_WIDTH_PX } from "../../../../src/engine/text"
import { Glyph } from "../../../../src/generated/font"
import { Opponent } from "../../../../src/snake/rules/duel"
import { TOP_SPEED } from "../../../../src/snake/opponents"
import { hashOf, saveGame } from "../../../../src/snake/game-state"
import { Direction } from "../../../../src/snake/rules/field"
import { Status } from "../../../../src/snake/rules/game"
import { PilotKind } from "../../../../src/snake/rules/setup"
import { rivalOf } from "../../../support/duels"
import { settingsIn } from "../../../support/fixtures"
import { afterPowerCycle, fromPause, inMenu, toResults } from "../../../support/scenarios"
import { ShippedConsole } from "../../../support/shipped-console"

const valuesOf = (player) => player.scene.items.slice(1).map(({ value }) => value())
const aimsOf = ({ game }) => [game.snake.aim, game.rival.aim]

async function inDuel(opponent, { options, ...handheld } = {}) {
  const player = await inMenu(options)
  Object.assign(player.handheld, handheld)
  await (await (await player.choose("Duel")).tap(`D${"R".repeat(opponent)}`)).choose("Play")
  return player.waitFor("PlayScene")
}

/** Steers through the buttons as the best rival would, until the match ends. */
async function playMatch(player) {
  const { game } = player
  const pilot = rivalOf(Opponent.Territorial)(game, game.snake, game.rival)
  while (game.status < Status.Over) {
    if (game.losers) await player.tap("A")
    else if (game.status === Status.Waiting || pilot.choose() !== game.snake.nextDirection())
      await player.tap(" URDL"[pilot.choose()])
    await player.wait(game.tickMs - 1)
  }
  return toResults(player)
}

describe("against the computer", () => {
  it("the menu offers each rival's own speeds, and no friend without buttons for one", async () => {
    const player = await (await (await inMenu()).choose("Duel")).tap("D")
    const offered = {}
    for (let press = 0; press < 4; press++, await player.tap("UR")) {
      const speeds = new Set()
      await player.tap("D")
      for (let step = 0; step < 9; step++) speeds.add(Number(valuesOf(await player.tap("R"))[1]))
      offered[valuesOf(player)[0]] = Math.max(...speeds)
    }
    expect(offered).toEqual({ Pip: TOP_SPEED[0], Sage: TOP_SPEED[1], Fang: TOP_SPEED[2] })
  })

  it("each rival keeps its own speed", async () => {
    const player = await (await (await inMenu()).choose("Duel")).tap("DDRRURDL")
    const later = await (await afterPowerCycle(await player.choose("Play"))).choose("Duel")
    expect([valuesOf(later), valuesOf(await later.tap("DL"))]).toEqual([
      ["Sage", "2"],
      ["Pip", "5"],
    ])
  })

  it("the options' speed, edges and assist do not apply", async () => {
    const options = { speed: 9, wraps: true, assist: true }
    const { setup } = (await inDuel(Opponent.Territorial, { options })).game
    expect(setup).toMatchObject({ speed: 3, wraps: false, pilot: PilotKind.None, variant: 2 })
  })

  it("a match that is won counts once, sets no score, and can be watched again", async () => {
    const player = await inDuel(Opponent.Greedy)
    const { game } = player
    await playMatch(player)
    expect([player.place, player.labels]).toEqual([
      "Match to you",
      ["Play again", "Watch again", "Menu"],
    ])
    player.checksRedraw = false
    const { scene } = await player.choose("Watch again")
    while (player.scene === scene) await player.wait(500)
    expect(hashOf(scene.game)).toBe(hashOf(game))
    const later = await (await afterPowerCycle(player)).choose("Scores")
    expect(later.scene.spoken()).toContain("Pip: 1. Sage: 0. Fang: 0")
    expect(later.texts().filter((text) => text === Glyph.Check)).toHaveLength(1)
    expect(player.storage.values.has("topDuel")).toBe(false)
  })

  it("a match that is lost does not count", async () => {
    const player = await inDuel(Opponent.Careful)
    while (player.place !== "Match to Sage") await (await player.tap("U")).wait(700)
    const later = await (await afterPowerCycle(player)).choose("Duel")
    expect([later.texts(), valuesOf(later)[0]]).toEqual([
      expect.arrayContaining(["Beaten: 0"]),
      "Sage",
    ])
  })

  it("the rival has finished thinking before its move is due", async () => {
    const player = await (await inDuel(Opponent.Territorial)).tap("R")
    while (player.game.moves < 3 || player.game.phase < 4) await player.wait(20)
    expect(player.scene.play.session.rival.think(1)).toBe(false)
  })

  it("the records of version 1 open whole", async () => {
    const player = await inMenu({}, new MemoryStorage(settingsIn("duel-v1.json")))
    expect(player.record("duel").read()).toEqual({
      matchesWon: [300, 2, 1],
      opponent: 2,
      speeds: [2, 2, 2, 2],
    })
    const { game } = await player.choose("Continue Duel")
    expect(game).toMatchObject({ setup: { variant: 2 }, wins: 1, rivalWins: 2, roundMoves: 90 })
  })

  it("so does version 2", async () => {
    const player = await inMenu({}, new MemoryStorage(settingsIn("duel-v2.json")))
    expect(player.record("duel").read()).toEqual({
      matchesWon: [300, 2, 1],
      opponent: 1,
      speeds: [5, 2, 1, 4],
    })
  })

  it("the demo shows Arcade and Duel in turn", async () => {
    const player = await ShippedConsole.start()
    const shown = []
    for (let demo = 0; demo < 3; demo++) {
      shown.push((await (await player.waitFor("AutopilotScene")).wait(2000)).scene.mode.name)
      expect(player.game.moves).toBeGreaterThan(8)
      await player.tap("A")
    }
    expect(shown).toEqual(["Arcade", "Duel", "Arcade"])
  })
})

describe("against a friend", () => {
  const withFriend = (handheld) =>
    inDuel(Opponent.Friend, { secondButtons: new Buttons(), ...handheld })
  const pressSecond = ({ handheld }, ...buttons) => {
    handheld.secondButtons.update(buttons.reduce((mask, button) => mask | (1 << button), 0))
  }

  const tapSecond = async (player, ...buttons) => {
    for (const button of buttons) {
      pressSecond(player, button)
      pressSecond(player)
    }
    return player.wait(1)
  }
  const underWay = async () =>
    (await tapSecond(await (await withFriend()).tap("R"), Button.Left)).wait(200)
  const stripOf = (player) => player.texts().at(-1)

  it("is not offered until someone could steer the second snake", async () => {
    const player = await inDuel(Opponent.Friend, {
      secondButtons: new Buttons(),
      lacksSecondPlayer: true,
    })
    expect(player.game.opponent()).toBe(Opponent.Greedy)
  })

  it("presses in the same instant both count, and each player has a queue", async () => {
    const player = await withFriend()
    pressSecond(player, Button.Up)
    await player.tap("D")
    pressSecond(player, Button.Right)
    await (await player.tap("L")).wait(60)
    expect([player.scene.steerers(), ...aimsOf(player)]).toEqual([2, Direction.Down, Direction.Up])
    expect(aimsOf(await player.wait(160))).toEqual([Direction.Left, Direction.Right])
  })

  it("a round starts when both have pressed a direction that is safe, and shows who has", async () => {
    const player = await (await tapSecond(await withFriend(), Button.Down, Button.Up)).tap("L")
    expect([(await player.wait(2000)).game.moves, stripOf(player)]).toEqual([
      0,
      `${Glyph.Pad} P1   steer   P2 ${Glyph.Up}`,
    ])
    expect(player.stage.display.textWidth(stripOf(player))).toBeLessThanOrEqual(TEXT_WIDTH_PX)
    expect(aimsOf(await (await player.tap("D")).wait(100))).toEqual([Direction.Down, Direction.Up])
    const other = await tapSecond(await (await withFriend()).tap("D"), Button.Right)
    expect((await other.wait(2000)).game.moves).toBe(0)
  })

  it("in the countdown each may correct a press, sees its arrow, and has a deadly one ignored", async () => {
    const player = await (await underWay()).tap("BBUDL")
    await tapSecond(player, Button.Down, Button.Up, Button.Right)
    expect(stripOf(player)).toBe(`${Glyph.Down}  3  ${Glyph.Up}`)
    await (await player.waitFor("PlayScene")).wait(160)
    expect(aimsOf(player)).toEqual([Direction.Down, Direction.Up])
  })

  it("a direction that the friend holds while resuming steers the friend's snake", async () => {
    const player = await (await underWay()).tap("B")
    pressSecond(player, Button.Up)
    await (await (await player.tap("B")).waitFor("PlayScene")).wait(160)
    expect(aimsOf(player)).toEqual([Direction.Right, Direction.Up])
  })

  it("the port is told when the friend owns the shared pins, and a pause forgets turns", async () => {
    const heard = []
    const player = await underWay()
    player.handheld.hearSecondButtons = (...told) => heard.push(told)
    await (await tapSecond(player, Button.Up)).tap("B")
    expect([player.place, player.game.rival.turns]).toEqual(["Paused", 0])
    await player.tap("B")
    expect(heard).toEqual([
      [false, false],
      [true, true],
    ])
  })

  it("a match looks and sounds the same whoever wins it", async () => {
    const endings = []
    for (const [winner, first, second] of [
      ["P1", "R", Button.Down],
      ["P2", "U", Button.Left],
    ]) {
      const player = await (await withFriend()).cheat({ wins: 2, rivalWins: 2 })
      await (await tapSecond(await player.tap(first), second)).waitFor("OutcomeScene")
      const { ink } = player.scene
      player.playedHz.length = 0
      await (await player.waitFor(`${winner} WINS!`)).waitFor(`Match to ${winner}`)
      endings.push([ink, player.playedHz])
    }
    expect(endings[0]).toEqual(endings[1])
  })

  it("a saved match goes on", async () => {
    const player = await underWay()
    const saved = saveGame((await player.tap("B")).game)
    const later = await afterPowerCycle(await fromPause(await player.tap("B"), "Quit"))
    expect(saveGame((await later.choose("Continue Duel")).game)).toEqual(saved)
  })
})
