// Part of page.test.ts, whose browser and pages it shares.
import { expect, it } from "vitest"
import { BLANK_DRAFT, textOf } from "../../sim/browser/editor/draft"
import { openTab, PHONE } from "../support/browser"
import { ouroboros } from "../support/command"
import { writeScratch } from "../support/scratch"

const LIME = 0xa5eb52
const HOSTILE = "<img src=x onerror=hacked=1>\"'"

const cellAt = (x, y) => `#cell-${18 * y + x}`
const rows = (page) =>
  page.$$eval("#maze [role=row]", (all) =>
    all.map((row) => [...row.children].map((cell) => cell.dataset.holds).join("")),
  )

async function centreOf(page, x, y) {
  const box = await page.locator(cellAt(x, y)).boundingBox()
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

async function drag(page, from, to) {
  const [start, end] = [await centreOf(page, ...from), await centreOf(page, ...to)]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y)
  await page.mouse.up()
}

export function describeEditor({ open, isChromium }, pages) {
  async function openEditor(url, options) {
    const page = await open(url, options)
    await page.click("#open-editor")
    await page.waitForSelector("#maze")
    return page
  }

  it("draws with the mouse, undoes a stroke at once, and judges as check does", async () => {
    const page = await openEditor(pages.served)
    await drag(page, [0, 1], [16, 1])
    expect((await rows(page))[1]).toBe("#################.")
    // The top row is now a dead end.
    expect(await page.locator(".fertile").count()).toBe(18 * 12)
    await page.click("[aria-label='Portal 2']")
    await page.click(cellAt(7, 9))
    expect(await page.textContent("#verdict")).toMatch(/^Row 10, column 8: portal 2 is unpaired/)
    expect(await page.getAttribute(cellAt(7, 9), "class")).toContain("faulty")
    expect(await page.isDisabled("#play-maze")).toBe(true)
    await page.click(cellAt(1, 0))

    const { name, content } = await page.downloadBy("#download-maze")
    const { stdout } = await ouroboros("check", writeScratch(name, content), "--json")
    const foodCells = await page.locator(".fertile").count()
    expect(JSON.parse(stdout)).toMatchObject({ name: "My maze", walls: 17, foodCells })
    for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z")
    expect((await rows(page)).join("")).toBe(BLANK_DRAFT.cells)
    await page.click("#redo")
    expect((await rows(page))[1]).toBe("#################.")
  })

  it("draws with the keyboard alone, and keeps the draft across a reload", async () => {
    const page = await openEditor(pages.exported)
    await page.keyboard.down("Space")
    await page.keys("ArrowRight", "ArrowRight")
    await page.keyboard.up("Space")
    await page.keys("ArrowRight", "s", "Space", "Space", "ArrowRight", "ArrowRight", "1", "Enter")
    expect((await rows(page))[0]).toBe("###v.1............")
    expect(await page.getAttribute(cellAt(3, 0), "aria-label")).toContain("start, facing down")
    expect((await rows(await page.restart()))[0]).toBe("###v.1............")
    expect(await page.isVisible("#maze")).toBe(true)
  })

  it.skipIf(!isChromium)("draws by touch, and fits a phone", async () => {
    const page = await openEditor(pages.exported, { ...PHONE, isMobile: true })
    const session = await page.context().newCDPSession(page)
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints })
    await touch("touchStart", await centreOf(page, 17, 13))
    await touch("touchMove", await centreOf(page, 17, 2))
    await touch("touchEnd")
    const column = async () => (await rows(page)).map((row) => row[17]).join("")
    await expect.poll(column).toBe("..############")
    expect(await page.evaluate("[document.documentElement.scrollWidth, scrollY]")).toEqual([375, 0])
  })

  it("plays the draft on the VM, portals and all, and leaves the player's saves alone", async () => {
    const page = await openEditor(pages.exported)
    await page.fill("#maze-apples", "99")
    await drag(page, [6, 0], [6, 13])
    await page.click("[aria-label='Portal 1']")
    for (const place of [cellAt(5, 6), cellAt(8, 2)]) await page.click(place)
    await page.click("#play-maze")
    await page.waitForSelector("#leave-trial")
    expect((await page.spoken()).at(-1)).toBe("Eat 99 apples")

    // Only through the portal can the snake pass the wall, and it then ends on the right of row 2.
    await page.keyboard.press("d")
    await page.runUntil(/Life lost/)
    const snakePlaces = (await page.pixels()).flatMap((rgb, at) => (rgb === LIME ? [at] : []))
    const tiles = snakePlaces.map((at) => [((at % 80) - 4) >> 2, (Math.floor(at / 80) - 8) >> 2])
    expect(tiles).toContainEqual([17, 2])
    await page.click("#leave-trial")
    expect(await page.evaluate("Object.keys(localStorage).join()")).toMatch(
      /^ouroboros-draft[^,]*$/,
    )
    await page.click("text=Back to the game")
    await expect.poll(() => page.spoken()).toEqual(["Ouroboros", "Press A"])
  })

  it("shares a level as a link, which keeps its name as text and spares the draft", async () => {
    const page = await openEditor(pages.served)
    await page.fill("#maze-name", HOSTILE)
    await drag(page, [2, 2], [4, 2])
    await page.click("#share-maze")
    const link = await page.inputValue("#link")
    await page.click("#new-maze")
    await drag(page, [0, 0], [0, 0])

    const other = await openTab(page.context(), link)
    expect([await other.inputValue("#maze-name"), (await rows(other))[2]]).toEqual([
      HOSTILE,
      "..###.............",
    ])
    expect(await other.evaluate("[window.hacked, document.images.length]")).toEqual([undefined, 0])
    await other.click("#undo")
    expect((await rows(other))[0]).toBe("#.................")
    const cut = await openTab(page.context(), link.slice(0, -30))
    expect(await cut.textContent("#notices")).toContain("cut short")
  })

  it("opens a file as Windows saves it, and refuses another game's", async () => {
    const page = await openEditor(pages.served)
    const text = textOf({ ...BLANK_DRAFT, name: "Forêt" }).replaceAll("\n", "\r\n")
    const choose = (name, content) =>
      page.setInputFiles("#open-maze + input", writeScratch(name, content))
    await choose("a.txt", Buffer.from(`\ufeff${text}`, "utf16le"))
    await expect.poll(() => page.inputValue("#maze-name")).toBe("Forêt")
    await choose("b.txt", "@@@@\n@  @\n")
    await expect.poll(() => page.textContent("#notices")).toMatch(/b\.txt:1:1: .*18 wide/)
    expect(await page.inputValue("#maze-name")).toBe("Forêt")
  })
}
