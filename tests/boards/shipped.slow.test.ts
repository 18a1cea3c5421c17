// The very UF2 that a user copies, on the real firmware and an emulated RP2040.
import { gunzipSync } from "node:zlib"
import { GPIOPinState } from "rp2040js"
import { describe, expect, it } from "vitest"
import { FLASH_BYTES } from "../../sim/emulator/emulated-board"
import { flashWith } from "../../sim/emulator/flash-image"
import { MODES } from "../../sim/headless/modes"
import { runOnNode } from "../../sim/headless/run-script"
import { WIRINGS } from "../../sim/panel/wiring"
import { readReplay, scriptOf } from "../../sim/replay/read-replay"
import { newGame } from "../../src/snake/game-state"
import { Input } from "../../src/snake/rules/game"
import { PilotKind } from "../../src/snake/rules/setup"
import { compile } from "../../tools/compiler/compile"
import { INDEX_BYTES, STORE_OFFSET } from "../../tools/image/store"
import { copyToFlash, erased } from "../../tools/image/uf2"
import { readManifest } from "../../tools/manifest"
import { readStoreIndex } from "../../tools/saves/store-index"
import { writeLargestCastle } from "../support/castles"
import { gameOnCycle } from "../support/cycle"
import {
  hasFirmware,
  imageOf,
  imageOfBytecode,
  ProbedBoard,
  targetRunning,
} from "../support/emulator"
import { fixture, fixturePath } from "../support/fixtures"
import { expectOnGlass } from "../support/glass"
import { ShippedConsole } from "../support/shipped-console"
import { settingsWith } from "../support/stored"

const LETTER_OF = { up: "U", down: "D", left: "L", right: "R", a: "A", b: "B" }

/** A long stretch of emulation would starve the test runner's own messages. */
const breathe = () => new Promise(setImmediate)

/** Taps the same buttons on the board and on Node, which must then look alike. */
async function tapBoth(board, node, ...buttons) {
  await node.tap(buttons.map((button) => LETTER_OF[button]).join(""))
  expectOnGlass(board.tap(...buttons).panel, node.frame)
  await breathe()
}

function recordsOf(board) {
  return readStoreIndex(board.flash().subarray(STORE_OFFSET, STORE_OFFSET + INDEX_BYTES)).settings
}

/** Loses a game with a score of 41, and saves another. */
async function scoreAndSave(id) {
  const settings = await settingsWith({ game: gameOnCycle(36, 41) })
  const board = ProbedBoard.boot(id, { settings }).continueGame().waitFor("Play again", 6000)
  board.runFor(1000)
  board.tap("b").choose("Arcade").tap("right").saveAndQuit()
  await breathe()
  return board
}

function expectScoreAndSave(board) {
  board.tap("a").choose("Scores")
  for (let page = 0; page < 8 && !board.shows("Classic"); page++) board.tap("left")
  expect(board.shows("41")).toBe(true)
  board.tap("b").choose("Continue").runFor(400)
  expect(board.tap("b").shows("Resume")).toBe(true)
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it.each(readManifest().boardIds)(
    "%s boots, shows the picture, answers six buttons and sounds",
    async (id) => {
      const [board, node] = [
        ProbedBoard.boot(id),
        await ShippedConsole.start({ like: WIRINGS[id] }),
      ]
      for (const button of ["a", "up", "up", "a", "right", "down", "up", "left", "b"])
        await tapBoth(board, node, button)
      expect(board.buzzerEdges > 100).toBe(WIRINGS[id].buzzerPin !== undefined)
      for (const [gpio, level] of Object.entries(WIRINGS[id].idleLevels ?? {}))
        expect(board.chip.gpio[gpio].value).toBe(level ? GPIOPinState.High : GPIOPinState.Low)
    },
  )

  it("the RetroGaming System's OLED is tuned as its maker tunes it", () => {
    const sent = Object.fromEntries(ProbedBoard.boot("pico-retrogaming").panel.chip.arguments)
    expect(sent).toMatchObject({ 0xd5: 0x80, 0xd9: 0xf1, 0xdb: 0x30, 0xad: 0x30 })
  })

  it("a score and a saved game survive a power cycle, and an update to a larger build", async () => {
    const board = await scoreAndSave("picopad")
    const updated = board.flash()
    const update = imageOf("picopad", { update: true, own: { castle: writeLargestCastle() } })
    expect(update.size).toBeGreaterThan(imageOf("picopad", { update: true }).size)
    copyToFlash(update, updated)
    for (const flash of [board.flash(), updated]) {
      expectScoreAndSave(new ProbedBoard("picopad", flash).untilTitle())
      await breathe()
    }
  })

  it("after running out of memory, the console restarts by itself with its saves whole", async () => {
    const leaksOnLeftAndRight = `
      const hoard: Buffer[] = []
      const wait = handheld.clock.waitUntil
      handheld.clock.waitUntil = async (dueMs: number): Promise<number> => {
        while (handheld.buttons.downMask === 0x14) hoard.push(Buffer.alloc(1000))
        return await wait(dueMs)
      }
      await runGames(handheld)`
    const board = await scoreAndSave(targetRunning("picopad", leaksOnLeftAndRight))
    const records = recordsOf(board)
    board.press("right", board.nowMs(), 100)
    expect(() => board.tap("left")).toThrow("OutOfMemory")
    board.runUntilRestart()
    board.runFor(1500)
    expect(recordsOf(board)).toEqual(records)
    expectScoreAndSave(board)
  })

  // The first release's image wrote this store on the emulator, as it was played.
  it("a store that release 1 wrote opens whole after an update", async () => {
    const flash = erased(FLASH_BYTES)
    flash.set(gunzipSync(fixture("store-v1.bin.gz")), STORE_OFFSET)
    copyToFlash(imageOf("picopad", { update: true }), flash)
    const board = new ProbedBoard("picopad", flash).untilTitle()
    expect([...recordsOf(board).keys()]).toEqual(
      expect.arrayContaining(["options", "snake", "topClassic", "castle"]),
    )
    board.tap("a").choose("Options")
    for (const [option, value] of [
      ["Speed", "7"],
      ["Edges", "Wrap"],
      ["Colour", "On"],
    ])
      expect(board.select(option).showsBeside(option, value), option).toBe(true)
    expectScoreAndSave(board.tap("b", "b"))
    await breathe()
    board.choose("Quit").waitFor("Ouroboros").choose("Castle", "Continue").runFor(500)
    expect(board.tap("a").showsBeside("Steps", "2")).toBe(true)
  })

  it("a game plays on after a change of palette has discarded its stamps", async () => {
    const board = ProbedBoard.boot("picopad").tap("a").choose("Arcade").tap("right")
    board.saveAndQuit().choose("Options", "Colour").tap("b")
    await breathe()
    board.waitFor("Ouroboros").choose("Continue")
    expect(board.runFrames(30)).toHaveLength(30)
  })

  it("a replay ends with the same picture", async () => {
    const recorded = readReplay(fixturePath("classic.replay.json"), MODES)
    // The assist's turns become a player's, since that is all that buttons can be.
    const presses = recorded.presses.map(([tick, input]) => [tick, input - Input.ByPilot])
    const replay = {
      ...recorded,
      presses,
      setup: Object.assign(recorded.setup, { pilot: PilotKind.None, speed: 9 }),
    }
    const game = newGame(replay.setup, MODES)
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
})
