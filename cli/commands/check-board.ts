import { i2cBlockOf, spiBlockOf } from "../../tools/boards/pin-rules"
import { readBoard } from "../../tools/boards/read-board"
import { print, printJson, warn } from "../output"

/** `check` on a board file: says what was worked out, since any of it can be overridden. */
export function checkBoard(path: string, json: boolean = false): void {
  const { name, panel, spi, i2c, plan, ...board } = readBoard(path)
  const warnings = [...board.warnings, ...board.cautions.map((caution) => `${path}: ${caution}`)]
  const bus = spi ? "spi" : "i2c"
  const block = spi ? spiBlockOf(spi.sck) : i2cBlockOf(i2c!.sda)
  const { controller, width, height } = panel
  if (json) return printJson({ name, controller, width, height, bus, block, ...plan, warnings })
  warnings.forEach(warn)
  const madctl = `MADCTL 0x${plan.madctl.toString(16).padStart(2, "0")}, `
  print(
    `${name}: wiring that can work, for a ${width}x${height} ${controller} at scale ${plan.scale} ` +
      `(${board.isOled ? "" : madctl}offset [${plan.offset.join(", ")}]) ` +
      `on ${bus.toUpperCase()} ${block}${spi ? ` in mode ${plan.spiMode}` : ""} at ${Number((plan.hz / 1e6).toFixed(2))} MHz`,
  )
}
