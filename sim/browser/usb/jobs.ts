// The site's jobs over USB. This is a script of its own, as jacdac-ts is larger than all the rest.
import { type Label, labelOf, withLabel } from "../../../tools/bytecode/label"
import { buffersOf, withBuffer } from "../../../tools/bytecode/buffers"
import { ownMazesIn } from "../../../tools/bytecode/own-levels"
import { type Backup, CabledConsole, type Computer } from "../../../tools/cable/cabled-console"
import { lossesBetween } from "../../../tools/cable/losses"
import { CableError, type Port } from "../../../tools/cable/port"
import { MAX_PROGRAM_BYTES } from "../../../tools/image/store"
import { type LabelledMaze, withMaze } from "../../../tools/maze/pack-mazes"
import { orElse } from "../../../tools/or-else"
import { bytesOfBase64 } from "../../../tools/saves/bytes"
import type { Settings } from "../../../tools/saves/store-index"
import type { SiteProgram, UsbData } from "../../publish/usb-scripts"
import { readStored, store } from "../page-storage"
import { loadScript, programScriptOf } from "./site-scripts"
import { permittedPorts } from "./web-serial"

/** Filled in as the site is written. */
declare const SITE: UsbData

const NOTE_KEY = "ouroboros-unfinished:"

const BROWSER: Computer = {
  ports: permittedPorts,
  readNote: (id) => orElse(() => readStored(NOTE_KEY + id), undefined),
  writeNote: (id, text) =>
    orElse(
      () => (text ? store(NOTE_KEY + id, text) : localStorage.removeItem(NOTE_KEY + id)),
      undefined,
    ),
}

export interface UpdateChoices {
  /** Needed only if the console does not say. */
  boardId?: string
  maze?: LabelledMaze
  onProgress(fraction: number): void
}

/** Returns what to tell the user. */
export function update(port: Port, { boardId, maze, onProgress }: UpdateChoices): Promise<string> {
  return withConsole(port, async (found) => {
    const id = boardIdFor(found, boardId)
    const program = await loadScript<SiteProgram>(programScriptOf(id))
    const plain = bytesOfBase64(program.bytecode)
    const bytecode = maze ? withOwnMaze(plain, program.mazesBuffer!, maze) : plain
    const losses = lossesOn(found, labelOf(plain)!, labelOf(bytecode)!)
    if (losses.length > 0 && !confirm([...losses, "Go on?"].join("\n")))
      return "The console is as it was."
    onProgress(0)
    await found.update(bytecode, onProgress)
    return maze
      ? `"${maze.name}" is on the ${SITE.boardNames[id]}, as the last level of Maze.`
      : `Updated the game on the ${SITE.boardNames[id]}, and kept its saves.`
  })
}

export function backUp(port: Port): Promise<Backup> {
  return withConsole(port, (found) => found.backUp(SITE.builtInKeys))
}

export function restore(
  port: Port,
  wanted: Settings,
  setAside: (old: Settings) => void,
): Promise<void> {
  return withConsole(port, (found) => found.restore(wanted, SITE.builtInKeys, setAside))
}

async function withConsole<Result>(
  port: Port,
  job: (found: CabledConsole) => Promise<Result>,
): Promise<Result> {
  const found = await CabledConsole.connect(port, BROWSER)
  try {
    return await job(found)
  } catch (error) {
    if (!(error instanceof CableError)) throw error
    throw new CableError(`${error.message}. No save is lost: connect it, and do this again.`)
  } finally {
    await found.close()
  }
}

function boardIdFor({ label, isOuroboros }: CabledConsole, chosen: string | undefined): string {
  if (!label && chosen) return chosen
  if (!label) {
    const why = isOuroboros ? "has an earlier release" : "is not running Ouroboros"
    throw new Error(
      `This console ${why}, and does not say which it is. On the page of consoles, choose it in the list and press Update over USB`,
    )
  }
  if (!label.isShipped || !Object.hasOwn(SITE.boardNames, label.board))
    throw new Error(`This site has no program for the board "${label.board}". Use ouroboros flash`)
  if (chosen && chosen !== label.board) {
    const [has, wanted] = [label.board, chosen].map((id) => SITE.boardNames[id])
    throw new Error(`This console's program was built for the ${has}, not the ${wanted}`)
  }
  return label.board
}

function withOwnMaze(plain: Uint8Array, buffer: number, maze: LabelledMaze): Uint8Array {
  const mazes = withMaze(buffersOf(plain)[buffer], maze)
  const label = { ...labelOf(plain)!, mazes: ownMazesIn(mazes) }
  const bytecode = withLabel(withBuffer(plain, buffer, mazes), label)
  if (bytecode.length <= MAX_PROGRAM_BYTES) return bytecode
  throw new Error("This site's own levels leave no room on a console for another maze")
}

/** Levels that came from this site are in every program that it sends. */
function lossesOn(found: CabledConsole, site: Label, next: Label): string[] {
  const { isOuroboros, programName, label } = found
  if (!isOuroboros) return programName ? [`This replaces the program "${programName}".`] : []
  const kinds = lossesBetween(label, site).map(({ kind }) => kind)
  return lossesBetween(label, next)
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ sentence }) => sentence)
}
