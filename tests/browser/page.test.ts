import { cpSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { PNG } from "pngjs"
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest"
import packageJson from "../../package.json"
import { pictureOf } from "../../sim/picture"
import { pageHtml } from "../../sim/publish/page-html"
import { compile } from "../../tools/compiler/compile"
import { PROJECT_ROOT } from "../../tools/folders"
import { scratchFolder, writeCastle } from "../support/big-castle"
import { CHROMIUM, launchBrowser, openPage } from "../support/browser"
import { BIN, ouroboros, PAGE_URL, startProgram, writeScratch } from "../support/command"
import { NodePlayer } from "../support/player"

const [SNAKE, APPLE] = [0xffaa00, 0x00ff84]
const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
}
const KEY_OF = { Up: "ArrowUp", Down: "s", Left: "a", Right: "ArrowRight", A: "Enter", B: "x" }
const PLAY = ["play", "--no-open", "--port", "0"]

/** Classic's cells of one colour. The pixel looked at is one that the score never covers. */
async function cellsOf(page, color) {
  const pixels = await page.pixels()
  return Array.from({ length: 38 * 30 }, (_, cell) => [cell % 38, Math.floor(cell / 38)]).filter(
    ([x, y]) => pixels[(2 * y + 3) * 80 + 2 * x + 3] === color,
  )
}

async function expectScreen(page, letters) {
  expect((await page.pixels()).join()).toBe(
    pictureOf((await (await NodePlayer.start()).tap(letters)).frame).rgb.join(),
  )
}

/** Steers to the apple, eats it, hits a wall and plays again, looking only at the screen. */
async function playARound(page, press) {
  const tap = async (button) => (await press(button), page.wait(200))
  await tap("A")
  await tap("A")
  expect(await cellsOf(page, SNAKE)).toEqual([[19, 15]])
  let [head, heading, snake] = [[19, 15], "Left", [[19, 15]]]
  await press(heading)
  for (let step = 0; step < 3000 && snake.length < 6; step++) {
    await page.wait(32)
    const now = await cellsOf(page, SNAKE)
    const moved = now.find((cell) => !snake.some((old) => `${old}` === `${cell}`))
    ;[snake, head] = [now, moved ?? head]
    if (!moved) continue
    const [apple = [19, 15]] = await cellsOf(page, APPLE)
    const isSideways = heading === "Left" || heading === "Right"
    const axis = isSideways ? 0 : 1
    if ((apple[axis] - head[axis]) * (heading === "Left" || heading === "Up" ? -1 : 1) > 0) continue
    const other = apple[1 - axis] - head[1 - axis] || 15 - head[1 - axis]
    heading = (isSideways ? ["Up", "Down"] : ["Left", "Right"])[Number(other > 0)]
    await press(heading)
  }
  expect(snake).toHaveLength(6)
  await page.wait(6000)
  expect((await page.pixels())[0], "the heading of the results").toBe(SNAKE)
  await tap("A")
  expect(await cellsOf(page, SNAKE)).toEqual([[19, 15]])
}

describe.skipIf(!CHROMIUM)("the page", () => {
  let browser, server
  const open = (options) => openPage(browser, server.match[0], options)
  beforeAll(
    async () =>
      ([browser, server] = await Promise.all([
        launchBrowser(),
        startProgram(process.execPath, [BIN, ...PLAY], PAGE_URL),
      ])),
  )
  afterAll(() => (server.stop(), browser.close()))

  it("plays by keys, at a whole-number scale, with nothing from the network", async () => {
    const page = await open()
    await playARound(page, (button) => page.keyboard.press(KEY_OF[button]))
    const { width, height } = await page.locator("#screen").boundingBox()
    expect([width % 80, width / 80, page.requests]).toEqual([0, height / 64, [server.match[0]]])
  })

  it("as an export, plays from disk on a phone by touch, with the user's text kept as text", async () => {
    const out = join(scratchFolder(), "snake.html")
    const castle = writeCastle({
      plan: "0 4 2",
      clues: "(0, 1), '</script><script>window.hacked = 1</script> `${x}` \"'",
    })
    await ouroboros("export", "--out", out, "--castle", castle)
    expect([
      statSync(out).size < 1e6,
      readFileSync(out, "utf8").includes("Copyright (c) Microsoft"),
    ]).toEqual([true, true])
    const page = await openPage(browser, pathToFileURL(out).href, { ...PHONE, offline: true })
    const boxes = {}
    for (const name of Object.keys(KEY_OF))
      boxes[name] = await page.locator(`[data-button="${name}"]`).boundingBox()
    for (const { x, y, width, height } of Object.values(boxes))
      expect(x >= 0 && x + width <= 375 && y + height <= 667 && width >= 44).toBe(true)
    await playARound(page, (name) => page.touchscreen.tap(boxes[name].x + 22, boxes[name].y + 22))
    expect([await page.evaluate("window.hacked"), page.requests.length]).toEqual([undefined, 1])
  })

  it("takes a gamepad, and plays sound", async () => {
    const page = await open()
    await page.evaluate(() => {
      window.tones = []
      OscillatorNode.prototype.start = function () {
        window.tones.push(this.frequency.value)
      }
      OscillatorNode.prototype.stop = () => {}
      navigator.getGamepads = () => [null, { buttons: [{ pressed: true }], axes: [0, 0] }]
    })
    await page.wait(100)
    await expectScreen(page, "A")
    await expect
      .poll(async () => (await page.keys("s"), page.evaluate("Math.round(tones.at(-1))")), {
        timeout: 20_000,
      })
      .toBe(659)
  })

  it("pauses when it loses focus, and saves that game as a replay and a screenshot", async () => {
    const page = await open()
    await page.keys("z", "z", "w")
    await page.wait(300)
    await page.evaluate(() => dispatchEvent(new Event("blur")))
    const paused = await page.pixels()
    await page.wait(3000)
    expect([paused[30 * 80], (await page.pixels()).join() === paused.join()]).toEqual([SNAKE, true])

    const download = async (id) =>
      (
        await Promise.all([page.waitForEvent("download"), page.dispatchEvent(id, "click")])
      )[0].path()
    expect(
      JSON.parse((await ouroboros("replay", await download("#save-replay"), "--json")).stdout),
    ).toMatchObject({ matches: true, status: "playing" })
    expect(PNG.sync.read(readFileSync(await download("#save-screenshot")))).toMatchObject({
      width: 640,
      height: 512,
    })
  })

  it("counts the pixels that each frame redraws", async () => {
    const page = await open()
    await page.evaluate(() => document.getElementById("show-redraws").click())
    await page.keys("z", "z")
    expect(await page.textContent("#status")).toContain("5120 of 5120")
    await page.keys("w")
    await page.wait(500)
    expect(await page.textContent("#status")).toMatch(/: (8|\d\d) of 5120/)
  })

  it("keeps what was saved across a reload", async () => {
    const page = await open()
    await page.keys("z", "w", "w", "z", "d", "d")
    await page.reload()
    await page.untilDrawn()
    await page.keys("z", "w", "w", "z")
    await expectScreen(page, "AUUARR")
  })

  it("shows a crash with its source line", async () => {
    const program = compile("src/main.ts", { "src/main.ts": '\n\nthrow new Error("<b>boom</b>")' })
    const page = await browser.newPage()
    await page.goto(pathToFileURL(writeScratch("crash.html", pageHtml(program))).href)
    await expect
      .poll(() => page.textContent("#fault"), { timeout: 30_000 })
      .toMatch(/<b>boom<\/b>[^]*src\/main\.ts:3/)
  })

  it("under --watch, shows a compile error and then the mended game", async () => {
    const copy = scratchFolder()
    for (const name of [...packageJson.files, "package.json", "LICENSE"])
      cpSync(join(PROJECT_ROOT, name), join(copy, name), { recursive: true })
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(copy, "node_modules"))
    const watcher = await startProgram(
      process.execPath,
      [join(copy, "bin/ouroboros.js"), ...PLAY, "--watch"],
      PAGE_URL,
    )
    onTestFinished(watcher.stop)
    const page = await browser.newPage()
    await page.goto(watcher.match[0])
    const edit = (path, change) =>
      writeFileSync(join(copy, path), change(readFileSync(join(copy, path), "utf8")))
    const look = (script) =>
      expect.poll(() => page.evaluate(script).catch(() => "reloading"), {
        timeout: 90_000,
        interval: 300,
      })

    edit("src/main.ts", (text) => `oops()\n${text}`)
    await look("fault.textContent").toMatch(/src\/main\.ts:1:1: .*oops/)
    edit("assets/palette.txt", (text) => text.replace("101829", "ff0000"))
    edit("src/main.ts", (text) => text.replace("oops()\n", ""))
    await look(
      "document.getElementById('screen').getContext('2d').getImageData(0, 0, 1, 1).data.join()",
    ).toBe("255,0,0,255")
  })
})
