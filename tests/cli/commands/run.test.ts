import { describe, expect, it } from "vitest"
import { stepsOfKeys } from "../../../sim/headless/keys"
import { MODES } from "../../../sim/headless/modes"
import { runOnNode, runOnVm } from "../../../sim/headless/run-script"
import { reportOf } from "../../../sim/headless/snapshot"
import { parseReplay, scriptOf } from "../../../sim/replay/read-replay"
import { recordScript } from "../../../sim/replay/record"
import { formatReplay, sharedReplay } from "../../../sim/replay/replay"
import { Opponent } from "../../../src/snake/duel/duel-game"
import { hashOf } from "../../../src/snake/game-state"
import { Mode } from "../../../src/snake/modes/table"
import { Input } from "../../../src/snake/rules/game"
import { PilotKind } from "../../../src/snake/rules/settings"
import { ouroboros } from "../../support/command"
import { fixture } from "../../support/fixtures"
import { settingsOf } from "../../support/games"
import { headless } from "../../support/programs"
import { inMenu } from "../../support/scenarios"

const FIXTURE = fixture("duel.replay.json").toString()
const onVm = (script) => runOnVm(script, MODES, headless())
const reportOn = async (outcome) => reportOf((await outcome).game, (await outcome).frame)
const runDuel = (...flags) => ouroboros("run", "--mode", "duel", "--json", ...flags)

const roundOf = (opponent, script, changes) => ({
  settings: settingsOf(Mode.Duel, { firstLevel: opponent, ...changes }),
  steps: [],
  pilotIsLive: false,
  isLiveRound: true,
  maxMoves: 1000,
  ...script,
})

describe("run --mode duel", () => {
  it("plays a round between the best rivals alike on both engines", async () => {
    const live = { pilotIsLive: true, pilotLevel: Opponent.Territorial }
    const script = roundOf(Opponent.Territorial, live, { pilot: PilotKind.Assist })
    const report = await reportOn(runOnNode(script, MODES))
    expect(await reportOn(onVm(script))).toEqual(report)
    expect([report.moves > 100, report.winner]).toEqual([true, expect.any(String)])
  })

  it.each([
    ["R,,", "D", { status: "playing", winner: null, moves: 3 }],
    ["U,,,,,,,R,,", "L", { status: "over", winner: "rival", moves: 3, rounds: [0, 1] }],
    ["", "D,,,,,,,", { status: "won", winner: "player", moves: 3, rounds: [1, 0] }],
    ["U,,,", "D,,,", { status: "over", winner: "draw", moves: 3, rounds: [0, 0] }],
  ])("with keys %s against %s", async (keys, secondKeys, expected) => {
    const script = roundOf(Opponent.Friend, { steps: stepsOfKeys(keys, secondKeys) })
    expect(await reportOn(runOnNode(script, MODES))).toMatchObject(expected)
  })

  it("takes its flags", async () => {
    const { stdout } = await runDuel("--player", "3", "--rival", "1")
    expect(JSON.parse(stdout)).toMatchObject({ winner: "player", rivalSnake: expect.any(Array) })
  })

  it.each([
    [["--rival", "4"], "from 1 to 3"],
    [["--rival", "1", "--keys2", "U"], "cannot be used with"],
    [["--keys2", "U,X"], '--keys2: item 2 has "X"'],
    [["--wrap"], "always has walls"],
    [["--mode", "arcade", "--player", "2"], "--player works only with --mode duel"],
  ])("refuses %s", async (flags, cause) => {
    expect(await runDuel(...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    })
  })
})

describe("a replay of version 2", () => {
  it("of a duel ends as recorded, on both engines", async () => {
    const replay = parseReplay("r", FIXTURE, MODES)
    for (const { game } of [await runOnNode(scriptOf(replay), MODES), await onVm(scriptOf(replay))])
      expect([hashOf(game), game.moves > 50]).toEqual([replay.hash, true])
    expect([formatReplay(replay), JSON.parse(FIXTURE).version]).toEqual([FIXTURE, 2])
  })

  it("is written only where version 1 will not do", async () => {
    const recorded = async (mode, ...steps) => {
      const script = { settings: settingsOf(mode), steps, pilotIsLive: false, maxMoves: 9 }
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
    player.handheld.share = async (topic, data) => shared.set(topic, data)
    const { game } = await (await player.choose("Duel")).choose("Play")
    for (let round = 0; round < 3; round++) await (await player.tap("U")).wait(3000)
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
