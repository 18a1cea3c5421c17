// A panel's start-up commands. They are data, so a controller or a missing pin costs no code.
import { CONTROLLERS } from "./controllers"
import { Madctl } from "./panel-plan"
import type { Board } from "./read-board"

const SOFT_RESET_MS = 121

/** In the format of hal/devicescript/panel-setup.ts. */
export function colorSetupOf({ panel, spi, plan }: Board): number[] {
  const { wakeMs = 0, tuning } = CONTROLLERS[panel.controller]
  const step = ([command, ...rest]: number[], waitMs = 0): number[] => [
    command,
    waitMs,
    rest.length,
    ...rest,
  ]
  const [softReset, wake, sixteenBits, normalMode] = [[0x01], [0x11], [0x3a, 0x55], [0x13]]
  const inversion = [plan.invert ? 0x21 : 0x20]
  return [
    ...(spi?.reset === undefined ? step(softReset, SOFT_RESET_MS) : []),
    ...step(wake, wakeMs + 1),
    ...[sixteenBits, inversion, normalMode, ...(panel.tuning ?? tuning).map(bytesOf)].flatMap(
      (command) => step(command),
    ),
  ]
}

/** One run of commands. With no reset pin, any register may be as another program left it. */
export function oledSetupOf({ panel, plan }: Board): number[] {
  const commands = [
    "ae", // Display off.
    "a8 3f d3 00 40 da 12", // All 64 rows, from the top, wired alternately.
    "a4", // Show the memory.
    plan.invert ? "a7" : "a6",
    // Modules are built upside down, so rotation 0 mirrors both ways.
    plan.madctl & Madctl.MirrorColumns ? "a0" : "a1",
    plan.madctl & Madctl.MirrorRows ? "c0" : "c8",
    ...CONTROLLERS[panel.controller].tuning,
    ...(panel.tuning ?? []),
  ]
  return commands.flatMap(bytesOf)
}

function bytesOf(hex: string): number[] {
  return [...Buffer.from(hex.replaceAll(" ", ""), "hex")]
}
