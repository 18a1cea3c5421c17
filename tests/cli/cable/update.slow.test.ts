// `flash`, `backup` and `restore` over TCP.
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { dataFolder } from "../../../tools/folders"
import { formatSavedFlash } from "../../../tools/saves/saved-flash"
import { store } from "../../support/backups"
import { KINDS } from "../../support/cable"
import { serveConsole, useFakeComputer } from "../../support/cable-command"
import { expectRefusal, json, ouroboros } from "../../support/command"
import { releasedSettings } from "../../support/fixtures"
import { OPEN } from "../../support/mazes"
import { newGame } from "../../support/own-games"
import { OWN_KEY, savedByVault } from "../../support/records"
import { hexesOf, RECORDS, V2 } from "../../support/saved-flash"
import { scratchFolder, writeScratch } from "../../support/scratch"

useFakeComputer()
const maze = writeScratch("mine.txt", OPEN)
const labelOn = (cable) => cable.use(async ({ label }) => label)
const copiesAside = () =>
  readdirSync(join(dataFolder(), "consoles")).map((name) =>
    readFileSync(join(dataFolder(), "consoles", name), "utf8"),
  )

for (const kind of KINDS) {
  describe.skipIf(kind.isMissing)(`on ${kind.name}`, () => {
    it("flash needs no board, shows progress, keeps the saves, and warns before levels go", async () => {
      const cable = await serveConsole(kind, { settings: releasedSettings() })
      for (const flags of [[], ["--update", "--board", "Picopad"]]) {
        const { status, stderr } = await ouroboros(
          "flash",
          "--mazes",
          maze,
          ...flags,
          ...cable.serial,
        )
        expect([status, stderr]).toEqual([
          0,
          expect.stringMatching(/^(Sending.*%\n)*Sending.*100%\n$/),
        ])
        expect(await labelOn(cable)).toMatchObject({ mazes: { count: 1 } })
      }
      const { stderr } = await ouroboros("flash", ...cable.serial)
      expect(stderr).toMatch(
        /^warning: 1 maze of your own on the console will go.*--mazes.*\nSending/,
      )
      expect(await labelOn(cable)).toMatchObject({ mazes: { count: 0 } })
      expect(hexesOf(cable.device.settings())).toEqual(RECORDS)
      expect(copiesAside()).toEqual([formatSavedFlash(releasedSettings())])
    })

    it("flash refuses another board, and needs one for an earlier release or a board file", async () => {
      const cable = await serveConsole(kind, { changes: { id: undefined } })
      const flash = (...flags) => ouroboros("flash", ...flags, ...cable.serial)
      expectRefusal(await flash(), "from an earlier release")
      const file = writeScratch(
        "Mine.json",
        (await ouroboros("boards", "--show", "picopad")).stdout,
      )
      expect(await flash("--board", file)).toMatchObject({
        status: 0,
        stderr: expect.stringContaining("Any mazes of your own on the console will go"),
      })
      cable.sentBytes = 0
      expectRefusal(await flash(), "built from mine.json; give that with --board")
      expectRefusal(await flash("--board", "sprig"), "built for mine, not sprig")
      expect(cable.sentBytes).toBeLessThan(2000)
      expect((await flash("--board", file, "--test-card")).stdout).toContain(
        "Updated the test card",
      )
    })

    it("backup and restore move a user's game's records too", async () => {
      const settings = new Map([
        ...releasedSettings(),
        ...(await savedByVault([OWN_KEY, [7, 0, 0, 0]])),
      ])
      const own = { game: [newGame()] }
      const [from, to] = [
        await serveConsole(kind, { own, settings }),
        await serveConsole(kind, { own }),
      ]
      const out = join(scratchFolder(), "saves.txt")
      expect(await ouroboros("backup", "--out", out, ...from.serial)).toMatchObject({
        status: 0,
        stderr: expect.stringContaining("cannot list its saves"),
      })
      expect(await json("saves", out)).toMatchObject({ otherRecords: [OWN_KEY] })
      expect((await ouroboros("restore", out, ...to.serial)).status).toBe(0)
      expect(hexesOf(to.device.settings())).toEqual(hexesOf(settings))
    })

    it("restore checks the file first, and never loses the first copy of the old saves", async () => {
      const old = await savedByVault(["1234best", [1]])
      const cable = await serveConsole(kind, { settings: old })
      const restore = (content) =>
        ouroboros("restore", writeScratch("saves", content), ...cable.serial)
      expectRefusal(await restore(V2.replace(/ 01/, " 02")), "saves:2: damaged saves")
      expect([cable.sentBytes, existsSync(join(dataFolder(), "consoles"))]).toEqual([0, false])

      cable.pullWhen(() => cable.device.settings().size > 2)
      expect(await restore(store)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/kept in .*saves-1\.txt\n.*repeat the command\.\n$/),
      })
      expect((await restore(store)).status).toBe(0)
      expect(hexesOf(cable.device.settings())).toEqual({ ...RECORDS, "1234best": "c0ffee" })
      expect(copiesAside()[0]).toBe(formatSavedFlash(old))
    })

    it("a backup that is cut short leaves an older file alone", async () => {
      const cable = await serveConsole(kind, { settings: releasedSettings() })
      const out = writeScratch("saves.txt", "older")
      cable.pullWhen(() => cable.sentBytes > 800)
      const { status } = await ouroboros("backup", "--out", out, ...cable.serial)
      expect([status, readFileSync(out, "utf8")]).toEqual([1, "older"])
    })
  })
}
