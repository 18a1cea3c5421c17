// `flash`, for a console that is running.
import { builtInKeys } from "../../sim/saves/built-in-keys"
import { boardInLabel, labelOf } from "../../tools/bytecode/label"
import type { CabledConsole } from "../../tools/cable/cabled-console"
import { lossesBetween } from "../../tools/cable/losses"
import type { Program } from "../../tools/compiler/compile"
import { InputError, messageOf } from "../../tools/input-error"
import type { BoardTarget } from "../../tools/manifest"
import { orElse } from "../../tools/or-else"
import { chooseBoard } from "../board-choice"
import { buildForBoard, type ImageOptions } from "../image"
import { print, Progress, say, warn } from "../output"
import { watchSources } from "../watch-sources"
import { withConsole } from "./find-console"
import type { LogPrinter } from "./log-printer"
import { setAside } from "./set-aside"

const FLAGS = { mazes: "--mazes", castles: "--castle", games: "--game" }
const IF_CUT_SHORT = "Its saves are kept: connect it, and repeat the command."

/** `named` is the board that --board gave. `log` has been hearing this console. */
export function updateOverCable(
  found: CabledConsole,
  named: BoardTarget | undefined,
  options: ImageOptions & { watch?: boolean },
  log: LogPrinter,
): Promise<void> {
  return withConsole(found, IF_CUT_SHORT, async () => {
    const board = boardFor(found, named, options)
    const edits = options.watch ? await watchEdits(board, options) : undefined
    try {
      const program = buildForBoard(board, options)
      if (options.firmware !== undefined)
        say("The firmware stays as it is: only the bootloader's drive can replace it.")
      warnOfLosses(found, program)
      await deploy(found, board, program, options, edits && log)
      if (edits) await keepDeploying(found, board, options, edits, log)
    } finally {
      await edits?.close()
    }
  })
}

function boardFor(
  { label, portName, isOuroboros }: CabledConsole,
  named: BoardTarget | undefined,
  options: ImageOptions,
): BoardTarget {
  const refuse = (cause: string): InputError => new InputError(`${portName}: ${cause}`)
  if (named && label && boardInLabel(named.id) !== label.board) {
    throw refuse(
      `its program was built for ${label.board}, not ${named.id}; if that is wrong, start it in its bootloader and flash with --update`,
    )
  }
  if (named) return named
  if (label?.isShipped) return chooseBoard(label.board, options)
  if (label) throw refuse(`its program was built from ${label.board}.json; give that with --board`)
  const why = isOuroboros ? "its program is from an earlier release" : "it is not running Ouroboros"
  throw refuse(`${why}, so it does not say which board it is; give --board`)
}

function warnOfLosses(found: CabledConsole, { bytecode }: Program): void {
  if (found.isOuroboros) {
    for (const { kind, sentence } of lossesBetween(found.label, labelOf(bytecode)!))
      warn(`${sentence} Only those given with ${FLAGS[kind]} stay.`)
  } else if (found.programName) warn(`This replaces the program "${found.programName}".`)
}

/** An update writes once to the store's index, and a power cut just then can cost the store. */
async function copySavesAside(found: CabledConsole): Promise<void> {
  const settings = await found.read((await builtInKeys()).keys)
  if (settings.size > 0) orElse(() => setAside(settings), undefined)
}

async function deploy(
  found: CabledConsole,
  board: BoardTarget,
  { bytecode, lines }: Program,
  { testCard }: ImageOptions,
  log: LogPrinter | undefined,
): Promise<void> {
  const progress = new Progress(`Sending to ${found.portName}`)
  log?.hold()
  const onProgress = (fraction: number): void => {
    progress.update(fraction)
    // What has been logged so far is the old program's.
    log?.skip()
  }
  await found.update(bytecode, onProgress, () => copySavesAside(found))
  progress.finish()
  print(`Updated the ${testCard ? "test card" : "game"} on the ${board.name}, and kept its saves.`)
  log?.follow(lines)
}

interface Edits {
  /** Resolves once there has been an edit since the last `clear`. */
  next: Promise<"edit">
  clear(): void
  close(): Promise<void>
}

async function watchEdits(board: BoardTarget, options: ImageOptions): Promise<Edits> {
  let notify: (event: "edit") => void
  const expect = (): Promise<"edit"> => new Promise((resolve) => (notify = resolve))
  const edits = { next: expect(), clear: (): void => void (edits.next = expect()) }
  const watcher = await watchSources(options, () => notify("edit"), board.path)
  return Object.assign(edits, { close: () => watcher.close() })
}

async function keepDeploying(
  found: CabledConsole,
  first: BoardTarget,
  options: ImageOptions,
  edits: Edits,
  log: LogPrinter,
): Promise<never> {
  say("Watching for edits. Press Ctrl+C to stop.")
  for (;;) {
    if ((await Promise.race([found.gone, edits.next])) !== "edit") {
      say("The console has gone. Waiting for it to come back...")
      await found.reconnect()
      continue
    }
    edits.clear()
    let built: [BoardTarget, Program]
    try {
      const board = chooseBoard(options.board ?? first.id, options)
      built = [board, buildForBoard(board, options)]
    } catch (error) {
      say(messageOf(error))
      continue
    }
    await deploy(found, ...built, options, log)
  }
}
