// Part of page.test.ts, whose browser and pages it shares.
import { copyFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import { expect, it, onTestFinished } from "vitest"
import { readSavedFlash } from "../../tools/saves/saved-flash"
import { fillStorage, openTab, servePage } from "../support/browser"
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
    expect(await second.innerText("#standby")).toContain(
      "Another tab has saved, and nothing is lost",
    )
    expect([await second.isVisible("#standby"), await second.isVisible("#fault")]).toEqual([
      true,
      false,
    ])
    await second.bringToFront()
    await second.keys("a")
    await expect
      .poll(async () => (await second.wait(100), second.isVisible("#standby")))
      .toBe(false)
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

  it("keeps the warning of failed storage in sight, whatever is said next, until it mends", async () => {
    const viewport = { width: 568, height: 320 }
    const page = await open(pages.served, { before: fillStorage, viewport })
    await saveAGame(page)
    await page.click("#for-developers summary")
    await page.click("#show-redraws")
    await page.keys("s")
    const warning = page.locator("#notices .warning")
    expect(await warning.textContent()).toContain("Scores are not being saved")
    expect((await warning.boundingBox()).y).toBe(0)
    const { content } = await page.downloadBy("#download-saves")
    expect(readSavedFlash(`${content}`).settings.has("inClassic")).toBe(true)
    await page.evaluate("isStorageFull = false")
    await page.choose("Options")
    await page.keys("d", "x")
    await page.wait(1000)
    expect([await warning.count(), await storedKeys(page)]).toEqual([
      0,
      expect.arrayContaining(["inClassic"]),
    ])
  })

  it("refuses a damaged file each time that it is chosen, and no longer once one is sound", async () => {
    const page = await open(pages.served)
    await raiseTheSpeed(page)
    const own = await stored(page)
    const cut = writeScratch("cut.txt", V2.slice(0, -40))
    for (const isClosed of [true, false]) {
      await page.setInputFiles("#load-saves + input", cut)
      await expect.poll(() => page.textContent("#notices")).toMatch(/not loaded. cut\.txt:\d+: /)
      if (isClosed) await page.click("[aria-label='Close this notice']")
    }
    await page.setInputFiles("#load-saves + input", fixture("flash-v2.txt"))
    await page.click("#question-no")
    expect([await page.textContent("#notices"), await stored(page)]).toEqual(["", own])
  })

  it("asks before it loads saves, says what it loaded, and undoes that after a reload", async () => {
    const page = await open(pages.served)
    await saveAGame(page)
    const own = await stored(page)
    expect(await page.isVisible("#undo-load")).toBe(false)
    await page.setInputFiles("#load-saves + input", fixture("flash-v2.txt"))
    await page.waitForSelector("#question")
    expect(await page.innerText("#question")).toMatch(/It holds scores.*\s+Here now: 1 saved game/)
    expect(await stored(page)).toBe(own)
    await page.click("#question-yes")
    await page.waitForSelector("#notices :text('Loaded flash-v2.txt: scores (Classic, Arcade')")
    expect([await stored(page), await stored(page, `${KEY}:replaced-1`)]).toEqual([V2, own])

    await page.restart()
    await page.click("#undo-load")
    await page.click("#question-yes")
    await page.waitForSelector("#notices :text('Your earlier saves are back')")
    expect([await stored(page), await page.isVisible("#undo-load")]).toEqual([own, false])
    expect(`${(await page.downloadBy("#notices button:text('Download')")).content}`).toBe(V2)
    expect(await firstItem(page)).toMatch(/^Continue/)
  })

  it("does not say that it has loaded saves which the browser would not store", async () => {
    const page = await open(pages.served, { before: fillStorage })
    await page.setInputFiles("#load-saves + input", fixture("flash-v2.txt"))
    await page.click("#question-yes")
    await page.waitForSelector("#notices :text('were not loaded')")
    expect([await page.isVisible("#undo-load"), await stored(page)]).toEqual([false, null])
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
