// Writes the program that starts a board. Only numbers from its file go in, and never its text.
import { Button, SECOND_PLAYER_SHIFT } from "../../hal/buttons"
import { hexLiteral } from "../assets/source-text"
import type { SourceOverrides } from "../compiler/compile"
import { colorSetupOf, oledSetupOf } from "./panel-setup"
import { INTERNAL_PINS, pinsOf, STATUS_LED } from "./pin-rules"
import type { Board } from "./read-board"

export const FITTINGS_PATH = "hal/devicescript/fittings.ts"

const PROGRAMS = {
  games: { run: "runGames", module: "../src/games" },
  testCard: { run: "runTestCard", module: "./test-card" },
}
const ADC_VOLTS = 3.3
const NO_PIN = -1

/** `entry` must be in boards/. */
export function sourcesOf(
  board: Board,
  entry: string,
  program: keyof typeof PROGRAMS = "games",
): SourceOverrides {
  return { [entry]: entryPointOf(board, PROGRAMS[program]), [FITTINGS_PATH]: fittingsOf(board) }
}

function fittingsOf({
  spi,
  i2c,
  plan,
  buttons,
  secondButtons,
  stick,
  dimsBacklight,
}: Board): string {
  const fittings = {
    HAS_CHIP_SELECT: spi?.cs !== undefined,
    PARKS_CLOCK: spi !== undefined && spi.cs === undefined,
    RAISES_CLOCK_FOR_RESET: plan.spiMode === 3,
    HAS_RESET: (spi ?? i2c)?.reset !== undefined,
    IS_ON_I2C: i2c !== undefined,
    LISTS_HELD_PINS: false,
    SWITCHES_BACKLIGHT: spi?.backlight !== undefined && !dimsBacklight,
    DIMS_BACKLIGHT: dimsBacklight,
    BACKLIGHT_IS_ACTIVE_LOW: spi?.backlightActiveLow ?? false,
    BUTTONS_ARE_ACTIVE_HIGH: buttons.activeHigh,
    HAS_DIRECTION_BUTTONS: buttons.up !== undefined,
    HAS_SECOND_BUTTONS: secondButtons !== undefined,
    HAS_STICK: stick !== undefined,
  }
  return Object.entries(fittings)
    .map(([name, value]) => `export const ${name}: ${typeof value} = ${value}\n`)
    .join("")
}

function entryPointOf(board: Board, { run, module }: { run: string; module: string }): string {
  const { stick, secondButtons: second, battery } = board
  const imports = [
    'import "../hal/devicescript/rp2040-heap"',
    'import { gpio } from "@devicescript/core"',
    'import { configureHardware, startBuzzer, startLightBulb } from "@devicescript/servers"',
  ]
  // Only what is called is imported, since a module's own start-up code is never dropped.
  const driver = (name: string, file: string): string => {
    imports.push(`import { ${name} } from "../hal/devicescript/${file}"`)
    return name
  }
  const openScreen = board.isOled
    ? driver("openOled", "oled-screen")
    : driver("openPanel", "spi-panel")
  const steps = [
    `configureHardware(${hardwareOf(board)} as object)`,
    stick && `${driver("openStick", "stick")}(${stickOf(stick)})`,
    `const handheld = await ${driver("openHandheld", "open-handheld")}(${argumentOf(board)}, ${openScreen})`,
    second &&
      `${driver("addSecondButtons", "gpio-buttons")}(handheld, ${secondButtonsOf(second, board.buttons)})`,
    battery && `handheld.battery = ${driver("openBattery", "battery")}(${batteryOf(battery)})`,
    `await ${run}(handheld)`,
  ]
  return [...imports, `import { ${run} } from "${module}"`, ...steps.filter(Boolean), ""].join("\n")
}

/** What the firmware sets up by itself, from data, before the program's first line. */
function hardwareOf(board: Board): string {
  const { i2c, clockHz, heldHigh, heldLow } = board
  const hidden = pinsOf(board).filter((pin) => INTERNAL_PINS.includes(pin))
  const byPin = (pins: number[], valueOf: (pin: number) => number): string | undefined =>
    pins.length
      ? objectOf(Object.fromEntries(pins.map((pin) => [`GP${pin}`, valueOf(pin)])))
      : undefined
  return objectOf({
    pins: byPin(hidden, (pin) => pin),
    sPin: byPin([...heldHigh, ...heldLow], (pin) => Number(heldHigh.includes(pin))),
    // This only lets the program have the pin. See `firmwareFor`, which stops the blinking.
    led: hidden.includes(STATUS_LED) ? objectOf({ pin: NO_PIN }) : undefined,
    i2c: i2c && objectOf({ pinSDA: i2c.sda, pinSCL: i2c.scl, kHz: clockHz / 1000 }),
  })
}

/** A `Board` or an `OledBoard`, of hal/devicescript/board.ts. */
function argumentOf(board: Board): string {
  const { spi, plan, buzzer } = board
  const { up, down, left, right, a, b } = board.buttons
  const pins = spi
    ? { sck: spi.sck, mosi: spi.mosi, cs: spi.cs, dc: spi.dc }
    : { sck: board.waitingPin, mosi: NO_PIN }
  return objectOf({
    ...(board.isOled ? { oled: oledOf(board) } : { panel: panelOf(board) }),
    bus: objectOf({ ...pins, hz: plan.hz }),
    buttons: objectOf({ up, down, left, right, a, b }),
    buzzer: buzzer === undefined ? undefined : `startBuzzer({ pin: gpio(${buzzer}) })`,
  })
}

function panelOf(board: Board): string {
  const { panel, spi, plan } = board
  const bulb = objectOf({
    pin: `gpio(${spi?.backlight})`,
    dimmable: "true",
    activeLow: spi?.backlightActiveLow ? "true" : undefined,
  })
  return objectOf({
    setup: hexLiteral(colorSetupOf(board)),
    reset: spi?.reset,
    ...(board.dimsBacklight
      ? { dimmer: `startLightBulb(${bulb})` }
      : { backlight: spi?.backlight }),
    widthPx: panel.width,
    heightPx: panel.height,
    madctl: plan.madctl,
    offsetX: plan.offset[0],
    offsetY: plan.offset[1],
    scale: plan.scale,
  })
}

function oledOf(board: Board): string {
  return objectOf({
    setup: hexLiteral(oledSetupOf(board)),
    reset: (board.spi ?? board.i2c)?.reset,
    address: board.i2c?.address,
    offsetX: board.plan.offset[0],
  })
}

/** Their pins, clockwise from Up, and a mask of those that are also A or B. */
function secondButtonsOf(
  { up, right, down, left }: NonNullable<Board["secondButtons"]>,
  { a, b }: Board["buttons"],
): string {
  const pins = [up, right, down, left]
  const bitsIfShared = (pin: number, button: Button): number =>
    pins.includes(pin)
      ? (1 << button) | (1 << (SECOND_PLAYER_SHIFT + Button.Up + pins.indexOf(pin)))
      : 0
  return [...pins, bitsIfShared(a, Button.A) | bitsIfShared(b, Button.B)].join(", ")
}

function stickOf({ x, y, invertX, invertY, deadZone }: NonNullable<Board["stick"]>): string {
  return objectOf({ x, y, xSign: invertX ? -1 : 1, ySign: invertY ? -1 : 1, deadZone })
}

function batteryOf({ pin, divider, lowVolts, fullVolts }: NonNullable<Board["battery"]>): string {
  return [pin, ...[lowVolts, fullVolts].map((volts) => volts / divider / ADC_VOLTS)].join(", ")
}

/** Strings are source text. */
function objectOf(members: Record<string, string | number | undefined>): string {
  const given = Object.entries(members).filter(([, value]) => value !== undefined)
  return `{ ${given.map(([key, value]) => `${key}: ${value}`).join(", ")} }`
}
