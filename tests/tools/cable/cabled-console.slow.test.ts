// One client against the WASM VM and, where there is one, the real firmware.
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { builtInKeys } from "../../../sim/saves/built-in-keys"
import { buildProgram } from "../../../tools/build-program"
import { labelOf } from "../../../tools/bytecode/label"
import { CableError } from "../../../tools/cable/port"
import { MAX_PROGRAM_BYTES } from "../../../tools/image/store"
import { copyToFlash } from "../../../tools/image/uf2"
import { recordOf } from "../../../tools/saves/record-keys"
import { fullStore, largestContent } from "../../bench/fullest"
import { KINDS, ON_FIRMWARE, startConsole } from "../../support/cable"
import { hasFirmware, imageOf, targetOf } from "../../support/emulator"
import { releasedSettings } from "../../support/fixtures"
import { OPEN } from "../../support/mazes"
import { newGame } from "../../support/own-games"
import { loadedByVault, OWN_KEY, savedByVault } from "../../support/records"
import { hexesOf } from "../../support/saved-flash"
import { writeScratch } from "../../support/scratch"

const BUILT_IN = await builtInKeys()
const WITH_MAZE = { mazes: writeScratch("mine.txt", OPEN) }
const WITH_GAME = { game: [newGame()] }
const ignore = () => {}
const labelOn = (cable) => cable.use(async ({ label }) => label)
const update = (cable, bytecode) => cable.use((found) => found.update(bytecode, ignore))
const restore = (cable, wanted, setAside = ignore) =>
  cable.use((found) => found.restore(wanted, BUILT_IN, setAside))
const withoutBlanks = (settings) => new Map([...settings].filter(([, value]) => value.length))

/** How often the program starts during a job, and what the job returns. */
async function startsDuring(cable, job) {
  let starts = 0
  const result = await cable.use(
    async (found) => {
      // The log of what came before.
      cable.device.runFor(500)
      starts = 0
      const value = await job(found)
      cable.device.runFor(500)
      return value
    },
    (line) => (starts += line.startsWith("* start: ouroboros")),
  )
  return [starts, result]
}

for (const kind of KINDS) {
  describe.skipIf(kind.isMissing)(`on ${kind.name}`, () => {
    const next = () => buildProgram(kind.target(), WITH_MAZE).bytecode

    it("updates the program, starts it, and keeps the saves", async () => {
      const cable = await startConsole(kind, { settings: releasedSettings() })
      expect(await labelOn(cable)).toMatchObject({ board: "picopad", mazes: { count: 0 } })
      const [bytecode, fractions] = [next(), []]
      const [starts] = await startsDuring(cable, (found) =>
        found.update(bytecode, (fraction) => fractions.push(fraction)),
      )
      expect([starts, fractions.at(-1), fractions.length > 100]).toEqual([1, 1, true])
      expect(await labelOn(cable)).toEqual({
        ...labelOf(bytecode),
        mazes: expect.objectContaining({ count: 1 }),
      })
      expect(hexesOf(cable.device.settings())).toEqual(hexesOf(releasedSettings()))
      expect(cable.notes.size).toBe(0)
    })

    it("takes a program that fills the slot to its last byte", async () => {
      const cable = await startConsole(kind)
      await update(
        cable,
        Buffer.concat([next(), Buffer.alloc(MAX_PROGRAM_BYTES, 1)], MAX_PROGRAM_BYTES),
      )
      expect(await labelOn(cable)).toMatchObject({ mazes: { count: 1 } })
    })

    it("notices a piece that was lost", async () => {
      const cable = await startConsole(kind)
      const write = cable.write.bind(cable)
      let [chunks, last] = [0, undefined]
      // A piece that comes out of turn is acknowledged, and dropped.
      cable.write = (bytes) => {
        if (bytes.length > 200 && ++chunks === 100) last = bytes
        else write(bytes)
        if (chunks === 101) write(last)
      }
      await expect(update(cable, next())).rejects.toThrow("did not arrive whole")
    })

    it("refuses a program for a newer runtime, and changes nothing", async () => {
      const cable = await startConsole(kind)
      const newer = Buffer.from(next()).fill(99, 10, 11)
      await expect(update(cable, newer)).rejects.toThrow(/is DeviceScript 2\.16.*needs 2\.99/)
      expect(await labelOn(cable)).toMatchObject({ mazes: { count: 0 } })
    })

    it.each([false, true])(
      "finishes an update that was cut (power too: %s)",
      async (losesPower) => {
        const cable = await startConsole(kind, { settings: releasedSettings() })
        const bytecode = next()
        await update(cable, bytecode)
        const wholeBytes = cable.sentBytes
        const cuts = [250, 300, 350, 700, wholeBytes >> 1, wholeBytes - 1000]
        for (const bytes of [...cuts, wholeBytes - 150, wholeBytes - 100, wholeBytes - 50]) {
          cable.sentBytes = 0
          cable.pullWhen(() => cable.sentBytes >= bytes, { losesPower })
          const failure = await update(cable, bytecode).catch((error) => error)
          // Once the program is whole, the client waits for the console to come back.
          if (cuts.includes(bytes)) expect(failure, `at ${bytes}`).toBeInstanceOf(CableError)
          expect(hexesOf(cable.device.settings())).toEqual(hexesOf(releasedSettings()))
          expect(await labelOn(cable), `at ${bytes}`).toMatchObject({ board: "picopad" })
          const [starts] = await startsDuring(cable, (found) => found.update(bytecode, ignore))
          expect(starts, `at ${bytes}`).toBe(1)
        }
      },
    )

    it("forgets an unfinished update once the console runs again", async () => {
      const cable = await startConsole(kind)
      cable.pullWhen(() => cable.sentBytes > 50_000)
      await expect(update(cable, next())).rejects.toThrow(CableError)
      const installed = Object.assign(await startConsole(kind), { notes: cable.notes })
      expect(installed.notes.size).toBe(1)
      expect([(await labelOn(installed)).mazes.count, installed.notes.size]).toEqual([0, 0])
    })

    it("backs up a full store, and leaves the game running", async () => {
      const settings = withoutBlanks(await fullStore())
      const cable = await startConsole(kind, { settings })
      const [starts, backup] = await startsDuring(cable, (found) => found.backUp(BUILT_IN))
      expect([starts, hexesOf(backup.settings)]).toEqual([0, hexesOf(settings)])
    })

    it.each([
      ["this release", {}],
      ["an earlier release", { id: undefined }],
    ])("learns a user's game's keys from a program of %s", async (_, changes) => {
      const own = await savedByVault([OWN_KEY, [7, 0, 0, 0]])
      const settings = new Map([...withoutBlanks(await fullStore()), ...own])
      const gone = await savedByVault(["77gone", [1]])
      const cable = await startConsole(kind, {
        own: { game: ["snake", ...WITH_GAME.game] },
        settings: new Map([...settings, ...gone]),
        changes,
      })
      const backup = await cable.use((found) => found.backUp(BUILT_IN))
      expect(hexesOf(backup.settings)).toEqual(hexesOf(settings))
      expect(backup.caveat).toMatch(/no longer on it are left out/)
    })

    it("says so if the program asks for no keys", async () => {
      const target = kind.target()
      const changes = { id: undefined, sources: { [target.entry]: "console.log(1)" } }
      const cable = await startConsole(kind, { settings: releasedSettings(), changes })
      const backup = await cable.use((found) => found.backUp(BUILT_IN))
      expect(hexesOf(backup.settings)).toEqual(hexesOf(releasedSettings()))
      expect(backup.caveat).toMatch(/running no game that says what it stores/)
    })

    it("says so if the program crashes among its records", async () => {
      const game = newGame()
      const path = join(game, "src/game.ts")
      const broken = `class Broken extends SavedRecord { override isValid(): boolean { throw new Error("no") } }`
      const source = readFileSync(path, "utf8")
        .replace("class Best", `${broken}\nclass Best`)
        .replace("records: [best]", 'records: [new Broken("best", "", 1)]')
      writeFileSync(path, `import { SavedRecord } from "ouroboros-snake/engine"\n${source}`)
      const settings = await savedByVault([OWN_KEY, [1]])
      const cable = await startConsole(kind, { own: { game: [game] }, settings })
      const backup = await cable.use((found) => found.backUp(BUILT_IN))
      expect(hexesOf(backup.settings)).toEqual(hexesOf(settings))
      expect(backup.caveat).toMatch(/any game of your own may be left out/)
    })

    it("restores, having set the old saves aside, and starts the game on the new", async () => {
      const [old, wanted] = [releasedSettings(), withoutBlanks(await fullStore())]
      const cable = await startConsole(kind, { settings: old })
      for (const [from, to] of [
        [old, wanted],
        [wanted, old],
      ]) {
        const copies = []
        const setAside = (copy) => copies.push(hexesOf(copy), hexesOf(cable.device.settings()))
        const [starts] = await startsDuring(cable, (found) => found.restore(to, BUILT_IN, setAside))
        expect([starts, ...copies]).toEqual([1, hexesOf(from), hexesOf(from)])
        expect(hexesOf(cable.device.settings())).toEqual(hexesOf(to))
      }
    })

    it("touches nothing if the old saves cannot be set aside", async () => {
      const cable = await startConsole(kind, { settings: releasedSettings() })
      const fail = () => expect.unreachable("the disk is full")
      const [starts, { message }] = await startsDuring(cable, (found) =>
        found.restore(new Map(), BUILT_IN, fail).catch((error) => error),
      )
      expect([starts, message]).toEqual([1, expect.stringContaining("the disk is full")])
      expect(hexesOf(cable.device.settings())).toEqual(hexesOf(releasedSettings()))
    })

    it("leaves each record whole wherever a restore is cut, and then finishes it", async () => {
      const recordsOf = (byte, ...more) =>
        savedByVault(["1long", Buffer.alloc(500, byte)], ["1short", [byte]], ...more)
      const [old, wanted] = [await recordsOf(1), await recordsOf(2, ["1new", [3]])]
      const cable = await startConsole(kind, { settings: old })
      const stored = () => JSON.stringify(hexesOf(cable.device.settings()))
      let cuts = 0
      for (let isCut = true; isCut; cuts += isCut) {
        const before = stored()
        cable.pullWhen(() => stored() !== before, { losesPower: cuts % 4 === 3 })
        isCut = (await restore(cable, wanted).catch((error) => error)) instanceof CableError
        for (const key of new Set([...wanted.keys()].map(recordOf))) {
          const whole = [await loadedByVault(old, key), await loadedByVault(wanted, key)]
          expect(whole).toContain(await loadedByVault(cable.device.settings(), key))
        }
      }
      expect(cuts).toBeGreaterThan(8)
      expect(hexesOf(cable.device.settings())).toEqual(hexesOf(wanted))
    })
  })
}

describe.skipIf(!hasFirmware)("on the firmware alone", () => {
  it("follows a chip that restarts for another pin set-up", async () => {
    const cable = await startConsole(ON_FIRMWARE)
    const { board } = cable.device
    await update(cable, buildProgram(targetOf("picosystem")).bytecode)
    expect(cable.device.board).not.toBe(board)
    expect(await labelOn(cable)).toMatchObject({ board: "picosystem" })
  })

  it("takes the largest UF2 update after a deploy of a small program", async () => {
    const cable = await startConsole(ON_FIRMWARE, { settings: releasedSettings() })
    await update(cable, buildProgram(targetOf("picopad"), WITH_GAME).bytecode)
    const { own, mazeCount } = largestContent("picopad", "castle")
    const flash = cable.device.board.flash()
    copyToFlash(imageOf("picopad", { own, update: true }), flash)
    cable.device.restart(flash)
    expect(cable.device.board.untilTitle().tap("a").shows("Ouroboros")).toBe(true)
    expect(await labelOn(cable)).toMatchObject({ mazes: { count: mazeCount } })
    expect(hexesOf(cable.device.settings())).toEqual(hexesOf(releasedSettings()))
  })
})
