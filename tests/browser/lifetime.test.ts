// What needs a browser or a server of its own.
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import packageJson from "../../package.json"
import { PROJECT_ROOT } from "../../tools/folders"
import { BROWSERS } from "../support/browser"
import { ouroboros, PAGE_URL, startProgram } from "../support/command"
import { scratchFolder } from "../support/scratch"
import { serveFolder } from "../support/static-host"

const [chromium] = BROWSERS
const PATIENCE = { timeout: 120_000, interval: 100 }

async function launch(options) {
  const browser = await chromium.launch(options)
  onTestFinished(() => browser.close())
  return browser.newContext()
}

it.skipIf(!chromium.path)(
  "plays on after the back/forward cache, with the newest saves",
  async () => {
    const folder = scratchFolder()
    await ouroboros("export", "--out", join(folder, "index.html"))
    writeFileSync(join(folder, "away.html"), "<title>Away</title>")
    const url = await serveFolder(folder, "/")
    const context = await launch({ ignoreDefaultArgs: ["--disable-back-forward-cache"] })
    const page = await context.newPage()
    await page.goto(url)
    // Playwright loses track of a page that comes back from the cache, and the protocol does not.
    const session = await context.newCDPSession(page)
    const run = async (expression) =>
      (await session.send("Runtime.evaluate", { expression }).catch(() => {}))?.result.value
    const says = (pattern) =>
      expect.poll(() => run("spoken.textContent"), PATIENCE).toMatch(pattern)
    const press = (name) => run(`document.querySelector('[data-button="${name}"]').click()`)
    const leaveAndReturn = async (meanwhile) => {
      await run("location = 'away.html'")
      await expect.poll(() => run("document.title"), PATIENCE).toBe("Away")
      await run(`${meanwhile}; history.back()`)
      await expect.poll(() => run("window.isTheSamePage"), PATIENCE).toBe(true)
    }

    await says(/Ouroboros/)
    await run("window.isTheSamePage = true")
    await press("A")
    await says(/Classic/)
    await press("A")
    await says(/Steer/)
    await leaveAndReturn("")
    await says(/Paused\nResume/)
    await press("Down")
    await says(/Restart/)

    const saves = readFileSync(new URL("../fixtures/flash-v2.txt", import.meta.url), "utf8")
    await leaveAndReturn(`localStorage["ouroboros-flash:/"] = ${JSON.stringify(saves)}`)
    await says(/Ouroboros/)
    expect(await run("localStorage['ouroboros-flash:/']")).toBe(saves)
  },
)

it.skipIf(!chromium.path)(
  "under --watch, shows the rebuild, an error and the mended game",
  async () => {
    const copy = scratchFolder()
    for (const name of [...packageJson.files, "package.json", "LICENSE"])
      cpSync(join(PROJECT_ROOT, name), join(copy, name), { recursive: true })
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(copy, "node_modules"))
    const command = [join(copy, "bin/ouroboros.js"), "play", "--no-open", "--port", "0", "--watch"]
    const watcher = await startProgram(process.execPath, command, PAGE_URL)
    onTestFinished(watcher.stop)
    const page = await (await launch()).newPage()
    await Promise.all([page.waitForResponse(/builds/), page.goto(watcher.match[0])])
    const edit = (path, change) =>
      writeFileSync(join(copy, path), change(readFileSync(join(copy, path), "utf8")))
    const look = (script) =>
      expect.poll(() => page.evaluate(script).catch(() => "reloading"), PATIENCE)

    edit("src/main.ts", (text) => `oops()\n${text}`)
    await look("notices.textContent").toContain("Rebuilding")
    await look("fault.textContent").toMatch(
      /^The game does not compile[^]*src\/main\.ts:1:1: .*oops/,
    )
    edit("assets/palette.txt", (text) => text.replace("101829", "ff0000"))
    edit("src/main.ts", (text) => text.replace("oops()\n", ""))
    await look(
      "document.getElementById('screen').getContext('2d').getImageData(0, 0, 1, 1).data.join()",
    ).toBe("255,0,0,255")
    edit(`assets/mazes/${readdirSync(join(copy, "assets/mazes"))[0]}`, (text) => `${text}?`)
    await look("fault.textContent").toMatch(/^A file needs mending[^]*unknown character/)
  },
)
