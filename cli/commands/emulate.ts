import { type Command, InvalidArgumentError } from "commander"
import { readBootrom } from "../../sim/emulator/bootrom"
import { EmulatedBoard } from "../../sim/emulator/emulated-board"
import { flashWith } from "../../sim/emulator/flash-image"
import { PluggedBoard } from "../../sim/emulator/plugged-board"
import { PICO_TIMING, type Timing } from "../../sim/emulator/timing"
import { BUTTON_NAMES, type ButtonName } from "../../sim/panel/wiring"
import { wiringOf } from "../../sim/panel/wiring-of-board"
import { encodePng } from "../../sim/png"
import { writeWhole } from "../../tools/files"
import { readUf2 } from "../../tools/image/firmware"
import { InputError } from "../../tools/input-error"
import type { BoardTarget } from "../../tools/manifest"
import { choose, wholeNumber, withExamples } from "../arguments"
import { boardOption, chooseBoard } from "../board-choice"
import { BoardWatch } from "../board-watch"
import { runAlone, runOnCable } from "../emulator-runs"
import { print } from "../output"
import { protectInputs } from "../overwrites"

interface TimedPress {
  atMs: number
  button: ButtonName
  holdMs: number
}

interface Shot {
  atMs: number
  file: string
}

interface EmulateOptions extends Timing {
  board?: string
  bootrom: string
  seconds?: number
  press?: TimedPress[]
  shot?: Shot[]
  png?: string
  flash?: string
  battery?: number
  serialListen?: number
  profile?: boolean
  from?: number
}

const USUAL_HOLD_MS = 60
const USUAL_RUN_MS = 3500
const RUN_ON_MS = 1000
const PNG_SCALE = 2
const DECIMAL = /^\d*\.?\d+$/

export function addEmulate(program: Command): void {
  const command = program
    .command("emulate")
    .description(
      "boot a UF2 image on an emulated RP2040, wired as a console or as your board file says",
    )
    .argument("<file.uf2>", "an image from `ouroboros build`")
    .addOption(boardOption())
    .requiredOption(
      "--bootrom <file>",
      "the RP2040's boot ROM, as a raw 16 KB file or as Raspberry Pi's ELF",
    )
    .option(
      "--seconds <n>",
      "emulated time to run (default: until just after the last press or shot)",
      parseSeconds,
    )
    .option(
      "--press <list>",
      "presses as MS:BUTTON or MS:BUTTON:HOLD_MS, with commas between",
      parsePresses,
    )
    .option("--shot <ms:file>", "save the panel as a PNG at that time; may be repeated", parseShot)
    .option("--png <file>", "save the panel as a PNG at the end")
    .option("--profile", "list where the time went, by function and by source line")
    .option(
      "--from <ms>",
      "measure from that time (default: from the first picture)",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .option("--flash <file>", "keep the flash in this file between runs")
    .option(
      "--serial-listen <port>",
      "offer its USB serial port on this port of loopback, and run until stopped",
      wholeNumber(0, 65_535),
    )
    .option(
      "--battery <volts>",
      "the battery's voltage (default: full)",
      numberIn(DECIMAL, "a number", 0, 20),
    )
    .option(
      "--miss-cycles <n>",
      "what a miss in the flash cache costs, from 0 to 1000",
      numberIn(/^\d+$/, "a whole number", 0, 1000),
      PICO_TIMING.missCycles,
    )
    .option(
      "--clocks-per-byte <n>",
      "SPI clocks for a byte and the gap after it, from 8 to 16",
      numberIn(DECIMAL, "a number", 8, 16),
      PICO_TIMING.clocksPerByte,
    )
    .action(emulate)
  withExamples(
    command,
    "emulate game.uf2 --board sprig --bootrom b1.elf --press 2000:a,2400:a,2800:up --png end.png",
    "emulate game.uf2 --board sprig --bootrom b1.elf --press 2200:a --from 2200 --profile",
    "emulate game.uf2 --board sprig --bootrom b1.elf --serial-listen 7000",
  )
}

async function emulate(file: string, options: EmulateOptions): Promise<void> {
  const { press: presses = [], shot: shots = [], seconds, serialListen } = options
  const target = chooseBoard(options.board)
  protectInputs(
    { "the image": file, "--bootrom": options.bootrom, "--board": target.path },
    { "--png": options.png, "--flash": options.flash, "--shot": shots.map((shot) => shot.file) },
  )
  const image = readUf2(file)
  const watch = new BoardWatch(options.from ?? 0, Boolean(options.profile))
  const powerOn = boardMaker(target, readBootrom(options.bootrom), options, watch)
  const flash = flashWith(image, options.flash)
  const lastEventMs = Math.max(0, ...[...presses, ...shots].map(({ atMs }) => atMs))
  const usualEndMs =
    serialListen === undefined ? Math.max(USUAL_RUN_MS, lastEventMs + RUN_ON_MS) : Infinity
  const endMs = seconds === undefined ? usualEndMs : 1000 * seconds
  if (lastEventMs > endMs)
    throw new InputError(`a press or shot at ${lastEventMs} ms comes after the end of the run`)
  if (options.from !== undefined && options.from >= endMs)
    throw new InputError(`--from ${options.from} ms leaves nothing of the run to measure`)
  const run =
    serialListen === undefined
      ? runAlone(powerOn(flash, 0), endMs)
      : await runOnCable(new PluggedBoard(powerOn, flash), serialListen)

  const savePanel = (path: string): void =>
    writeWhole(path, encodePng(run.board().panel.glass(), PNG_SCALE))
  try {
    for (const shot of shots.toSorted((a, b) => a.atMs - b.atMs))
      if (await run.until(shot.atMs)) savePanel(shot.file)
    await run.until(Math.max(1, Math.round(endMs)))
  } finally {
    run.end()
    if (options.flash !== undefined) writeWhole(options.flash, run.board().flash())
    if (options.png !== undefined) savePanel(options.png)
  }
  print(run.summary())
  watch.report()
}

/** A chip that restarts itself is made anew, `startMs` into the run. */
function boardMaker(
  target: BoardTarget,
  bootrom: Buffer,
  options: EmulateOptions,
  watch: BoardWatch,
): (flash: Uint8Array, startMs: number) => EmulatedBoard {
  return (flash, startMs) => {
    const board = new EmulatedBoard(wiringOf(target), bootrom, flash, options)
    watch.attach(board, startMs)
    for (const { button, atMs, holdMs } of options.press ?? []) {
      if (!board.controls.has(button))
        throw new InputError(`the ${target.name} has no button "${button}"`)
      if (atMs >= startMs) board.press(button, atMs - startMs, holdMs)
    }
    if (options.battery !== undefined) {
      if (!board.wiring.battery)
        throw new InputError(`the ${target.name} cannot measure its battery`)
      board.controls.setBatteryVolts(options.battery)
    }
    return board
  }
}

function parseSeconds(text: string): number {
  if (DECIMAL.test(text) && Number(text) > 0) return Number(text)
  throw new InvalidArgumentError("It must be a number above 0.")
}

function numberIn(form: RegExp, kind: string, min: number, max: number): (text: string) => number {
  return (text) => {
    if (form.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`It must be ${kind} from ${min} to ${max}.`)
  }
}

function parsePresses(text: string, earlier: TimedPress[] = []): TimedPress[] {
  const presses = text.split(",").map((item): TimedPress => {
    const match = /^\s*(\d+):(\w+)(?::(\d+))?\s*$/.exec(item)
    if (!match)
      throw new InvalidArgumentError(`"${item}" is not a press such as 2000:a or 2000:up:500.`)
    const button = BUTTON_NAMES[choose("button", match[2], BUTTON_NAMES)]
    return { atMs: Number(match[1]), button, holdMs: Number(match[3] ?? USUAL_HOLD_MS) }
  })
  return [...earlier, ...presses]
}

function parseShot(text: string, earlier: Shot[] = []): Shot[] {
  const match = /^(\d+):(.+)$/.exec(text)
  if (!match) throw new InvalidArgumentError("It must be a time and a file, such as 2500:menu.png.")
  return [...earlier, { atMs: Number(match[1]), file: match[2] }]
}
