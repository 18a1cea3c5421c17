import { expect, it } from "vitest"
import { firmwareFor } from "../../../tools/boards/status-led"
import { BOARD_CONFIG_OFFSET } from "../../../tools/image/firmware"
import { bytesAt, parseUf2 } from "../../../tools/image/uf2"
import { boardWith } from "../../support/boards"
import { standInFirmware } from "../../support/command"

const entry = (key, value) => `${key.padEnd(16, "\0")}hh\0\0${String.fromCharCode(value, 0, 0, 0)}`
const tableWith = (pin, type) =>
  `DCFG${entry("led.type", type)}${entry("pins.GP2", 2)}${entry("led.pin", pin)}`

it("only a board that uses GPIO 25 has the LED taken out of its firmware's table", () => {
  const stock = parseUf2("stock", standInFirmware(tableWith(25, 100)))
  const flashFor = (changes) =>
    bytesAt(firmwareFor(boardWith(changes), stock), 0, BOARD_CONFIG_OFFSET + 4096)
  const differences = (flash, table) =>
    Buffer.compare(flash, bytesAt(parseUf2("expected", standInFirmware(table)), 0, flash.length))
  expect(differences(flashFor({ module: "bare", buzzer: 25 }), tableWith(255, 0))).toBe(0)
  expect(differences(flashFor({ module: "bare", buzzer: 24 }), tableWith(25, 100))).toBe(0)
})
