import { setTimeout as sleep } from "node:timers/promises"
import { InputError } from "../../tools/input-error"
import type { Settings } from "../../tools/saves/store-index"
import { DesktopConsole } from "../vm/desktop-console"
import { vmLoaderOnNode } from "../vm/load-vm"
import { SharedSaves, type SavesNotice } from "../vm/shared-saves"
import type { VmProgram } from "../vm/vm-host"
import { HeldButtons } from "./held-buttons"
import { KeptLog } from "./kept-log"
import { KeyReader } from "./key-reader"
import { savesFile } from "./saves-file"
import { type Meaning, TerminalKeys } from "./terminal-keys"
import { plain, sizeProblem, TerminalScreen } from "./terminal-screen"

const FRAME_MS = 10
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const
const STANDING_BY = "Another terminal has saved. Press a key to play here, with its saves."

const { env, stdin, stdout } = process

export function checkTerminal(): void {
  if (!stdin.isTTY || !stdout.isTTY)
    throw new InputError("--terminal needs a terminal, not a pipe or a file")
  const problem = sizeProblem()
  if (problem) throw new InputError(problem)
}

/** `restored` takes the place of the saves so far. */
export async function playInTerminal(program: VmProgram, restored?: Settings): Promise<void> {
  const notices = new Notices()
  const saves = new SharedSaves(savesFile(), (notice) => notices.add(notice))
  if (restored) saves.replace(restored)
  const log = new KeptLog()
  const outputs = { onLog: (line: string): void => log.add(line) }
  const game = await DesktopConsole.start({ load: vmLoaderOnNode(), program, saves, outputs })
  await new TerminalSession(game, notices).play()
  for (const line of log.lines()) stdout.write(`${plain(line)}\n`)
  for (const message of notices.all.values()) process.stderr.write(`${plain(message)}\n`)
  if (game.host.crash) throw new Error(`the game crashed: ${game.host.crash}`)
}

/** Each kind of notice covers the game once, until a key is pressed, and is printed on leaving. */
class Notices {
  readonly all = new Map<string, string>()
  unread: string[] = []

  add({ kind, message }: SavesNotice): void {
    if (!this.all.has(kind)) this.unread.push(message)
    this.all.set(kind, message)
  }
}

class TerminalSession {
  private readonly screen: TerminalScreen = new TerminalScreen()
  private readonly keys: TerminalKeys = new TerminalKeys(env.LC_ALL || env.LANG || "")
  private readonly held = new HeldButtons()
  private readonly reader: KeyReader = new KeyReader((key) =>
    this.keys.repeatsWhenHeld(key, this.game.host.status),
  )
  private isPlaying = true
  private isCovered = false

  constructor(
    private readonly game: DesktopConsole,
    private readonly notices: Notices,
  ) {}

  /** However this ends, the game is kept and the terminal is restored. */
  async play(): Promise<void> {
    const leave = (): void => this.screen.leave()
    this.listen()
    process.once("exit", leave)
    this.screen.enter()
    try {
      while (this.isPlaying && !this.game.host.crash) {
        this.onInput("")
        this.runFrame()
        await sleep(FRAME_MS)
      }
    } finally {
      this.game.suspend()
      process.off("exit", leave)
      leave()
      stdin.pause()
    }
  }

  private listen(): void {
    const quit = (): void => void (this.isPlaying = false)
    for (const signal of ENDING_SIGNALS) process.on(signal, quit)
    // A terminal that has hung up ends its input, and fails every write.
    for (const stream of [stdin, stdout]) stream.on("error", quit)
    stdin.on("end", quit)
    stdin.setEncoding("utf8").on("data", (input: string) => this.onInput(input))
    stdout.on("resize", () => this.screen.forget())
    if (process.platform === "win32") return
    process.on("SIGTSTP", this.stop)
    process.on("SIGCONT", () => this.isPlaying && this.screen.enter())
  }

  private runFrame(): void {
    const { game, notices } = this
    const problem = sizeProblem()
    const cover = problem
      ? [problem]
      : game.isStandingBy
        ? [STANDING_BY]
        : notices.unread.length > 0 && [...notices.unread, "Press a key to play on."]
    if (cover && !this.isCovered) game.suspend()
    this.isCovered = Boolean(cover)
    if (cover) return this.screen.showMessage(cover)
    game.host.setControls({ hasKeyboard: true, hasSecondPlayer: true })
    this.held.releaseIfDue()
    game.runUntil(performance.now())
    const { frame, status } = game.host
    const words = notices.all.get("failed") ?? status.spoken.replaceAll("\n", " | ")
    if (frame) this.screen.showFrame(frame, [this.keys.help(status), words])
  }

  private onInput(input: string): void {
    for (const key of this.reader.read(input, performance.now())) {
      const meaning = this.keys.meaningOf(key, this.game.host.status)
      if (meaning === "quit") this.isPlaying = false
      else if (meaning === "background") this.stop()
      else if (meaning === "focus lost") this.game.suspend()
      else this.press(meaning)
    }
  }

  private press(meaning: Meaning | undefined): void {
    const { game } = this
    game.standByIfBehind()
    if (game.isStandingBy) return void game.restart()
    if (meaning === "focus gained") return
    if (this.isCovered) this.notices.unread = []
    else if (typeof meaning !== "object") return
    else if ("text" in meaning) game.host.type(meaning.text)
    else this.held.press(game.host, meaning.button, meaning.owner)
  }

  /** In raw mode Ctrl+Z is only a key, so the whole job is stopped from here. */
  private readonly stop = (): void => {
    this.game.suspend()
    if (process.platform === "win32") return
    this.screen.leave()
    process.off("SIGTSTP", this.stop)
    process.kill(0, "SIGTSTP")
    process.on("SIGTSTP", this.stop)
    this.screen.enter()
  }
}
