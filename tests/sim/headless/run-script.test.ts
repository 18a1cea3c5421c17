// Node and the DeviceScript VM must agree, and replays must play back on both.
import { readFileSync } from "node:fs"
import { setImmediate } from "node:timers/promises"
import { describe, expect, it } from "vitest"
import { stepsOfKeys } from "../../../sim/headless/keys"
import { MODES } from "../../../sim/headless/modes"
import { runOnNode, runOnVm } from "../../../sim/headless/run-script"
import { reportOf } from "../../../sim/headless/snapshot"
import { inkAt } from "../../../sim/picture"
import { parseReplay, scriptOf } from "../../../sim/replay/read-replay"
import { recordScript } from "../../../sim/replay/record"
import { formatReplay, sharedReplay } from "../../../sim/replay/replay"
import { vmLoaderOnNode } from "../../../sim/vm/load-vm"
import { VmHost } from "../../../sim/vm/vm-host"
import { Dice } from "../../../src/engine/dice"
import { Ink } from "../../../src/generated/inks"
import { hashOf, saveGame } from "../../../src/snake/game-state"
import { PilotKind } from "../../../src/snake/rules/settings"
import { generatedSources, loadLevels } from "../../../tools/assets/content"
import { compile } from "../../../tools/compiler/compile"
import { PROJECT_ROOT } from "../../../tools/folders"
import { readManifest } from "../../../tools/manifest"
import { gameOnCycle } from "../../support/cycle"
import { sameBytes } from "../../support/display"
import { fixture } from "../../support/fixtures"
import { ALL_MODES, MODE_NAMES, settingsOf } from "../../support/games"
import { headless } from "../../support/programs"
import { ShippedConsole } from "../../support/shipped-console"
import { VmPlayer } from "../../support/vm-player"

const replayText = (mode) => fixture(`${mode.toLowerCase()}.replay.json`).toString()

async function onBoth(script) {
  const [node, vm] = [await runOnNode(script, MODES), await runOnVm(script, MODES, headless())]
  expect(saveGame(vm.game)).toEqual(saveGame(node.game))
  expect(reportOf(vm.game, vm.frame)).toEqual(reportOf(node.game, node.frame))
  const plain = await runOnVm(script, MODES, headless({ optimize: false }))
  expect([saveGame(plain.game), plain.frame]).toEqual([saveGame(vm.game), vm.frame])
  return node
}

describe("Node and the VM", () => {
  it.each(ALL_MODES)("reach the same state and picture in mode %i", async (mode) => {
    for (const seed of [0, -1, 123456789]) {
      const dice = new Dice(seed)
      const keys = Array.from({ length: 300 }, () =>
        dice.below(12) ? "" : "UDLR"[dice.below(4)],
      ).join()
      const settings = settingsOf(mode, {
        seed,
        wraps: seed !== 0,
        pilot: PilotKind.Assist,
        firstLevel: dice.below(8),
      })
      expect(
        (await onBoth({ settings, steps: stepsOfKeys(keys), pilotIsLive: true, maxMoves: 600 }))
          .game.moves,
      ).toBeGreaterThan(5)
    }
  })

  it("win the same way from a nearly full board", async () => {
    const game = gameOnCycle(1138, 567)
    expect(
      (
        await onBoth({
          settings: game.settings,
          start: saveGame(game),
          steps: stepsOfKeys(","),
          pilotIsLive: false,
          maxMoves: 9,
        })
      ).game.score,
    ).toBe(568)
  })

  it("draw the same title and menus", async () => {
    const [node, vm] = [await ShippedConsole.start(), await VmPlayer.start()]
    for (const letter of "AUAAUARDABUARLBUABUUABB") {
      expect(
        sameBytes((await node.tap(letter)).frame.inks, vm.tap(letter, 150).frame.inks),
        node.place,
      ).toBe(true)
    }
  })
})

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
        settings: game.settings,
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
    [(text) => text.replace('"version": 1', '"version": 3'), /r:3: replay version 3/],
    [(text) => text.replace(/"ticks": \d+/, '"ticks": 1e12'), /"ticks" must be/],
    [(text) => text.replace(":r ", ":q "), /press \d+ is "\d+:q"/],
    [() => "[]", /not an Ouroboros replay/],
  ])("is refused when spoiled (%#)", (spoil, message) => {
    expect(() => parseReplay("r", spoil(replayText("Classic")), MODES)).toThrow(message)
  })
})

describe("on the VM", () => {
  it("100,000 random presses cause no crash, and leave no screen stuck", async () => {
    const [vm, dice] = [await VmPlayer.start(), new Dice(7)]
    const title = (await ShippedConsole.start()).frame.inks
    // The prompt at the foot of the title blinks.
    const isTitle = () =>
      sameBytes(...[vm.frame.inks, title].map((inks) => inks.filter((_, index) => index % 32 < 27)))
    // Leaving a game takes more right answers in a row than chance can be relied on for.
    const wayOut = () => {
      const selected = vm.host.status.spoken.split("\n").at(-1)
      if (/^(Quit|Yes, end)/.test(selected)) return "A"
      return /^Quit\?/.test(vm.host.status.spoken) ? "D" : undefined
    }
    for (let round = 0; round < 200; round++) {
      await setImmediate()
      // Each round starts from another row of the main menu.
      vm.tap(`A${"D".repeat(round % 11)}A`)
      for (let press = 0; press < 500; press++)
        vm.tap("UDLRUDLRAAAAB"[dice.below(13)], dice.below(8) ? 10 : 400)
      let presses = 0
      for (; !isTitle() && presses < 3000; presses++) vm.tap(wayOut() ?? "UUDAABBB"[dice.below(8)])
      expect(presses, `round ${round}: ${vm.host.status.spoken}`).toBeLessThan(3000)
    }
  })

  it("Orchard outlasts a long wait on a screen that does not count its pause", async () => {
    const vm = (await VmPlayer.start())
      .wait(1000)
      .tap("ADDAUBDDA", 200)
      .wait(30 * 60_000)
      .tap("B", 300)
    expect(vm.host.status.spoken).toMatch(/^Paused/)
  })

  it("a crash reports its message and source line", async () => {
    const program = compile("src/main.ts", {
      "src/main.ts": '\nfunction fail(): void {\n  throw new Error("boom")\n}\nfail()',
    })
    const host = await VmHost.start(vmLoaderOnNode(), program)
    host.advance(2000)
    expect(host.crash).toMatch(/boom[^]*fail \(src\/main\.ts:3\)/)
  })

  it("the example game plays, ends and starts again", async () => {
    const vm = await VmPlayer.start({
      target: readManifest().examples.find(({ entry }) => entry.includes("catch")),
    })
    expect([inkAt(vm.frame, 40, 59), inkAt(vm.tap("LL").frame, 8, 59)]).toEqual([
      Ink.Gold,
      Ink.Gold,
    ])
    expect(inkAt(vm.wait(30_000).frame, 0, 0)).toBe(Ink.Gold)
    expect(inkAt(vm.tap("A").frame, 40, 59)).toBe(Ink.Gold)
  })
})

it("src/generated is up to date with assets/", () => {
  for (const [path, source] of Object.entries(generatedSources(loadLevels())))
    expect(readFileSync(PROJECT_ROOT + path, "utf8"), "run npm run assets").toBe(source)
})
