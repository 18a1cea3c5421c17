import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, expect, it } from "vitest"
import { sitePages } from "../../sim/publish/site"
import { buildProgram } from "../../tools/build-program"
import { readManifest } from "../../tools/manifest"
import { inEachBrowser } from "../support/browser"
import { spawnOuroboros, standInFirmware } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"
import { serveFolder } from "../support/static-host"
import { overUsb } from "./over-usb"

const { boards, simulator } = readManifest()
// The command runs apart: building every board would keep this process from answering Vitest.
const site = join(scratchFolder(), "site")
const firmware = writeScratch("firmware.uf2", standInFirmware())

beforeAll(async () => {
  expect(await spawnOuroboros("site", "--out", site, "--firmware", firmware)).toMatchObject({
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
})

it("keeps a board's words as text", () => {
  const board = { id: '"><b>', name: "<b>", flashing: { bootloader: "<b>", restore: "<b>" } }
  expect(sitePages(buildProgram(simulator), [board])["consoles.html"]).not.toContain("<b>")
})

inEachBrowser("the site", ({ open }) => {
  it("plays under any path, and leads to each console's files and steps", async () => {
    const url = await serveFolder(site, "/some/where/")
    const page = await open(url)
    await page.keys("Enter")
    expect(await page.selected()).toBe("Classic")
    await page.click("#to-consoles")
    await page.waitForSelector("section")

    for (const { id, name, flashing } of boards) {
      const section = page.locator(`section[id="${id}"]`)
      for (const words of [name, ...Object.values(flashing)])
        expect(await section.textContent()).toContain(words)
      const links = await section.locator("a").evaluateAll((all) => all.map((link) => link.href))
      expect(links).toEqual([`${url}ouroboros-${id}.uf2`, `${url}ouroboros-${id}-update.uf2`])
      for (const link of links) expect(await (await fetch(link)).text()).toMatch(/^UF2\n/)
    }
    await page.click("text=Play in the browser")
    await page.untilStarted()
    expect(page.requests.filter((request) => !request.startsWith(url))).toEqual([])
  })
})

overUsb(site)
