// Part of page.test.ts, whose browser and pages it shares: what is round the console.
import { expect, it } from "vitest"
import { PHONE } from "../support/browser"
import { linkTo, untilTrial, untilView } from "../support/editor"
import { fixture, fixturePath } from "../support/fixtures"
import { OPEN } from "../support/mazes"

const SETTINGS_KEY = "ouroboros-page:/"
// prettier-ignore
const SIZES = [[667, 375], [568, 320], [375, 667], [320, 568], [844, 390], [1280, 720]]

/** A browser under test has no speaker, so this stands in for one. */
function countTones() {
  window.tones = 0
  Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" })
  const { start } = AudioScheduledSourceNode.prototype
  OscillatorNode.prototype.start = function () {
    window.tones++
    start.call(this)
  }
}

export function describeHome({ open, isChromium }, pages) {
  it("says what it is, has an icon, and keeps developers' tools out of the way", async () => {
    const page = await open(pages.exported)
    expect(await page.innerText("#top")).toMatch(/Snake for RP2040 handhelds/)
    expect(await page.getAttribute("meta[name=description]", "content")).toContain("Snake")
    const iconWidth = await page.$eval("link[rel=icon]", async ({ href }) => {
      const image = Object.assign(new Image(), { src: href })
      return image.decode().then(() => image.width)
    })
    expect([iconWidth > 0, await page.isVisible("#show-redraws")]).toEqual([true, false])
    await page.click("#to-tools")
    expect(await page.outOfReach("#load-saves, #save-replay")).toEqual([])
  })

  it("in every view and window, keeps what matters in reach and every target at 44 px", async () => {
    const page = await open(pages.exported, { ...PHONE, isMobile: isChromium })
    const check = async (view, essentials) => {
      await untilView(page, view)
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height })
        await page.evaluate("dispatchEvent(new Event('resize')); scrollTo(0, 0)")
        const faults = [...(await page.outOfReach(essentials)), ...(await page.smallTargets())]
        expect(faults, `${view} at ${width}x${height}`).toEqual([])
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(
          width,
        )
      }
    }
    await check("game", "#handheld, #switches")
    await page.setInputFiles("#open-replay + input", fixturePath("duel.replay.json"))
    await check("replay", "#handheld, #close-replay")
    const link = linkTo(`name: ${"Long ".repeat(40)}\n${OPEN}`)
    await page.evaluate((hash) => (location.hash = hash), link)
    await check("maze", "#link-name, #link-picture, #play-link")
    await page.click("#play-link")
    await untilTrial(page)
    await check("trial", "#handheld, #leave-trial")
    await page.evaluate("location.hash = 'editor'")
    await check("editor", "#maze, #pens, #play-maze")
  })

  it("mutes, and stays so after a reload", async () => {
    const page = await open(pages.served, { before: countTones })
    await page.click("#mute")
    await (await page.restart()).keys("Enter", "s")
    expect([
      await page.evaluate("tones"),
      await page.getAttribute("#mute", "aria-pressed"),
    ]).toEqual([0, "true"])
    await page.click("#mute")
    await page.keys("s")
    expect(await page.evaluate("tones")).toBeGreaterThan(0)
  })

  it("goes full screen with only the console, and Enter is still the game's", async () => {
    const page = await open(pages.served)
    const widthPx = async () => (await page.locator("#screen").boundingBox()).width
    const usualPx = await widthPx()
    await page.click("#full-screen")
    await page.waitForSelector("#full-screen[aria-pressed=true]")
    await page.keys("Enter")
    expect([await page.isVisible("#about"), await page.selected()]).toEqual([false, "Classic"])
    expect(await widthPx()).toBeGreaterThan(usualPx)
    await page.click("#full-screen")
    await page.waitForSelector("#about")
  })

  it("takes new keys, swaps one that is in use, and names them in the help", async () => {
    const page = await open(pages.served)
    await page.click("#open-keys")
    for (const [slot, key] of [
      ["down", "k"],
      ["a", "Space"],
      ["up", "Escape"],
    ]) {
      await page.click(`#key-${slot}`)
      await page.keys(key)
    }
    expect(await page.spoken()).toEqual(["Ouroboros", "Press A"])
    expect(await page.locator("#key-up, #key-a, #key-b2").allTextContents()).toEqual([
      "W",
      "Space",
      "Z",
    ])
    await page.click("#close-keys")
    await page.keys("Space", "s", "k")
    expect(await page.selected()).toBe("Arcade")
    await page.restart()
    expect(await page.innerText("#keys .one")).toContain("WAKD")
    await page.click("#open-keys")
    await page.click("#usual-keys")
    expect(await page.innerText("#keys .one")).toContain("WASD")
  })

  it("opens stored settings, and sets damaged ones aside", async () => {
    const text = fixture("page-settings-v1.json").toString()
    const page = await open(pages.served)
    const restartWith = async (value) => {
      await page.evaluate((all) => void Object.assign(localStorage, all), { [SETTINGS_KEY]: value })
      await (await page.restart()).keys("Enter", "k")
      return [await page.selected(), await page.getAttribute("#mute", "aria-pressed")]
    }
    expect(await restartWith(text)).toEqual(["Arcade", "true"])
    expect(await restartWith(text.slice(0, 50))).toEqual(["Classic", "false"])
    expect(await page.textContent("#notices")).toContain("cut short")
    expect((await page.stored())[`${SETTINGS_KEY}:damaged-1`]).toBe(text.slice(0, 50))
  })
}
