// The very UF2 that a user copies, on the real firmware and an emulated RP2040.
import { MODES } from "../sim/headless/modes"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { flashWith } from "../sim/emulator/flash-image"
import { runOnNode } from "../sim/headless/run-script"
import { WIRINGS } from "../sim/panel/wiring"
import { readReplay, scriptOf } from "../sim/replay/read-replay"
import { Input } from "../src/snake/rules/game"
import { newGame } from "../src/snake/game-state"
import { Mode } from "../src/snake/modes/table"
import { PilotKind } from "../src/snake/rules/settings"
import { compile } from "../tools/compiler/compile"
import { PROJECT_ROOT } from "../tools/folders"
import { copyToFlash, formatUf2 } from "../tools/image/uf2"
import { readManifest } from "../tools/manifest"
import { MemoryStorage } from "../sim/node/memory-handheld"
import { scratchFolder, writeLargestCastle } from "./support/big-castle"
import { ouroboros, writeScratch } from "./support/command"
import { gameOnCycle } from "./support/cycle"
import { BOOTROM, hasFirmware, imageOf, imageOfBytecode, ProbedBoard } from "./support/emulator"
import { expectOnGlass } from "./support/glass"
import { NodePlayer } from "./support/player"
import { settingsWith } from "./support/stored"

const LETTER_OF = { up: "U", down: "D", left: "L", right: "R", a: "A", b: "B" }

/** Taps the same buttons on the board and on Node, which must then look alike. */
async function tapBoth(board, node, ...buttons) {
  await node.tap(buttons.map((button) => LETTER_OF[button]).join(""))
  expectOnGlass(board.tap(...buttons).panel, node.frame)
  // A long stretch of emulation would starve the test runner's own messages.
  await new Promise(setImmediate)
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it.each(readManifest().boardIds)(
    "%s boots, shows the picture, answers six buttons and sounds",
    async (id) => {
      const [board, node] = [ProbedBoard.boot(id), await NodePlayer.start()]
      for (const button of ["a", "up", "up", "a", "right", "down", "up", "left", "b"])
        await tapBoth(board, node, button)
      expect(board.buzzerEdges > 100).toBe(WIRINGS[id].buzzerPin !== undefined)
    },
  )

  it("translated code boots the firmware to the same memory, on the same cycle, as rp2040js", () => {
    const [plain, fast] = [true, false].map((interpreted) => {
      const board = new ProbedBoard("sprig", flashWith(imageOf("sprig")), { interpreted })
      return board.untilTitle().tap("a")
    })
    expect(fast.awakeMs).toBe(plain.awakeMs)
    expect(Buffer.compare(fast.chip.sram, plain.chip.sram)).toBe(0)
  })

  it("a score and a saved game survive a power cycle, and an update to a larger build", async () => {
    // With a score of 41, and two moves from the right wall.
    const settings = await settingsWith({ game: gameOnCycle(36, 41) })
    const [board, node] = [
      ProbedBoard.boot("picopad", { settings }),
      await NodePlayer.start({ storage: new MemoryStorage(new Map(settings)) }),
    ]
    board.tap("a", "a").runFor(4000)
    await (await node.tap("AA")).wait(4000)
    await tapBoth(board, node, "b", "down")
    // The moment of the press seeds a game, so the board is its own reference here.
    const arcade = board.tap("a").panel.gamePicture().rgb
    await node.tap("A")
    await tapBoth(board, node, "b", "up", "a")

    const updated = board.flash()
    const update = imageOf("picopad", { update: true, own: { castle: writeLargestCastle() } })
    expect(update.size).toBeGreaterThan(imageOf("picopad", { update: true }).size)
    copyToFlash(update, updated)
    for (const flash of [board.flash(), updated]) {
      const [again, nodeAgain] = [
        new ProbedBoard("picopad", flash).untilTitle(),
        await NodePlayer.start({ storage: node.storage }),
      ]
      await tapBoth(again, nodeAgain, "a", "up", "up", "up", "a", "left")
      expect(nodeAgain.texts()).toContain("41")
      await tapBoth(again, nodeAgain, "b", "down", "down", "down")
      expect(again.tap("a").panel.gamePicture().rgb).toEqual(arcade)
    }
  })

  it("a game plays on after a change of palette has discarded its sprites", async () => {
    const settings = await settingsWith({ options: { lastMode: Mode.Arcade } })
    const board = ProbedBoard.boot("picopad", { settings })
    const startAndSave = ["a", "b", "up", "a"]
    const toggleColours = ["up", "up", "a", "up", "a", "b"]
    board.tap("a", ...startAndSave, ...toggleColours)
    await new Promise(setImmediate)
    board.tap("down", "down", "a", "right")
    expect(board.runFrames(30)).toHaveLength(30)
  })

  it("a replay ends with the same picture", async () => {
    const recorded = readReplay(join(PROJECT_ROOT, "tests/fixtures/classic.replay.json"), MODES)
    // The assist's turns become a player's, since that is all that buttons can be.
    const presses = recorded.presses.map(([tick, input]) => [tick, input - Input.ByPilot])
    const replay = {
      ...recorded,
      presses,
      rules: Object.assign(recorded.settings, { pilot: PilotKind.None, speed: 9 }),
    }
    const game = newGame(replay.settings, MODES)
    game.input(presses[0][1])
    const board = ProbedBoard.boot("picopad", {
      settings: await settingsWith({ game }),
    }).continueGame()
    board.follow(
      Array.from({ length: replay.ticks }, (_, tick) => ({
        press: tick > 0 && presses.find(([at]) => at === tick)?.[1],
      })),
    )
    const { frame, game: end } = await runOnNode(scriptOf(replay), MODES)
    expect(end.score).toBe(22)
    expectOnGlass(board.panel, frame)
  })

  it("a bundle for another board breaks a rule or freezes, and a throw is a panic", () => {
    expect(() => new ProbedBoard("pico-lcd-1.3", flashWith(imageOf("sprig"))).runFor(5000)).toThrow(
      "freeze",
    )
    expect(() => new ProbedBoard("sprig", flashWith(imageOf("picopad"))).runFor(5000)).toThrow(
      "panel rule broken",
    )
    const thrower = compile("src/main.ts", { "src/main.ts": 'throw new Error("boom")' })
    expect(() =>
      new ProbedBoard("sprig", flashWith(imageOfBytecode(thrower.bytecode))).runFor(5000),
    ).toThrow("panic")
  })

  it("the command takes presses, saves pictures and keeps the flash", async () => {
    const image = writeScratch("game.uf2", formatUf2(imageOf("sprig")))
    const [flash, changed, kept] = ["flash.bin", "changed.png", "kept.png"].map((name) =>
      join(scratchFolder(), name),
    )
    const emulate = (board, ...args) =>
      ouroboros("emulate", image, "--board", board, "--bootrom", BOOTROM, ...args)
    const toOptions = "2200:a,2500:up,2800:up,3100:a"
    const first = await emulate(
      "sprig",
      "--flash",
      flash,
      "--press",
      `${toOptions},3400:right`,
      "--shot",
      `3900:${changed}`,
    )
    expect(first).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("* start: ouroboros"),
    })
    await emulate("sprig", "--flash", flash, "--press", toOptions, "--png", kept)
    expect(readFileSync(kept).equals(readFileSync(changed))).toBe(true)
    expect(await emulate("pico-lcd-1.3")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("freeze"),
    })
  })
})
