// The site's USB buttons, with `navigator.serial` bridged to the WASM VM and to the real firmware.
import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { readSavedFlash } from "../../tools/saves/saved-flash"
import { inEachBrowser, openTab } from "../support/browser"
import { KINDS, ON_FIRMWARE, startConsole } from "../support/cable"
import { linkTo, untilView } from "../support/editor"
import { releasedSettings } from "../support/fixtures"
import { OPEN } from "../support/mazes"
import { newGame } from "../support/own-games"
import { OWN_KEY, savedByVault } from "../support/records"
import { hexesOf, RECORDS, V2 } from "../support/saved-flash"
import { writeScratch } from "../support/scratch"
import { serveFolder } from "../support/static-host"
import { bridgeSerial } from "../support/web-serial"

const MAZE_LINK = linkTo(`name: Attic\napples: 13\n\n${OPEN}`)
const labelOn = (cable) => cable.use(async ({ label }) => label)
const told = (page, words) =>
  page.waitForSelector(`#notices :text("${words}")`, { timeout: 200_000 })

export function overUsb(site) {
  inEachBrowser("the site, over USB", ({ newContext, isChromium }) => {
    async function visit(path, cable) {
      const context = await newContext()
      if (cable) await bridgeSerial(context, cable)
      else await context.addInitScript(() => delete Navigator.prototype.serial)
      const page = await openTab(
        context,
        (await serveFolder(site, "/a/")) + (path.startsWith("#") ? path : ""),
      )
      if (!path.startsWith("#")) await page.goto(new URL(path, page.url()).href)
      else await page.click("#edit-link").then(() => untilView(page, "editor"))
      return page
    }

    it("offers only the files where there is no Web Serial", async () => {
      const editor = await visit(MAZE_LINK)
      expect([
        await editor.isVisible("#download-maze"),
        await editor.isVisible("#send-maze"),
      ]).toEqual([true, false])
      const consoles = await visit("consoles.html#sprig")
      expect([await consoles.isVisible("#sprig"), await consoles.isVisible("#usb")]).toEqual([
        true,
        false,
      ])
    })

    for (const kind of isChromium ? KINDS : []) {
      describe.skipIf(kind.isMissing)(`on ${kind.name}`, () => {
        it("updates, once it may take the console's levels, and finishes after a pulled cable", async () => {
          const own = { mazes: writeScratch("mine.txt", OPEN) }
          const cable = await startConsole(kind, { own, settings: releasedSettings() })
          const page = await visit("consoles.html", cable)
          expect(page.requests.join()).not.toContain(".js")
          const questions = []
          page.on("dialog", (dialog) =>
            questions.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss(),
          )
          await page.click("#usb-update")
          await told(page, "The console is as it was")
          expect(questions[0]).toContain("1 maze of your own on the console will go")
          expect(await labelOn(cable)).toMatchObject({ mazes: { count: 1 } })

          cable.pullWhen(() => cable.sentBytes > 50_000, { losesPower: true })
          await page.click("#usb-update")
          await told(page, "No save is lost")
          await page.reload()
          await page.click("#usb-update")
          await told(page, "Updated the game on the Pajenicko Picopad")
          expect(await labelOn(cable)).toMatchObject({ board: "picopad", mazes: { count: 0 } })
          expect(hexesOf(cable.device.settings())).toEqual(RECORDS)
        })

        it("needs an earlier release's board, refuses a wrong one, and says that a port is busy", async () => {
          const cable = await startConsole(kind, { changes: { id: undefined } })
          const page = await visit("consoles.html", cable)
          page.on("dialog", (dialog) => dialog.accept())
          for (const [board, words] of [
            ["", "has an earlier release"],
            // Its pins are set up differently, so the firmware restarts the chip.
            ["picosystem", "Updated the game"],
            ["sprig", "built for the Pimoroni PicoSystem, not the Hack Club Sprig"],
          ]) {
            await page.selectOption("#usb-board", board)
            await page.click("#usb-update")
            await told(page, words)
          }
          cable.isBusy = true
          await page.click("#usb-backup")
          await told(page, "the port is busy or not permitted")
        })

        it("downloads a backup, refuses a damaged one, and restores one", async () => {
          const settings = await savedByVault([OWN_KEY, [7, 0, 0, 0]])
          const cable = await startConsole(kind, { own: { game: [newGame()] }, settings })
          const page = await visit("consoles.html", cable)
          const downloadBy = async (selector) => {
            const [download] = await Promise.all([
              page.waitForEvent("download"),
              page.click(selector),
            ])
            return hexesOf(readSavedFlash(readFileSync(await download.path(), "utf8")).settings)
          }
          expect(await downloadBy("#usb-backup")).toEqual(hexesOf(settings))
          await told(page, "cannot list its saves")

          const choose = (text) => page.setInputFiles("#usb input", writeScratch("<b>.txt", text))
          await choose(V2.replace(/ 01/, " 02"))
          await told(page, "Nothing was restored. <b>.txt:2:")
          await choose(V2)
          expect(await downloadBy('#notices button:text("Restore")')).toEqual(hexesOf(settings))
          await told(page, "Restored")
          expect(hexesOf(cable.device.settings())).toEqual(RECORDS)
        })

        it("sends the editor's maze", async () => {
          const cable = await startConsole(kind)
          const page = await visit(MAZE_LINK, cable)
          await page.click("#send-maze")
          await told(page, "is on the Pajenicko Picopad")
          expect(await labelOn(cable)).toMatchObject({ mazes: { count: 1 } })
          await page.fill("#maze-apples", "0")
          expect(await page.isDisabled("#send-maze")).toBe(true)
          if (kind !== ON_FIRMWARE) return
          cable.device.runFor(1500)
          expect(cable.device.board.tap("a").choose("Maze").tap("up").shows("Attic")).toBe(true)
          expect(cable.device.board.tap("a").shows("17.")).toBe(true)
        })
      })
    }
  })
}
