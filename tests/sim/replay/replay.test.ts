// Replays must play back on Node and on the DeviceScript VM.
import { describe, expect, it } from "vitest"
import { stepsOfKeys } from "../../../sim/headless/keys"
import { MODES } from "../../../sim/headless/modes"
import { runOnNode } from "../../../sim/headless/run-script"
import { parseReplay, scriptOf } from "../../../sim/replay/read-replay"
import { recordScript } from "../../../sim/replay/record"
import { formatReplay, sharedReplay } from "../../../sim/replay/replay"
import { hashOf, saveGame } from "../../../src/snake/game-state"
import { Mode } from "../../../src/snake/modes/table"
import { Input } from "../../../src/snake/rules/game"
import { gameOnCycle } from "../../support/cycle"
import { onBoth, onVm } from "../../support/engines"
import { fixture } from "../../support/fixtures"
import { MODE_NAMES, setupOf } from "../../support/games"
import { inMenu } from "../../support/scenarios"
import { VmPlayer } from "../../support/vm-player"

const FIXTURE = fixture("duel.replay.json").toString()

describe("a replay of version 2", () => {
  it("of a duel ends as recorded, on both engines", async () => {
    const replay = parseReplay("r", FIXTURE, MODES)
    for (const { game } of [await runOnNode(scriptOf(replay), MODES), await onVm(scriptOf(replay))])
      expect([hashOf(game), game.moves > 50]).toEqual([replay.hash, true])
    expect([formatReplay(replay), JSON.parse(FIXTURE).version]).toEqual([FIXTURE, 2])
  })

  it("is written only where version 1 will not do", async () => {
    const recorded = async (mode, ...steps) => {
      const script = { setup: setupOf(mode), steps, pilotIsLive: false, maxMoves: 9 }
      const text = await recordScript(script, MODES)
      return [JSON.parse(text).version, formatReplay(parseReplay("r", text, MODES)) === text]
    }
    expect([
      await recorded(Mode.Maze, 0, 1),
      await recorded(Mode.Portals, 0, 1),
      await recorded(Mode.Classic, 0, 1, 2, Input.ForgetTurns),
    ]).toEqual([
      [1, true],
      [2, true],
      [2, true],
    ])
  })

  it("holds a whole match from the screen", async () => {
    const [player, shared] = [await inMenu(), new Map()]
    await (await player.choose("Duel")).choose("Play")
    const { game } = await player.waitFor("PlayScene")
    for (let round = 0; round < 3; round++)
      await (await (await player.waitFor("PlayScene")).tap("U")).waitFor("OutcomeScene")
    await player.scene.offerRecording(async (topic, data) => shared.set(topic, data))
    const replay = parseReplay("r", formatReplay(sharedReplay(shared)), MODES)
    const played = (await runOnNode(scriptOf(replay), MODES)).game
    expect([hashOf(played), played.rivalWins]).toEqual([hashOf(game), 3])
  })

  it.each([
    ['"level": 2', '"level": 5', /r:\d+: a duel's level/],
    ['"wrap": false', '"wrap": true', /r:\d+: a duel always has walls/],
    [":U2", ":U3", /press \d+ is "\d+:U3"/],
  ])("is refused with %s as %s", (right, wrong, message) => {
    expect(() => parseReplay("r", FIXTURE.replace(right, wrong), MODES)).toThrow(message)
  })
})

const replayText = (mode) => fixture(`${mode.toLowerCase()}.replay.json`).toString()

describe("a replay", () => {
  it.each(MODE_NAMES.slice(0, 4))(
    "of %s from release 1 ends as recorded, on both",
    async (mode) => {
      const replay = parseReplay(mode, replayText(mode), MODES)
      const { game } = await onBoth(scriptOf(replay))
      expect([hashOf(game), game.score > 5]).toEqual([replay.hash, true])
      expect(formatReplay(replay)).toBe(replayText(mode))
    },
  )

  it("can start from a snapshot", async () => {
    const game = gameOnCycle(50)
    const text = await recordScript(
      {
        setup: game.setup,
        start: saveGame(game),
        steps: stepsOfKeys(",D,,L"),
        pilotIsLive: false,
        maxMoves: 9,
      },
      MODES,
    )
    const replay = parseReplay("r", text, MODES)
    expect([hashOf((await runOnNode(scriptOf(replay), MODES)).game), replay.ticks]).toEqual([
      replay.hash,
      4,
    ])
  })

  it("is shared by the running game, pauses included", async () => {
    const vm = await VmPlayer.start()
    expect(sharedReplay(vm.host.shared)).toBe("no game yet")
    vm.tap("ADDAU").wait(300).tap("B").wait(3000).tap("B").wait(1300).tap("L").wait(300).tap("P")
    const replay = parseReplay("r", formatReplay(sharedReplay(vm.host.shared)), MODES)
    const { game } = await runOnNode(scriptOf(replay), MODES)
    expect([hashOf(game), game.seconds()]).toEqual([replay.hash, 4])
  })

  it.each([
    [(text) => text.slice(0, 300), /r:\d+: not valid JSON, or cut short/],
    [(text) => text.replace(/"seed": \d+/, '"seed": 99'), /r:\d+: the replay was edited/],
    [(text) => text.replace(":r ", ":l "), /edited/],
    [(text) => text.replace('"version": 1', '"version": 4'), /r:3: replay version 4/],
    [(text) => text.replace(/"ticks": \d+/, '"ticks": 1e12'), /"ticks" must be/],
    [(text) => text.replace(":r ", ":q "), /press \d+ is "\d+:q"/],
    [() => "[]", /not an Ouroboros replay/],
  ])("is refused when spoiled (%#)", (spoil, message) => {
    expect(() => parseReplay("r", spoil(replayText("Classic")), MODES)).toThrow(message)
  })
})
