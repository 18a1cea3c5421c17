// Part of page.test.ts, whose browser and pages it shares.
import { copyFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import { expect, it, onTestFinished } from "vitest"
import { readSavedFlash } from "../../tools/saves/saved-flash"
import { openTab, servePage } from "../support/browser"
import { scratchFolder, writeScratch } from "../support/scratch"

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url).pathname
const V2 = readFileSync(fixture("flash-v2.txt"), "utf8")
const KEY = "ouroboros-flash:/"

const stored = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key)
const storedKeys = async (page) => [...readSavedFlash((await stored(page)) ?? "").settings.keys()]

async function restartWith(page, key, text) {
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text])
  await page.restart()
}

async function firstItem(page) {
  await page.keys("Enter")
  return page.selected()
}

async function saveAGame(page) {
  await page.keys("Enter", "Enter", "w", "x")
  await page.choose("Quit")
  await page.wait(1000)
}

async function raiseTheSpeed(page) {
  await page.keys("Enter")
  await page.choose("Options")
  await page.keys("d", "x")
  await page.wait(1000)
}

export function describeSaves({ open, newContext }, pages) {
  it("keeps a run across a reload, and across a closed tab", async () => {
    const page = await open(pages.served)
    await page.keys("Enter", "Enter", "w")
    await page.restart()
    expect(await firstItem(page)).toMatch(/^Continue/)
    await page.keys("Enter")
    await page.wait(1300)
    const before = await stored(page)
    const next = await page.context().newPage()
    await page.close({ runBeforeUnload: true })
    await next.goto(`${pages.served}?`)
    await expect.poll(() => stored(next)).not.toBe(before)
    expect(await storedKeys(next)).toContain("inClassic")
  })

  it("keeps the progress in a castle across a reload", async () => {
    const page = await open(pages.exported)
    await page.enterOwnCastle()
    await page.keys("d")
    await page.restart()
    await page.keys("Enter")
    await page.choose("Continue Castle")
    await page.keys("d")
    expect((await page.spoken()).join(" ")).toContain("Season?")
  })

  it("in two tabs, loses neither one's records", async () => {
    const first = await open(pages.served)
    const second = await openTab(first.context(), pages.served)
    await first.bringToFront()
    await saveAGame(first)
    await expect.poll(() => storedKeys(second)).toContain("inClassic")
    await second.wait(100)
    expect(await second.textContent("#fault")).toContain("Another tab has saved")
    await second.bringToFront()
    await second.keys("a")
    await expect.poll(async () => (await second.wait(100), second.isVisible("#fault"))).toBe(false)
    const options = readSavedFlash(await stored(second)).settings.get("options")
    await raiseTheSpeed(second)
    const { settings } = readSavedFlash(await stored(second))
    expect(settings.has("inClassic")).toBe(true)
    expect(settings.get("options")).not.toEqual(options)
  })

  it("gives each exported page a slot of its own", async () => {
    const other = join(scratchFolder(), "other.html")
    copyFileSync(pages.exported, other)
    const page = await open(pages.exported)
    await saveAGame(page)
    expect(await firstItem(await openTab(page.context(), other))).toBe("Classic")
    expect(await firstItem(await page.restart())).toMatch(/^Continue/)
  })

  it("opens the first release's saves, and leaves them for its other pages", async () => {
    const v1 = gunzipSync(readFileSync(fixture("flash-v1.txt.gz"))).toString()
    const page = await open(pages.served)
    await restartWith(page, "ouroboros-flash", v1)
    await raiseTheSpeed(page)
    await page.keys("Enter")
    expect((await page.spoken()).at(-1)).toMatch(/Speed.*9/)
    expect([await stored(page, "ouroboros-flash"), await storedKeys(page)]).toEqual([
      v1,
      ["options"],
    ])
  })

  it("tells of damage, keeps the text, and goes on with the whole records", async () => {
    const damaged = V2.replace("progress 01", "progress 11")
    const page = await open(pages.served)
    await restartWith(page, KEY, damaged)
    expect(await page.textContent("#notices")).toMatch(/damaged.*line 4/)
    expect(`${(await page.downloadBy("#notices button:text('Download')")).content}`).toBe(damaged)
    await raiseTheSpeed(page)
    expect(await stored(page, `${KEY}:damaged-1`)).toBe(damaged)
    expect(await storedKeys(page)).toContain("topClassic")
  })

  it("keeps the warning of failed storage in sight, whatever is said next", async () => {
    const before = () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError")
      })
    const page = await open(pages.served, { before, viewport: { width: 568, height: 320 } })
    await saveAGame(page)
    await page.click("#show-redraws")
    await page.keys("s")
    const warning = page.locator("#notices .warning")
    expect(await warning.textContent()).toContain("Scores are not being saved")
    expect((await warning.boundingBox()).y).toBe(0)
    const { content } = await page.downloadBy("#download-saves")
    expect(readSavedFlash(`${content}`).settings.has("inClassic")).toBe(true)
  })

  it("loads a file of saves, and refuses a damaged one", async () => {
    const page = await open(pages.served)
    await raiseTheSpeed(page)
    const own = await stored(page)
    await page.setInputFiles("#load-saves + input", writeScratch("cut.txt", V2.slice(0, -40)))
    await expect.poll(() => page.textContent("#notices")).toMatch(/not loaded. cut\.txt:\d+: /)
    expect(await stored(page)).toBe(own)
    await page.setInputFiles("#load-saves + input", fixture("flash-v2.txt"))
    await expect.poll(() => stored(page)).toBe(V2)
    expect(await stored(page, `${KEY}:replaced-1`)).toBe(own)
  })

  it("under --saves, starts from them once", async () => {
    const server = await servePage("--saves", fixture("flash-v2.txt"))
    onTestFinished(server.stop)
    const page = await openTab(await newContext(), server.match[0])
    expect(`${(await page.downloadBy("#download-saves")).content}`).toBe(V2)
    await raiseTheSpeed(page)
    expect(await stored(await page.restart())).not.toBe(V2)
  })
}
