// Part of page.test.ts, whose browser and pages it shares.
import { expect, it } from "vitest"
import { BLANK_DRAFT, textOf } from "../../sim/browser/editor/draft"
import { PHONE } from "../support/browser"
import { ouroboros } from "../support/command"
import { cellAt, centreOf, drag, enterEditor, rows, untilTrial } from "../support/editor"
import { fixture } from "../support/fixtures"
import { writeScratch } from "../support/scratch"

/** A cell's 4x4 pixels, on a canvas whose field starts at `left`, `top`. */
const tileOn = (page, id, [left, top], [x, y]) =>
  page.$eval(
    id,
    (canvas, place) =>
      canvas
        .getContext("2d")
        .getImageData(...place, 4, 4)
        .data.join(),
    [left + 4 * x, top + 4 * y],
  )
const gameTile = (page, place) => tileOn(page, "#screen", [4, 7], place)
const editorTile = (page, place) => tileOn(page, "#maze-picture", [0, 0], place)

export function describeEditor({ open, isChromium }, pages) {
  const openEditor = async (url, options) => enterEditor(await open(url, options))

  it("draws with the mouse, undoes a stroke at once, and judges as check does", async () => {
    const page = await openEditor(pages.served)
    await drag(page, [0, 1], [16, 1])
    expect((await rows(page))[1]).toBe("#################.")
    // The top row is now a dead end.
    expect(await page.locator(".barren").count()).toBe(18 + 1)
    await page.click("[aria-label='Portal 2']")
    await page.click(cellAt(7, 9))
    expect(await page.textContent("#verdict")).toMatch(/^Row 10, column 8. Portal 2 has one end/)
    expect(await page.getAttribute(cellAt(7, 9), "class")).toContain("faulty")
    for (const id of ["#play-maze", "#share-maze"]) expect(await page.isDisabled(id)).toBe(true)
    await page.click(cellAt(1, 0))

    const { name, content } = await page.downloadBy("#download-maze")
    const { stdout } = await ouroboros("check", writeScratch(name, content), "--json")
    const foodCells = 18 * 14 - 17 - 2 - (await page.locator(".barren").count())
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
    await untilTrial(page)
    const before = await gameTile(page, [16, 2])
    expect((await page.spoken()).at(-1)).toBe("Eat 99 apples")

    // Only through the portal can the snake pass the wall, and it then ends on the right of row 2.
    await page.keyboard.press("d")
    await page.runUntil(/Life lost/)
    expect(await gameTile(page, [17, 2])).not.toBe(await editorTile(page, [17, 2]))
    expect(await gameTile(page, [16, 2])).not.toBe(before)
    await page.click("#leave-trial")
    expect(await page.evaluate("Object.keys(localStorage).join()")).toMatch(
      /^ouroboros-draft[^,]*$/,
    )
    await page.click("text=Back to the game")
    await expect.poll(() => page.spoken()).toEqual(["Ouroboros", "Press A"])
  })

  it("draws walls, portals and ground as the game does, in the player's colours", async () => {
    const page = await open(pages.served)
    const saves = fixture("flash-v2.txt").toString()
    await page.evaluate((text) => void (localStorage["ouroboros-flash:/"] = text), saves)
    await enterEditor(await page.restart())
    await drag(page, [8, 5], [10, 5])
    await page.click("[aria-label='Portal 3']")
    for (const place of [cellAt(12, 7), cellAt(14, 7)]) await page.click(place)
    const places = [
      [8, 5],
      [9, 5],
      [12, 7],
      [0, 5],
    ]
    const tilesBy = (read) => Promise.all(places.map((place) => read(page, place)))
    const drawn = await tilesBy(editorTile)
    expect(new Set(drawn.slice(1)).size).toBe(3)
    await page.click("#play-maze")
    await untilTrial(page)
    // Food never lands on the first three, and may on the last.
    expect((await tilesBy(gameTile)).slice(0, 3)).toEqual(drawn.slice(0, 3))
  })

  it("blames no cell for an erased start, and draws no snake then", async () => {
    const page = await openEditor(pages.served)
    await page.keys("e")
    await drag(page, [3, 6])
    expect(await page.textContent("#verdict")).toMatch(/^There is no start.*Start pen/)
    expect(await page.locator("#maze .faulty").count()).toBe(0)
    const erased = await editorTile(page, [3, 6])
    await page.keys("s")
    await drag(page, [12, 10])
    expect(await editorTile(page, [3, 6])).toBe(erased)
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
    await choose("c.txt", text)
    await expect.poll(() => page.textContent("#notices")).toBe("")
  })
}
