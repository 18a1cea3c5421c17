import { spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { Button } from "../hal/buttons"
import { drawChanges } from "../sim/terminal/half-blocks"
import { meaningsOf } from "../sim/terminal/terminal-keys"
import { scratchFolder } from "./support/big-castle"
import { BIN, startProgram } from "./support/command"

it("redraws only the characters that changed", () => {
  const before = { rgb: new Uint32Array(80 * 64) }
  const after = { rgb: before.rgb.with(3 * 80 + 9, 0xff8000) }
  expect(drawChanges(undefined, before, true).split("▀")).toHaveLength(80 * 32 + 1)
  expect(drawChanges(before, before, true)).toBe("")
  expect(drawChanges(before, after, true)).toBe("\x1b[2;10H\x1b[38;2;0;0;0;48;2;255;128;0m▀\x1b[0m")
  expect(drawChanges(before, after, false)).toContain("48;5;208m")
})

it("reads keys that arrive together", () => {
  expect(meaningsOf("\x1b[AD\x1b[15~\r\x1b\x1b[O\x03")).toEqual([
    Button.Up,
    Button.Right,
    Button.A,
    Button.B,
    Button.Pause,
    "quit",
  ])
})

// util-linux's `script` supplies the terminal.
const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes(
  "util-linux",
)

const PATIENCE = { timeout: 60_000 }

function inTerminal(rows, ready, env = {}) {
  const shell =
    'stty rows "$ROWS" cols 80; "$NODE" "$BIN" play --terminal; echo "status $?"; stty -a; sleep 60'
  return startProgram("script", ["-qfc", shell, "/dev/null"], ready, {
    env: { ...process.env, ...env, SHELL: "/bin/sh", ROWS: rows, NODE: process.execPath, BIN },
  })
}

it.skipIf(!hasScript)("says so if the window is too small", async () => {
  const terminal = await inTerminal(24, /status \d/)
  terminal.stop()
  expect(terminal.output).toMatch(/too small: it is 80x24, and the game needs 80x32\s+status 2/)
})

it.skipIf(!hasScript)("plays, saves to the data folder, and restores the terminal", async () => {
  const data = scratchFolder()
  const terminal = await inTerminal(33, /▀/, { XDG_DATA_HOME: data })
  try {
    // Each frame ends with a reset, and the title moves only once the game is listening.
    await expect.poll(() => terminal.output.split("\x1b[0m").length, PATIENCE).toBeGreaterThan(4)
    // Through the menus, to raise the speed.
    for (const key of "zwwzd") {
      terminal.child.stdin.write(key)
      await new Promise((resolve) => setTimeout(resolve, 200))
    }
    await expect
      .poll(() => readFileSync(join(data, "ouroboros/saves.txt"), "utf8"), PATIENCE)
      .toMatch(/^ouroboros-flash 2/)
    terminal.child.stdin.write("\x03")
    await expect
      .poll(() => terminal.output.split("\x1b[?25h\x1b[?1049l")[1], PATIENCE)
      .toMatch(/status 0[^]* icanon[^]* echo /)
  } finally {
    terminal.stop()
  }
})
