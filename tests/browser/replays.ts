// Part of page.test.ts, whose browser and pages it shares.
import { expect, it } from "vitest"
import { json } from "../support/command"
import { untilView } from "../support/editor"
import { fixture, fixturePath } from "../support/fixtures"
import { writeScratch } from "../support/scratch"

const place = async (page) => Number(await page.inputValue("#replay-place"))

async function watch(page, path) {
  await page.setInputFiles("#open-replay + input", path)
  await untilView(page, "replay")
}

export function describeReplays({ open }, pages) {
  it("still has the last game after a reload, to save and to watch", async () => {
    const page = await open(pages.served)
    await page.keys("z", "z", "w")
    await page.runUntil(/Hit the wall/)
    await page.restart()
    const replay = writeScratch("last.json", (await page.downloadBy("#save-replay")).content)
    expect(await json("replay", replay)).toMatchObject({ matches: true, status: "over" })
    await page.click("#watch-replay")
    await untilView(page, "replay")
    await page.runUntil(/END\nHit the wall/)
  })

  it("carries a maze that the page was built with", async () => {
    const page = await open(pages.exported)
    await page.keys("Enter")
    await page.choose("Maze")
    await page.keys("ArrowUp", "Enter")
    await page.runUntil(/Eat 13 apples/)
    await page.keys("d", "s")
    const replay = writeScratch("own.json", (await page.downloadBy("#save-replay")).content)
    expect(await json("replay", replay)).toMatchObject({ matches: true, status: "playing" })
  })

  it("shows every released replay to its end, as it was recorded", async () => {
    const page = await open(pages.served)
    for (const name of ["classic", "arcade", "orchard", "maze", "duel", "own-maze"]) {
      await watch(page, fixturePath(`${name}.replay.json`))
      await page.keys(...Array(11).fill("ArrowRight"))
      expect([(await page.spoken())[0], await page.textContent("#notices")], name).toEqual([
        expect.stringMatching(/END$/),
        "",
      ])
      await page.keys("Escape")
      await untilView(page, "game")
    }
    expect(await page.stored()).toEqual({})
  })

  it("keeps a replay's own pace, and pauses, hurries and goes back", async () => {
    const page = await open(pages.served)
    await watch(page, fixturePath("arcade.replay.json"))
    const first = await page.pixels()
    const ticksIn = async (durationMs) => {
      const before = await place(page)
      await page.wait(durationMs)
      return (await place(page)) - before
    }
    // At speed 6, a move is four ticks of 20 ms.
    expect(Math.abs((await ticksIn(800)) - 40)).toBeLessThanOrEqual(1)
    expect(await page.pixels()).not.toEqual(first)
    await page.click("#replay-speed")
    expect(Math.abs((await ticksIn(400)) - 40)).toBeLessThanOrEqual(1)
    await page.click("#replay-pause")
    expect(await ticksIn(800)).toBe(0)
    await page.fill("#replay-place", "0")
    await page.click("#replay-pause")
    expect(await page.pixels()).toEqual(first)
    await page.evaluate("history.back()")
    await untilView(page, "game")
  })

  it("refuses a spoiled replay by its line, and tells of one that ends otherwise", async () => {
    const page = await open(pages.served)
    const text = fixture("own-maze.replay.json").toString()
    await page.setInputFiles(
      "#open-replay + input",
      writeScratch("<b>.json", text.replace("#", "?")),
    )
    await expect
      .poll(() => page.textContent("#notices"))
      .toContain("<b>.json:23: unknown character")
    await watch(page, writeScratch("odd.json", text.replace(/"hash": "\w/, '"hash": "0')))
    await expect.poll(() => page.textContent("#notices")).toMatch(/^odd\.json: the outcome differs/)
  })
}
