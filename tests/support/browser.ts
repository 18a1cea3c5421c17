import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { chromium } from "playwright-core"

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
)

export const CHROMIUM = process.env.OUROBOROS_CHROMIUM ?? onPath.find((path) => existsSync(path))

export const launchBrowser = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] })

/** Opens the simulator on a clock that moves only with `wait`. */
export async function openPage(browser, url, contextOptions = {}) {
  const page = await (await browser.newContext(contextOptions)).newPage()
  page.requests = []
  page.on(
    "request",
    (request) => request.url().startsWith("data:") || page.requests.push(request.url()),
  )
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(10_000)
  page.wait = (ms) => page.clock.runFor(ms)
  page.pixels = () =>
    page.evaluate(() => {
      const { data } = document.getElementById("screen").getContext("2d").getImageData(0, 0, 80, 64)
      return Array.from(
        { length: 80 * 64 },
        (_, index) => (data[4 * index] << 16) | (data[4 * index + 1] << 8) | data[4 * index + 2],
      )
    })
  page.untilDrawn = async () => {
    while (!(await page.pixels()).some(Boolean)) await page.wait(100)
    await page.wait(600)
  }
  page.keys = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key)
      await page.wait(100)
    }
  }
  await page.goto(url)
  await page.untilDrawn()
  return page
}
