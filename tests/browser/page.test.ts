import { readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { afterAll, beforeAll, describe, expect, it } from "vitest"
import { pageHtml } from "../../sim/publish/page-html"
import { compile } from "../../tools/compiler/compile"
import { describeControls } from "./controls"
import { describeEditor } from "./editor"
import { describeHome } from "./home"
import { describeMazes } from "./mazes"
import { describeReplays } from "./replays"
import { describeSaves } from "./saves"
import { inEachBrowser, openTab, PHONE, servePage } from "../support/browser"
import { writeCastle } from "../support/castles"
import { ouroboros } from "../support/command"
import { OPEN } from "../support/mazes"
import { scratchFolder, writeScratch } from "../support/scratch"

const HOSTILE = "</script><script>window.hacked = 1</script> `${x}` <b>"

const pages = {}
let server
beforeAll(async () => {
  const castle = writeCastle({
    plan: "0 4 3 0 2",
    clues: `(0, 1), '${HOSTILE}'`,
    doors: "(0, 2), ('Season?', 'été x')",
  })
  pages.exported = join(scratchFolder(), "snake.html")
  const maze = writeScratch("attic.txt", `apples: 13\n${OPEN}`)
  await ouroboros("export", "--out", pages.exported, "--castle", castle, "--mazes", maze)
  server = await servePage()
  pages.served = server.match[0]
})
afterAll(() => server.stop())

it("an export is under 1 MB, and credits the VM", () => {
  expect(statSync(pages.exported).size).toBeLessThan(1e6)
  expect(readFileSync(pages.exported, "utf8")).toContain("Copyright (c) Microsoft")
})

inEachBrowser("the page", (browser) => {
  const { open, newContext } = browser
  describe("controls", () => describeControls(browser, pages))
  describe("editor", () => describeEditor(browser, pages))
  describe("mazes", () => describeMazes(browser, pages))
  describe("home", () => describeHome(browser, pages))
  describe("replays", () => describeReplays(browser, pages))
  describe("saves", () => describeSaves(browser, pages))

  it("starts however short its first frames are, with nothing from the network", async () => {
    const page = await (await newContext()).newPage()
    for (const frameMs of [0.01, 0.3, 0.9]) {
      await page.goto(pages.served)
      await page.waitForSelector("body[data-started]")
      await page.evaluate(`runFrames(3 * ${frameMs}, ${frameMs}); runFrames(500)`)
      await page.keyboard.press("Enter")
      await page.evaluate("runFrames(200)")
      expect(await page.textContent("#spoken")).toContain("Classic")
    }
    expect((await open(pages.served)).requests).toEqual([pages.served])
  })

  it("fits any window whole, at a whole number of the display's pixels", async () => {
    const page = await open(pages.served, PHONE)
    // prettier-ignore
    for (const [width, height] of [[568, 320], [320, 568], [375, 667], [844, 390], [1280, 720]]) {
      await page.setViewportSize({ width, height })
      await page.evaluate("dispatchEvent(new Event('resize'))")
      const [box, screen, ...buttons] = await page.$$eval("#handheld, #screen, [data-button]", (all) =>
        all.map((element) => element.getBoundingClientRect().toJSON()),
      )
      const margins = [box.left, box.top, width - box.right, height - box.bottom]
      expect(Math.min(...margins), `${width}x${height}`).toBeGreaterThanOrEqual(8)
      expect([(2 * screen.width) % 80, screen.width / 80]).toEqual([0, screen.height / 64])
      const [, , right, , b] = buttons
      expect(b.left - right.right, "from the pad to B").toBeGreaterThanOrEqual(12)
      expect(screen.width).toBeGreaterThanOrEqual(240)
      expect(Math.min(...buttons.map((button) => button.width))).toBeGreaterThan(43.9)
    }
  })

  it("says the title, the selected item and the result, and users' text stays text", async () => {
    const page = await open(pages.exported)
    expect(await page.getAttribute("#spoken", "aria-live")).toBe("polite")
    await page.keys("Enter", "ArrowDown")
    expect(await page.spoken()).toEqual(["Ouroboros", expect.stringMatching(/^Arcade/)])
    await page.keys("Escape")
    await page.enterOwnCastle()
    await page.keys("ArrowRight")
    expect((await page.spoken()).join("")).toContain("</script>")
    expect(await page.evaluate("[window.hacked, document.querySelector('#spoken b')]")).toEqual([
      undefined,
      null,
    ])
  })

  it("pauses when it loses focus, and saves that game as a replay and a screenshot", async () => {
    const page = await open(pages.served)
    await page.click("#save-replay")
    expect(await page.textContent("#status")).toBe(
      "There is no game to replay. Play a game of Snake first.",
    )
    await page.keys("z", "z", "w")
    expect(await page.textContent("#status")).toBe("")
    await page.evaluate(() => dispatchEvent(new Event("blur")))
    await page.wait(5000)
    expect((await page.spoken())[0]).toBe("Paused")

    const replay = writeScratch("replay.json", (await page.downloadBy("#save-replay")).content)
    const { stdout } = await ouroboros("replay", replay, "--json")
    expect(JSON.parse(stdout)).toMatchObject({ matches: true, status: "playing" })
    const { content } = await page.downloadBy("#save-screenshot")
    expect(PNG.sync.read(content)).toMatchObject({ width: 640, height: 512 })
  })

  it("counts the pixels that each frame redraws", async () => {
    const page = await open(pages.served)
    await page.click("#for-developers summary")
    await page.click("#show-redraws")
    await page.keys("z", "z")
    expect(await page.textContent("#status")).toContain("5120 of 5120")
    await page.keys("w")
    await page.wait(300)
    expect(await page.textContent("#status")).toMatch(/: (8|\d\d) of 5120/)
  })

  it("shows a crash with its source line", async () => {
    const program = compile("src/main.ts", { "src/main.ts": '\n\nthrow new Error("<b>boom</b>")' })
    const page = await openTab(await newContext(), writeScratch("crash.html", pageHtml(program)))
    expect(await page.textContent("#fault")).toMatch(/<b>boom<\/b>[^]*src\/main\.ts:3/)
    // This program has no Snake, so its page promises none.
    expect(await page.innerText("body")).not.toMatch(/Snake|Maze editor/)
  })
})
