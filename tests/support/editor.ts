// What the tests of the editor, the shelf and links do to a page.
import { expect } from "vitest"
import { codeOf, draftOf } from "../../sim/browser/editor/draft"

export const cellAt = (x, y) => `#cell-${18 * y + x}`
export const linkTo = (text) => `#maze=${codeOf(draftOf("m.txt", text))}`

export const rows = (page) =>
  page.$$eval("#maze [role=row]", (all) =>
    all.map((row) => [...row.children].map((cell) => cell.dataset.holds).join("")),
  )

export const shelfNames = (page) => page.locator("#shelf bdi").allTextContents()

export const untilView = (page, view) =>
  expect.poll(() => page.evaluate("document.body.dataset.view"), { timeout: 30_000 }).toBe(view)

export async function centreOf(page, x, y) {
  const box = await page.locator(cellAt(x, y)).boundingBox()
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

export async function drag(page, from, to = from) {
  const [start, end] = [await centreOf(page, ...from), await centreOf(page, ...to)]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y)
  await page.mouse.up()
}

export async function enterEditor(page) {
  await page.click("#open-editor")
  await page.waitForSelector("#maze")
  return page
}

/** Under `play`, the first trial waits for its program to be built. */
export async function untilTrial(page) {
  await page.waitForSelector("#spoken :text('Eat ')", { state: "attached", timeout: 60_000 })
  await page.wait(100)
}

/** Runs into the edge until no life is left. */
export async function loseTrial(page) {
  for (const ending of [/Eat/, /Eat/, /Trial over/]) {
    await page.keys("w")
    await page.runUntil(/Life lost|No lives/)
    await page.runUntil(ending)
    await page.wait(500)
  }
}
