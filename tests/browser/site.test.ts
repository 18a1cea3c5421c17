import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { beforeAll, expect, it } from "vitest"
import { sitePages } from "../../sim/publish/site"
import { buildProgram } from "../../tools/build-program"
import { ADVICE } from "../../tools/image/advice"
import { readManifest } from "../../tools/manifest"
import { inEachBrowser, PHONE } from "../support/browser"
import { expectRefusal, spawnOuroboros, standInFirmware } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"
import { serveFolder } from "../support/static-host"
import { overUsb } from "./over-usb"

const { boards, simulator } = readManifest()
// The command runs apart: building every board would keep this process from answering Vitest.
const site = join(scratchFolder(), "site")
const firmware = writeScratch("firmware.uf2", standInFirmware())

beforeAll(async () => {
  const flags = ["--out", site, "--firmware", firmware, "--url", "https://snake.example/play"]
  expect(await spawnOuroboros("site", ...flags)).toMatchObject({
    status: 0,
  })
}, 900_000)

it("holds the very images that build writes", async () => {
  const out = join(scratchFolder(), "built.uf2")
  for (const [name, ...flags] of [["sprig"], ["sprig-update", "--update"]]) {
    await spawnOuroboros(
      "build",
      "--board",
      "sprig",
      "--firmware",
      firmware,
      "--out",
      out,
      ...flags,
    )
    expect(readFileSync(out).equals(readFileSync(join(site, `ouroboros-${name}.uf2`)))).toBe(true)
  }
})

it("refuses a bad firmware or folder in one line, and writes nothing", async () => {
  const [out, junk] = [join(scratchFolder(), "site"), writeScratch("junk.uf2", "junk")]
  expect(await spawnOuroboros("site", "--out", out, "--firmware", junk)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*junk\.uf2.*\n$/),
  })
  expect(existsSync(out)).toBe(false)
  const { stderr } = await spawnOuroboros("site", "--out", junk, "--firmware", firmware)
  expect(stderr).toContain("must be a folder")
  expectRefusal(await spawnOuroboros("site", "--out", out, "--url", "snake.example"), "https://")
})

it("gives links to either page a picture, by its whole address", () => {
  for (const name of ["index.html", "consoles.html"]) {
    expect(readFileSync(join(site, name), "utf8")).toContain(
      'property="og:image" content="https://snake.example/play/ouroboros-preview.png"',
    )
  }
  const picture = PNG.sync.read(readFileSync(join(site, "ouroboros-preview.png")))
  expect(picture).toMatchObject({ width: 1200, height: 630 })
})

it("keeps a board's words as text", () => {
  const flashing = { bootloader: "<u>", restore: "<u>", note: "<u>" }
  const board = { ...boards[0], id: '"><u>', name: "<u>", flashing }
  expect(sitePages(buildProgram(simulator), [board])["consoles.html"]).not.toContain("<u>")
})

inEachBrowser("the site", ({ open }) => {
  it("plays under any path, and leads to each console's files and steps", async () => {
    const url = await serveFolder(site, "/some/where/")
    const page = await open(url)
    await page.keys("Enter")
    expect(await page.selected()).toBe("Classic")
    await page.click("#to-consoles")
    await page.waitForSelector("#picker")
    expect(await page.locator("section:visible").count()).toBe(0)

    for (const { id, name, flashing } of boards) {
      await page.click(`#picker a[href="#${id}"]`)
      await page.waitForSelector(`section[id="${id}"]`)
      const section = page.locator("section:visible")
      for (const words of [name, ...Object.values(flashing)])
        expect(await section.textContent()).toContain(words)
      const links = await section
        .locator("a[download]")
        .evaluateAll((all) => all.map((link) => link.href))
      expect(links).toEqual([`${url}ouroboros-${id}.uf2`, `${url}ouroboros-${id}-update.uf2`])
      for (const link of links) expect(await (await fetch(link)).text()).toMatch(/^UF2\n/)
      const beside = section.locator(`div:has(> a[href="ouroboros-${id}.uf2"])`)
      expect(await beside.innerText()).toContain(ADVICE.erases)
      await section.locator("text=Pick another console").click()
    }
    await page.click("text=Play in the browser")
    await page.untilStarted()
    expect(page.requests.filter((request) => !request.startsWith(url))).toEqual([])
  })

  it("draws the game at each panel's true shape, gives all the advice, and fits a phone", async () => {
    const page = await open(await serveFolder(site, "/"), PHONE)
    await page.click("#to-consoles")
    await page.waitForSelector("#picker")
    for (const { id, board } of boards) {
      const [panel, game] = await page.$$eval(`#picker [href="#${id}"] :is(.panel, image)`, (all) =>
        all.map((shape) => shape.getBBox()).map(({ width, height }) => ({ width, height })),
      )
      expect(panel.width / panel.height).toBeCloseTo(board.panel.width / board.panel.height)
      expect(game.height / panel.height).toBeCloseTo((64 * board.plan.scale) / board.panel.height)
    }
    await page.click('#picker [href="#sprig"]')
    await page.waitForSelector("#sprig")
    const words = await page.innerText("main")
    expect(Object.values(ADVICE).filter((advice) => !words.includes(advice))).toEqual([])
    expect(await page.smallTargets()).toEqual([])
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(375)
  })
})

overUsb(site)
