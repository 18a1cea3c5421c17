// Part of page.test.ts, whose browser and pages it shares: links, the shelf and trials.
import { expect, it } from "vitest"
import { fillStorage, openTab, PHONE } from "../support/browser"
import { json } from "../support/command"
import { drag, enterEditor, linkTo, loseTrial, rows, shelfNames } from "../support/editor"
import { untilTrial, untilView } from "../support/editor"
import { fixture } from "../support/fixtures"
import { padded } from "../support/mazes"
import { writeScratch } from "../support/scratch"

const HOSTILE = "<img src=x onerror=hacked=1>\"'"
const RELEASED_LINK = fixture("link-v1.txt").toString().trim()
const SHELF = JSON.parse(fixture("shelf-v1.json"))
const DRAFT_KEY = "ouroboros-draft:/"

export function describeMazes({ open }, pages) {
  async function openWith(storage, fragment, options) {
    const first = await open(pages.served, options)
    await first.evaluate((all) => void Object.assign(localStorage, all), storage)
    return openTab(first.context(), pages.served + fragment)
  }

  it("a released link leads with its name, picture and Play, and no key draws", async () => {
    const page = await openWith(SHELF, RELEASED_LINK, PHONE)
    expect([await page.textContent("#link-name"), await page.title()]).toEqual([
      "Forêt",
      "Forêt - Ouroboros",
    ])
    expect(await page.outOfReach("#link-name, #link-picture, #play-link")).toEqual([])
    expect(await page.isVisible("#maze")).toBe(false)
    await page.click("#link-picture")
    await page.focus("#play-link")
    await page.keyboard.press("Space")
    await untilTrial(page)
    expect((await page.spoken()).at(-1)).toBe("Eat 3 apples")
    expect(await page.stored()).toEqual({
      ...SHELF,
      [`${DRAFT_KEY}#3`]: expect.stringContaining("Forêt"),
    })
  })

  it("shares a link, which keeps its name as text and joins the shelf once", async () => {
    const page = await enterEditor(await open(pages.served))
    await page.fill("#maze-name", HOSTILE)
    await drag(page, [2, 2], [4, 2])
    await page.click("#share-maze")
    const link = await page.inputValue("#link")
    await page.fill("#maze-name", "Mine")

    const other = await (await openTab(page.context(), link)).restart()
    expect(await other.textContent("#link-name")).toBe(HOSTILE)
    await other.click("#edit-link")
    await untilView(other, "editor")
    expect([await shelfNames(other), (await rows(other))[2]]).toEqual([
      ["Mine", HOSTILE],
      "..###.............",
    ])
    expect(await other.evaluate("[window.hacked, document.images.length]")).toEqual([undefined, 0])
    await expect.poll(() => shelfNames(page)).toEqual(["Mine", HOSTILE])
    expect(await page.inputValue("#maze-name")).toBe("Mine")
  })

  it("tells of a link that is cut short until it is left, and offers to mend an unsound one", async () => {
    const page = await open(pages.served + RELEASED_LINK.slice(0, -30))
    expect([await page.textContent("#notices"), await page.stored()]).toEqual([
      expect.stringContaining("cut short"),
      {},
    ])
    await page.evaluate((hash) => (location.hash = hash), linkTo(padded("<")))
    await untilView(page, "maze")
    expect(await page.textContent("#notices")).toBe("")
    expect(await page.textContent("#link-facts")).toContain("faces the edge")
    expect(await page.isDisabled("#play-link")).toBe(true)
  })

  it("has the one draft as the shelf's first entry, and New and Open only add", async () => {
    const page = await openWith({ [DRAFT_KEY]: SHELF[DRAFT_KEY] }, "#editor")
    expect([await shelfNames(page), (await rows(page))[0]]).toEqual([
      ["Old draft"],
      "####..............",
    ])
    await page.click("#new-maze")
    await expect.poll(() => page.inputValue("#maze-name")).toBe("My maze")
    expect(await page.isDisabled("#undo")).toBe(true)
    await drag(page, [9, 9])
    await page.setInputFiles("#open-maze + input", writeScratch("cellar.txt", padded("v")))
    await expect.poll(() => page.inputValue("#maze-name")).toBe("cellar")
    await page.restart()
    expect(await shelfNames(page)).toEqual(["Old draft", "My maze", "cellar"])
    await page.click("#shelf .face:has-text('My maze')")
    await expect.poll(async () => (await rows(page))[9]).toBe(".........#........")
    expect((await page.stored())[DRAFT_KEY]).toBe(SHELF[DRAFT_KEY])
  })

  it("opens a stored shelf at the maze last edited, and removes one only when told twice", async () => {
    const page = await openWith(SHELF, "#editor")
    expect(await page.inputValue("#maze-name")).toBe("Half done")
    await page.click("[aria-label='Remove Half done']")
    await page.keys("Enter")
    expect([await page.isVisible("#question"), await page.stored()]).toEqual([false, SHELF])
    await page.click("[aria-label='Remove Half done']")
    await page.click("#question-yes")
    await expect.poll(() => page.inputValue("#maze-name")).toBe("Old draft")
    expect(await page.stored()).toEqual({ [DRAFT_KEY]: SHELF[DRAFT_KEY] })
  })

  it("never draws over a damaged maze, and hands its text back", async () => {
    const damaged = SHELF[DRAFT_KEY].slice(0, -25)
    const page = await openWith({ [DRAFT_KEY]: damaged }, "#editor")
    await drag(page, [0, 0])
    expect(await shelfNames(page)).toEqual(["Damaged maze", "My maze"])
    expect(`${(await page.downloadBy("#shelf .face")).content}`).toBe(damaged)
    expect((await page.stored())[DRAFT_KEY]).toBe(damaged)
  })

  it("holds mazes while storage is full, and warns only until they are stored", async () => {
    const page = await enterEditor(await open(pages.served, { before: fillStorage }))
    await drag(page, [0, 0])
    await page.click("#new-maze")
    await expect.poll(() => shelfNames(page)).toHaveLength(2)
    expect(await page.textContent("#notices")).toContain("not being kept")
    await page.evaluate("isStorageFull = false")
    await drag(page, [1, 1])
    expect(await page.textContent("#notices")).toBe("")
    expect((await page.stored())[DRAFT_KEY]).toContain("\n#....")
  })

  it("a lost trial sets no record, ends where it began, and its replay plays anywhere", async () => {
    const page = await enterEditor(await open(pages.exported))
    await drag(page, [9, 9])
    const before = await page.stored()
    await page.click("#play-maze")
    await untilTrial(page)
    expect(await page.innerText("#top")).toMatch(/Trial My maze\s+No score is kept/i)
    await loseTrial(page)

    const replay = writeScratch("trial.json", (await page.downloadBy("#save-trial-replay")).content)
    expect(await json("replay", replay)).toMatchObject({ matches: true, status: "over" })
    await page.choose("Menu")
    await untilView(page, "editor")
    expect([(await rows(page))[9], await page.stored()]).toEqual([".........#........", before])

    const elsewhere = await open(pages.served)
    await elsewhere.setInputFiles("#open-replay + input", replay)
    await untilView(elsewhere, "replay")
    await elsewhere.runUntil(/END\nNo lives left/)
    expect(await elsewhere.textContent("#notices")).toBe("")
  })

  it("a trial that is cleared gives its moves, and no medal or record", async () => {
    const page = await open(pages.served + linkTo(`apples: 1\n${padded(">.#", "..#", "###")}`))
    const before = await page.stored()
    await page.click("#play-link")
    await untilTrial(page)
    // Three moves take the snake over every cell.
    for (const key of "dsa") await page.keyboard.press(key).then(() => page.wait(64))
    await page.runUntil(/Trial cleared!\nMoves [1-3] /)
    expect(await page.stored()).toEqual(before)
  })

  it("a trial ends where it began by Back, by Quit, and by its button after a reload", async () => {
    const page = await open(pages.served + RELEASED_LINK)
    for (const leave of [
      () => page.evaluate("history.back()"),
      () => page.keys("Escape").then(() => page.choose("Quit")),
      () => page.restart().then(() => page.click("#leave-trial")),
    ]) {
      await page.click("#play-link")
      await untilTrial(page)
      await leave()
      await untilView(page, "maze")
      expect(await page.evaluate("location.hash")).toBe(RELEASED_LINK)
    }
    await page.evaluate("location.hash = 'editor'")
    await page.click("#play-maze")
    for (const step of ["back", "forward"]) {
      await untilView(page, step === "back" ? "trial" : "editor")
      await page.evaluate(`history.${step}()`)
    }
    await page.click("#leave-trial")
    await untilView(page, "editor")
    const direct = await openTab(
      page.context(),
      pages.served + RELEASED_LINK.replace("maze", "try"),
    )
    await direct.click("#leave-trial")
    await untilView(direct, "maze")
  })
}
