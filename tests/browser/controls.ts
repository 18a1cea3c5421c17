// Part of page.test.ts, whose browser and pages it shares.
import { expect, it } from "vitest"
import { PHONE } from "../support/browser"

const [HEAD, BODY, APPLE] = [0xffffff, 0xffaa00, 0x00ff84]
const KEY_OF = { Up: "ArrowUp", Down: "s", Left: "a", Right: "ArrowRight", A: "Enter", B: "x" }

/** Classic's cells of one colour, by their top left pixel, which no shade covers. */
function cellsOf(pixels, color) {
  return Array.from({ length: 38 * 30 }, (_, cell) => [cell % 38, Math.floor(cell / 38)]).filter(
    ([x, y]) => pixels[(2 * y + 2) * 80 + 2 * x + 2] === color,
  )
}

/** Steers to the apple, eats it and hits a wall, looking only at the screen. */
async function playARound(page, press) {
  for (const button of "AA") await press(button).then(() => page.wait(200))
  let [head, heading, body] = [[19, 15], "Right", []]
  await press(heading)
  for (let step = 0; step < 1000 && body.length < 5; step++) {
    await page.wait(64)
    const pixels = await page.pixels()
    body = cellsOf(pixels, BODY)
    const isNext = ([x, y]) => Math.abs(x - head[0]) + Math.abs(y - head[1]) === 1
    const moved = cellsOf(pixels, HEAD).find(isNext)
    if (!moved) continue
    head = moved
    const [apple = [19, 15]] = cellsOf(pixels, APPLE)
    const isSideways = heading === "Left" || heading === "Right"
    const axis = isSideways ? 0 : 1
    if ((apple[axis] - head[axis]) * (heading === "Left" || heading === "Up" ? -1 : 1) > 0) continue
    const other = apple[1 - axis] - head[1 - axis] || 15 - head[1 - axis]
    heading = (isSideways ? ["Up", "Down"] : ["Left", "Right"])[Number(other > 0)]
    await press(heading)
  }
  expect(body).toHaveLength(5)
  await page.wait(8000)
  expect((await page.spoken()).join(" ")).toMatch(/Score [1-9]/)
}

function plugInPads() {
  window.pads = []
  navigator.getGamepads = () => [null, ...window.pads]
}

/** Holds these on the pads for a moment, and lets go. Each is `[rest, pressed]`. */
export async function pressPads(page, ...states) {
  for (const phase of [0, 1, 0]) {
    const pads = states.map((state, index) => ({ index, buttons: [], axes: [], ...state[phase] }))
    await page.evaluate((all) => (window.pads = all), pads)
    await page.wait(48)
  }
}

const padButton = (index) => [
  { mapping: "standard" },
  {
    mapping: "standard",
    buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === index })),
  },
]
const padAxes = (id, rest, axis, value) => [
  { id, mapping: "", axes: rest },
  { id, mapping: "", axes: rest.with(axis, value) },
]

async function toDuelForTwo(page) {
  await page.keys("Enter")
  await page.choose("Duel")
  await page.keys("ArrowDown", "ArrowLeft", "ArrowUp", "Enter")
  await page.runUntil(/steer/)
}

async function outcomeOfRound(page) {
  await page.runUntil(/Round to|drawn/)
  return (await page.spoken())[0]
}

export function describeControls({ open, isChromium }, pages) {
  it("plays a round by keys, and takes the initials as typed", async () => {
    const page = await open(pages.served)
    await playARound(page, (button) => page.keyboard.press(KEY_OF[button]))
    await page.choose("Sign")
    await page.keys("z", "x", "q", "Backspace", "w", "Enter")
    await page.wait(1000)
    await page.restart()
    await page.keys("Enter")
    await page.choose("Scores")
    expect((await page.spoken()).join(" ")).toContain("ZXW")
  })

  // Playwright cannot touch Firefox's screen, so there the mouse makes the pointer events.
  it(`plays a round from disk on a phone, by ${isChromium ? "touch" : "mouse"}`, async () => {
    const page = await open(pages.exported, { ...PHONE, isMobile: isChromium })
    await playARound(page, async (name) => {
      const { x, y } = await page.locator(`[data-button="${name}"]`).boundingBox()
      await (isChromium ? page.touchscreen.tap(x + 22, y + 22) : page.mouse.click(x + 22, y + 22))
    })
    expect(page.requests).toEqual([])
  })

  it("counts a bare click() on a button, and a real click once", async () => {
    const page = await open(pages.served)
    for (const name of ["A", "Down"]) {
      await page.$eval(`[data-button="${name}"]`, (button) => button.click())
      await page.wait(200)
    }
    await page.click('[data-button="Down"]')
    await page.wait(200)
    expect(await page.selected()).toBe("Orchard")
  })

  it("takes a castle's answer from the keyboard, with its accents", async () => {
    const page = await open(pages.exported)
    await page.enterOwnCastle()
    await page.keys("d", "Escape")
    // The key that walked up to the door is still down, and repeats.
    for (let count = 0; count < 2; count++) await page.keyboard.down("d").then(() => page.wait(200))
    await page.keyboard.up("d")
    await page.keyboard.type("Été xs")
    await page.keys("Backspace", "Enter")
    expect((await page.spoken()).join(" ")).toMatch(/Right!/)
  })

  it("types nothing for a second Enter at a door", async () => {
    const page = await open(pages.exported)
    await page.enterOwnCastle()
    await page.keys("d", "Escape", "d", "Enter", "Enter", "z")
    const [title, , typed] = await page.spoken()
    expect([title, typed]).toEqual(["Your answer", "z"])
  })

  it("steers by a standard pad, and by the hats and axes of others", async () => {
    const page = await open(pages.served, { before: plugInPads })
    await pressPads(page, padButton(0))
    await page.wait(200)
    const hat = [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]
    const withTriggers = [0, 0, -1, 0, 0, -1, 0, 0]
    for (const [pad, item] of [
      [padButton(13), "Arcade"],
      [padAxes("stick", [0, 0], 1, 0.9), "Orchard"],
      [padAxes("hat", hat, 9, -1), "Arcade"],
      [padAxes("hat", hat, 9, 1 / 7), "Orchard"],
      [padAxes("axes", withTriggers, 7, -1), "Arcade"],
      [padAxes("trigger last", [0, 0, -1, 0, 0, -1], 5, 1), "Arcade"],
    ]) {
      await pressPads(page, pad)
      expect(await page.selected(), JSON.stringify(pad[1])).toBe(item)
    }
  })

  it("in a Duel for two, splits keys and pads, and counts both presses of one instant", async () => {
    const page = await open(pages.served, { before: plugInPads })
    await toDuelForTwo(page)
    expect(await page.getAttribute("#keys", "data-shows")).toBe("two")
    // Each snake is equally near its own wall, so they draw only if both turn on the same move.
    const playRound = async (steer) => {
      await steer()
      await page.runUntil(/Round to|drawn/)
      const [outcome] = await page.spoken()
      await page.runUntil(/Rounds:/)
      return outcome
    }
    const { keyboard } = page
    expect([
      await playRound(() => keyboard.press("w").then(() => keyboard.press("ArrowDown"))),
      await playRound(() => pressPads(page, padButton(12), padButton(13))),
      await playRound(() => keyboard.press("w").then(() => keyboard.press("ArrowLeft"))),
      // Rolling from one arrow to its opposite is no pause, as it is on a console.
      await playRound(() => keyboard.press("d+ArrowDown+ArrowUp")),
    ]).toEqual(["A drawn round", "A drawn round", "Round to P2", "Round to P1"])
  })

  it("gives an arrow that is held while resuming to the second player", async () => {
    const page = await open(pages.served)
    await toDuelForTwo(page)
    await page.keys("d", "ArrowLeft", "Escape")
    await page.keyboard.down("ArrowDown")
    await page.keys("Escape")
    expect(await outcomeOfRound(page)).toBe("Round to P1")
  })

  it("pauses when a pad is unplugged, and the other keeps its player", async () => {
    const page = await open(pages.served, { before: plugInPads })
    await toDuelForTwo(page)
    await pressPads(page, padButton(15), padButton(14))
    await page.evaluate(() => window.pads.shift())
    await page.wait(200)
    expect((await page.spoken())[0]).toBe("Paused")
    await page.keys("Escape")
    await pressPads(
      page,
      padButton(13).map((state) => ({ ...state, index: 1 })),
    )
    expect(await outcomeOfRound(page)).toBe("Round to P1")
  })

  it.runIf(isChromium)(
    "offers a friend on a phone only once a second player has a pad",
    async () => {
      const page = await open(pages.exported, { ...PHONE, isMobile: true, before: plugInPads })
      const tap = async (...names) => {
        for (const name of names) {
          await page.$eval(`[data-button="${name}"]`, (button) => button.click())
          await page.wait(200)
        }
        return (await page.spoken()).at(-1)
      }
      expect(await tap("A", ...Array(5).fill("Down"), "A", "Down", "Left")).toBe("Against: Fang")
      await pressPads(page, ...Array(2).fill([{}, {}]))
      expect(await tap("B", "A", "Down", "Left")).toBe("Against: Friend")
    },
  )

  it("plays on where gamepads are forbidden", async () => {
    const before = () =>
      (navigator.getGamepads = () => {
        throw new DOMException("not in this frame", "SecurityError")
      })
    const page = await open(pages.served, { before })
    await page.keys("Enter")
    expect(await page.selected()).toBe("Classic")
  })

  it("tells a pad's player how to get sound, and then sends tones to Web Audio", async () => {
    const page = await open(pages.served, { before: plugInPads })
    // A browser under test has no speaker and no real policy, so this stands in for both.
    await page.evaluate(() => {
      let isAllowed = false
      window.tones = []
      addEventListener("keydown", () => (isAllowed = true), true)
      Object.defineProperty(AudioContext.prototype, "state", {
        get: () => (isAllowed ? "running" : "suspended"),
      })
      AudioContext.prototype.resume = () => new Promise((resolve) => isAllowed && resolve())
      const { start } = AudioScheduledSourceNode.prototype
      OscillatorNode.prototype.start = function () {
        window.tones.push(`${this.type} ${Math.round(this.frequency.value)}`)
        start.call(this)
      }
    })
    await pressPads(page, padButton(0))
    await page.wait(3000)
    expect(await page.textContent("#notices")).toContain("For sound, click the page")
    expect(await page.evaluate("tones")).toEqual([])
    await page.keys("s")
    expect(await page.textContent("#notices")).toBe("")
    expect(await page.evaluate("tones")).toEqual(["square 659"])
  })
}
