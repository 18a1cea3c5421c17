import { type Command, InvalidArgumentError } from "commander"
import { readBootrom } from "../../sim/emulator/bootrom"
import { EmulatedBoard } from "../../sim/emulator/emulated-board"
import { flashWith } from "../../sim/emulator/flash-image"
import { PICO_TIMING, type Timing } from "../../sim/emulator/timing"
import { BUTTON_NAMES, type ButtonName } from "../../sim/panel/wiring"
import { wiringOf } from "../../sim/panel/wiring-of-board"
import { encodePng } from "../../sim/png"
import { writeWhole } from "../../tools/files"
import { readUf2 } from "../../tools/image/firmware"
import { InputError } from "../../tools/input-error"
import { choose, withExamples } from "../arguments"
import { boardOption, chooseBoard } from "../board-choice"
import { print, Progress } from "../output"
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
}

const USUAL_HOLD_MS = 60
const USUAL_RUN_MS = 3500
const RUN_ON_MS = 1000
const SLICE_MS = 100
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
    .option("--flash <file>", "keep the flash in this file between runs")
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
  )
}

function emulate(file: string, options: EmulateOptions): void {
  const { press: presses = [], shot: shots = [] } = options
  const target = chooseBoard(options.board)
  protectInputs(
    { "the image": file, "--bootrom": options.bootrom, "--board": target.path },
    { "--png": options.png, "--flash": options.flash, "--shot": shots.map((shot) => shot.file) },
  )
  const image = readUf2(file)
  const board = new EmulatedBoard(
    wiringOf(target),
    readBootrom(options.bootrom),
    flashWith(image, options.flash),
    options,
  )
  board.onLog = (line) => print(`[${(board.nowMs() / 1000).toFixed(2)}] ${line}`)
  const lastEventMs = Math.max(0, ...[...presses, ...shots].map(({ atMs }) => atMs))
  const endMs =
    options.seconds === undefined
      ? Math.max(USUAL_RUN_MS, lastEventMs + RUN_ON_MS)
      : 1000 * options.seconds
  if (lastEventMs > endMs)
    throw new InputError(`a press or shot at ${lastEventMs} ms comes after the end of the run`)
  for (const { button, atMs, holdMs } of presses) {
    if (!board.controls.has(button))
      throw new InputError(`the ${target.name} has no button "${button}"`)
    board.press(button, atMs, holdMs)
  }
  if (options.battery !== undefined) {
    if (!board.wiring.battery) throw new InputError(`the ${target.name} cannot measure its battery`)
    board.controls.setBatteryVolts(options.battery)
  }

  const progress = new Progress("Emulating")
  const runUntil = (ms: number): void => {
    while (Math.round(board.nowMs()) < ms) {
      board.runFor(Math.min(SLICE_MS, ms - board.nowMs()))
      progress.update(board.nowMs() / endMs)
    }
  }
  const savePanel = (path: string): void =>
    writeWhole(path, encodePng(board.panel.glass(), PNG_SCALE))
  try {
    for (const shot of shots.toSorted((a, b) => a.atMs - b.atMs)) {
      runUntil(shot.atMs)
      savePanel(shot.file)
    }
    runUntil(Math.max(1, Math.round(endMs)))
  } finally {
    progress.finishIfShown()
    if (options.flash !== undefined) writeWhole(options.flash, board.flash())
    if (options.png !== undefined) savePanel(options.png)
  }
  const awakePercent = ((100 * board.awakeMs) / board.nowMs()).toFixed(1)
  print(
    `Emulated ${endMs / 1000} s with no fault: awake ${awakePercent}%, ${board.buzzerEdges} buzzer edges.`,
  )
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
