import { Button } from "../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { Program } from "../../tools/compiler/compile"
import { InputError } from "../../tools/input-error"
import { type Picture, pictureOf } from "../picture"
import { vmLoaderOnNode } from "../vm/load-vm"
import { VmHost } from "../vm/vm-host"
import { SaveKeeper } from "../vm/save-keeper"
import { savesFile } from "./saves-file"
import { drawChanges, TEXT_ROWS } from "./half-blocks"
import { meaningsOf } from "./terminal-keys"

// The other screen, no cursor, and reports of focus; then all that undone.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?1004h"
const LEAVE = "\x1b[0m\x1b[?1004l\x1b[?25h\x1b[?1049l"
const CLEAR = "\x1b[0m\x1b[2J\x1b[H"
const HELP = "Arrows or WASD steer    Z/Enter: A    X/Esc/Space: B    Q quits"
const FRAME_MS = 10
const MAX_FRAME_MS = 50
/** Long enough for a save that has begun to finish. */
const WIND_DOWN_MS = 400
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const

const { stdin, stdout } = process

export function checkTerminal(): void {
  if (!stdin.isTTY || !stdout.isTTY)
    throw new InputError("--terminal needs a terminal, not a pipe or a file")
  const problem = sizeProblem()
  if (problem) throw new InputError(problem)
}

export async function playInTerminal(program: Program): Promise<void> {
  let warning = ""
  let shown: Picture | undefined
  let isDirty = true
  const redrawAll = (): void => {
    shown = undefined
    isDirty = true
  }
  const keeper = new SaveKeeper(savesFile(), (text) => {
    warning = text
    redrawAll()
  })
  const host = await VmHost.start(vmLoaderOnNode(), program, {
    saved: keeper.load(),
    onSave: (settings) => keeper.save(settings),
    onFrame: () => (isDirty = true),
  })
  const draw = (): void => {
    if (!isDirty || !host.frame) return
    isDirty = false
    const problem = sizeProblem()
    if (problem) return void stdout.write(CLEAR + problem)
    const footer = (warning || HELP).slice(0, SCREEN_WIDTH_PX - 1)
    if (!shown)
      stdout.write(CLEAR + (stdout.rows > TEXT_ROWS ? `\x1b[${TEXT_ROWS + 1};1H${footer}` : ""))
    const picture = pictureOf(host.frame)
    stdout.write(drawChanges(shown, picture, stdout.getColorDepth() > 8))
    shown = picture
  }

  let isPlaying = true
  const quit = (): void => void (isPlaying = false)
  await withTerminal(async () => {
    for (const signal of SIGNALS) process.on(signal, quit)
    stdin.on("data", (input: string) =>
      meaningsOf(input).forEach((meaning) => (meaning === "quit" ? quit() : host.tap(meaning))),
    )
    stdout.on("resize", () => {
      if (sizeProblem()) host.tap(Button.Pause)
      redrawAll()
    })
    for (let lastMs = performance.now(); isPlaying && !host.crash;) {
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS))
      const nowMs = performance.now()
      host.advance(Math.min(nowMs - lastMs, MAX_FRAME_MS))
      lastMs = nowMs
      draw()
    }
    host.tap(Button.Pause)
    host.advance(WIND_DOWN_MS)
  })
  if (warning) process.stderr.write(`${warning}\n`)
  if (host.crash) throw new Error(`the game crashed: ${host.crash}`)
}

function sizeProblem(): string | undefined {
  if (stdout.columns >= SCREEN_WIDTH_PX && stdout.rows >= TEXT_ROWS) return undefined
  return `the window is too small: it is ${stdout.columns}x${stdout.rows}, and the game needs ${SCREEN_WIDTH_PX}x${TEXT_ROWS}`
}

/** Takes over the terminal for as long as `play` runs, and restores it however that ends. */
async function withTerminal(play: () => Promise<void>): Promise<void> {
  const restore = (): void => {
    stdout.write(LEAVE)
    stdin.setRawMode(false).pause()
  }
  // A terminal that has hung up fails every write, and there is nothing left to restore.
  for (const stream of [stdin, stdout]) stream.on("error", () => {})
  process.once("exit", restore)
  stdin.setRawMode(true).setEncoding("utf8")
  stdout.write(ENTER)
  try {
    await play()
  } finally {
    process.off("exit", restore)
    restore()
  }
}
