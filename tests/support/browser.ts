import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { pathToFileURL } from "node:url"
import { chromium, firefox } from "playwright-core"
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest"
import { BIN, PAGE_URL, startProgram } from "./command"

const find = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path))

const CHROMIUM =
  process.env.OUROBOROS_CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome")
const FIREFOX = process.env.OUROBOROS_FIREFOX ?? find("firefox-esr", "firefox")

const CHROMIUM_OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
]
/** Playwright turns off updates and reports. With no DNS, nothing else can leave loopback. */
const FIREFOX_OFFLINE = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
}

export const BROWSERS = [
  {
    name: "Chromium",
    path: CHROMIUM,
    launch: (options) =>
      chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_OFFLINE, ...options }),
  },
  {
    name: "Firefox",
    path: FIREFOX,
    // This channel drives a stock Firefox over WebDriver BiDi, rather than Playwright's own build.
    // Playwright is pinned since, from 1.65, it sends a command that Firefox ESR 153 does not know.
    launch: () =>
      firefox.launch({
        channel: "moz-firefox",
        executablePath: FIREFOX,
        firefoxUserPrefs: FIREFOX_OFFLINE,
      }),
  },
]

export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true }

/** Runs `suite` once in each browser, which its tests share. A missing browser's are skipped. */
export function inEachBrowser(title, suite) {
  for (const { name, path, launch } of BROWSERS) {
    describe.skipIf(!path)(`${title}, in ${name}`, () => {
      let browser
      beforeAll(async () => (browser = await launch()))
      afterAll(() => browser.close())
      const newContext = async (options) => {
        const context = await browser.newContext(options)
        onTestFinished(() => context.close())
        await context.addInitScript(holdFrames)
        return context
      }
      const open = async (url, { before, ...options } = {}) => {
        const context = await newContext(options)
        if (before) await context.addInitScript(before)
        return openTab(context, url)
      }
      suite({ open, newContext, isChromium: name === "Chromium" })
    })
  }
}

/** Animation frames are the page's only clock. From here on they come only from `runFrames`. */
function holdFrames() {
  let [nowMs, callback] = [0, undefined]
  const request = requestAnimationFrame
  // Playwright's own waiting needs real frames.
  window.requestAnimationFrame = (next) =>
    window.loadVm && next.length === 1 ? void (callback = next) : request(next)
  window.runFrames = (durationMs, frameMs = 16) => {
    for (const endMs = nowMs + durationMs; nowMs < endMs; nowMs += frameMs) callback(nowMs)
  }
}

/** For `before`: storage refuses every write, until the test clears `isStorageFull`. */
export function fillStorage() {
  const { setItem } = Storage.prototype
  window.isStorageFull = true
  Storage.prototype.setItem = function (...item) {
    if (window.isStorageFull) throw new DOMException("full", "QuotaExceededError")
    setItem.apply(this, item)
  }
}

/** Takes a URL or a path, and waits until the game shows. An error in the page fails the test. */
export async function openTab(context, url) {
  const page = Object.assign(await context.newPage(), PLAYING)
  const errors = []
  page.on("pageerror", (error) => errors.push(error.message))
  onTestFinished(() => expect(errors).toEqual([]))
  page.requests = []
  page.on("request", (request) => /^http/.test(request.url()) && page.requests.push(request.url()))
  await page.goto(/^\w+:\/\//.test(url) ? url : pathToFileURL(url).href)
  expect(errors).toEqual([])
  return page.untilStarted()
}

const PLAYING = {
  async untilStarted() {
    await this.waitForSelector("body[data-started]", { state: "attached" })
    await this.wait(100)
    return this
  },

  async restart() {
    await this.reload()
    return this.untilStarted()
  },

  wait(ms) {
    return this.evaluate((durationMs) => window.runFrames(durationMs), ms)
  },

  /** Lets the game run until the live region matches. */
  async runUntil(pattern) {
    const spoken = await this.evaluate((source) => {
      const region = document.getElementById("spoken")
      for (let frame = 0; frame < 2000 && !region.textContent.match(source); frame++)
        window.runFrames(16)
      return region.textContent
    }, pattern.source)
    expect(spoken).toMatch(pattern)
  },

  pixels() {
    return this.evaluate(() => {
      const { data } = document.getElementById("screen").getContext("2d").getImageData(0, 0, 80, 64)
      const view = new DataView(data.buffer)
      return Array.from({ length: 80 * 64 }, (_, index) => view.getUint32(4 * index) >>> 8)
    })
  },

  stored() {
    return this.evaluate(() => ({ ...localStorage }))
  },

  /** Of these elements, those that are not wholly in the window. */
  outOfReach(selector) {
    return this.$$eval(selector, (all) =>
      all.flatMap((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect()
        const { clientWidth, clientHeight } = document.documentElement
        const marginPx = Math.min(left, top, clientWidth - right, clientHeight - bottom)
        return width > 0 && marginPx >= 0 ? [] : `${element.id} is out of reach`
      }),
    )
  },

  smallTargets() {
    const targets = "button, .button, .brand, summary, select, input:not(.unseen, [type=checkbox])"
    return this.$$eval(targets, (all) =>
      all.flatMap((element) => {
        const { width, height } = element.getBoundingClientRect()
        return width > 0 && Math.min(width, height) < 43.9 ? element.outerHTML.slice(0, 60) : []
      }),
    )
  },

  /** The live region's lines. */
  async spoken() {
    return (await this.textContent("#spoken")).trim().split("\n")
  },

  /** The selected item of a menu, without its hint. */
  async selected() {
    return (await this.spoken()).at(-1).split(". ")[0]
  },

  async keys(...keys) {
    for (const key of keys) {
      await this.keyboard.press(key)
      await this.wait(200)
    }
  },

  /** Goes down each menu in turn to the item whose words start so, and presses A. */
  async choose(...labels) {
    for (const label of labels) {
      for (let step = 0; !(await this.spoken()).at(-1).startsWith(label); step++) {
        expect(step, `steps to "${label}" in ${await this.spoken()}`).toBeLessThan(20)
        await this.keys("ArrowDown")
      }
      await this.keys("Enter")
    }
  },

  /** From the title, past the castle's welcome. A user's castle comes first. */
  async enterOwnCastle() {
    await this.keys("Enter")
    await this.choose("Castle")
    await this.keys("Enter", "Enter")
  },

  /** Clicks a button, and returns the file that it gives. */
  async downloadBy(selector) {
    await this.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        window.offered = { name: this.download, blob: window.lastBlob }
      }
      URL.createObjectURL = (blob) => ((window.lastBlob = blob), "blob:")
      window.offered = undefined
    })
    await this.click(selector)
    await expect.poll(() => this.evaluate("Boolean(window.offered)")).toBe(true)
    const [name, bytes] = await this.evaluate(async () => [
      window.offered.name,
      [...new Uint8Array(await window.offered.blob.arrayBuffer())],
    ])
    return { name, content: Buffer.from(bytes) }
  },
}

export const servePage = (...flags) =>
  startProgram(process.execPath, [BIN, "play", "--no-open", "--port", "0", ...flags], PAGE_URL)
