// The real command, in a real terminal of 80x24 with a shell. The last row says what is on screen.
import { execFileSync, spawnSync } from "node:child_process"
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it, onTestFinished } from "vitest"
import { formatSavedFlash, readSavedFlash } from "../../../tools/saves/saved-flash"
import { writeCastle } from "../../support/castles"
import { BIN } from "../../support/command"
import { fixturePath } from "../../support/fixtures"
import { addToGame, newGame } from "../../support/own-games"
import { scratchFolder } from "../../support/scratch"

const PATIENCE = { timeout: 90_000, interval: 50 }
const V2 = fixturePath("flash-v2.txt")

function openTerminal({ rows = 24, data = scratchFolder(), flags = [] } = {}) {
  const socket = join(scratchFolder(), "tmux")
  const env = { ...process.env, XDG_DATA_HOME: data, LC_ALL: "C.UTF-8", ENV: "" }
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", socket, "-f", "/dev/null", ...args], { env }).toString()
  const command = [process.execPath, BIN, "play", "--terminal", ...flags]
  const script = join(scratchFolder(), "play.sh")
  writeFileSync(script, `echo $$ > '${script}.pid'; exec '${command.join("' '")}'`)
  tmux("new", "-d", "-x", "80", "-y", `${rows}`, "bash --norc +o history")
  onTestFinished(() => spawnSync("tmux", ["-S", socket, "kill-server"]))
  tmux("send", `sh '${script}'`, "Enter")

  const text = () => tmux("capture-pane", "-p")
  const words = () => text().split("\n")[23]
  const savesPath = join(data, "ouroboros/saves.txt")
  const terminal = {
    tmux,
    send: (...keys) => tmux("send", ...keys),
    shows: (pattern) => expect.poll(text, PATIENCE).toMatch(pattern),
    says: (pattern) => expect.poll(words, PATIENCE).toMatch(pattern),
    kill: (signal) => process.kill(Number(readFileSync(`${script}.pid`)), signal),
    saved: () =>
      existsSync(savesPath) ? readSavedFlash(readFileSync(savesPath, "utf8")).settings : new Map(),
    async press(key) {
      const before = words()
      terminal.send(key)
      await expect.poll(words, PATIENCE).not.toBe(before)
    },
    async choose(...labels) {
      for (const label of labels) {
        while (!words().split(" | ").at(-1).startsWith(label)) await terminal.press("Down")
        await terminal.press("Enter")
      }
    },
    async toMenu() {
      await terminal.says(/Ouroboros/)
      await terminal.press("Enter")
    },
    async startAGame() {
      await terminal.toMenu()
      await terminal.choose("Classic")
      await terminal.press("d")
    },
  }
  return terminal
}

/** The fixture's options have wrapping edges, so that a snake lives however slow the test is. */
function dataWithNoWalls() {
  const options = readSavedFlash(readFileSync(V2, "utf8")).settings.get("options")
  return dataWith(formatSavedFlash(new Map([["options", options]])))
}

function dataWith(saves) {
  const data = scratchFolder()
  mkdirSync(join(data, "ouroboros"))
  writeFileSync(join(data, "ouroboros/saves.txt"), saves)
  return data
}

describe.skipIf(spawnSync("tmux", ["-V"]).error)("the terminal", () => {
  it("says so if the window is too small", async () => {
    await openTerminal({ rows: 21 }).shows(/too small: it is 80x21, and the game needs 80x22/)
  })

  it("survives Ctrl+Z, keeps the game on Ctrl+C, and is restored after both", async () => {
    const data = dataWithNoWalls()
    const terminal = openTerminal({ data })
    await terminal.startAGame()
    terminal.send("C-z")
    await terminal.shows(/Stopped/)
    expect(terminal.saved().has("inClassic")).toBe(true)
    terminal.send("fg", "Enter")
    await terminal.says(/Paused.*Resume/)
    await terminal.press("s")
    terminal.send("C-c")
    await terminal.shows(/Stopped/)
    terminal.send('echo "status $?"; stty -a', "Enter")
    await terminal.shows(/status 0[^]* icanon[^]* echo /)

    const next = openTerminal({ data })
    await next.toMenu()
    await next.says(/Continue/)
  })

  it.each([
    ["SIGTERM", (terminal) => terminal.kill("SIGTERM")],
    ["a closed window", (terminal) => terminal.tmux("kill-server")],
  ])("keeps the game on %s", async (_, end) => {
    const terminal = openTerminal({ data: dataWithNoWalls() })
    await terminal.startAGame()
    end(terminal)
    await expect.poll(() => terminal.saved().has("inClassic"), PATIENCE).toBe(true)
  })

  it("in a Duel for two, steers one snake by letters and the other by arrows", async () => {
    const terminal = openTerminal()
    await terminal.toMenu()
    await terminal.choose("Duel")
    for (const key of ["Down", "Left", "Up", "Enter"]) await terminal.press(key)
    await terminal.shows(/Player 1: WASD {3}Player 2: arrows/)
    // Each snake is equally near its own wall, so they draw only if both turn on the same move.
    terminal.send("-l", "w\x1b[B")
    await terminal.says(/A drawn round/)
  })

  it("prints what a game has logged, once the player leaves", async () => {
    const game = newGame()
    addToGame(game, 'console.log("dig", 7, "\\x1b[2J"); console.warn("deep"); console.error("oh")')
    const terminal = openTerminal({ flags: ["--game", game] })
    await terminal.toMenu()
    terminal.send("C-c")
    await terminal.shows(/^dig 7 +\[2J\ndeep\noh\n/m)
    expect(terminal.tmux("capture-pane", "-p")).not.toMatch(/start:|file v/)
  })

  it("tells of damaged saves, and keeps them", async () => {
    const damaged = readFileSync(V2, "utf8").replace("progress 01", "progress 11")
    const data = dataWith(damaged)
    const terminal = openTerminal({ data })
    await terminal.shows(/saves are damaged[^]*line\s+4[^]*Press a key/)
    terminal.send("Enter")
    await terminal.says(/Ouroboros/)
    expect(readFileSync(join(data, "ouroboros/saves.damaged-1.txt"), "utf8")).toBe(damaged)
  })

  it("starts from --saves, and takes a castle's answer as typed", async () => {
    const castle = writeCastle({ plan: "0 3 0 2", doors: "(0, 1), ('Season?', 'été x')" })
    const terminal = openTerminal({ flags: ["--saves", V2, "--castle", castle] })
    await terminal.toMenu()
    expect(terminal.saved().has("topArcade")).toBe(true)
    await terminal.choose("Castle", "New game", "Ouroboros test", "Find the way")
    await terminal.press("Right")
    await terminal.shows(/Type, then Enter/)
    terminal.send("-l", "Été xy\x7f\r")
    await terminal.says(/Right!/)
  })
})
