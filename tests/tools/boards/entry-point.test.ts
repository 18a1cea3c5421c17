import { basename } from "node:path"
import { expect, it } from "vitest"
import { withTestCard } from "../../../tools/boards/board-target"
import { sourcesOf } from "../../../tools/boards/entry-point"
import { compile } from "../../../tools/compiler/compile"
import { boardWith, targetOfBoard } from "../../support/boards"

it("no text of a board's file reaches its entry point", () => {
  const text = '`${boom()}` */ "</script>'
  const flashing = { bootloader: text, restore: text }
  const sourcesWith = (changes) => sourcesOf(boardWith(changes), "boards/b.ts")
  expect(sourcesWith({ name: text, flashing })).toEqual(sourcesWith({}))
})

it("an image holds no code of a driver that its board does not use", () => {
  const driversOf = (target) => {
    const { lines } = compile(target.entry, withTestCard(target).sources)
    const used = [...new Set(lines.rows.map(([, file]) => basename(lines.files[file], ".ts")))]
    return used.filter((name) => /stick|battery|second|oled|reset|spi-panel/.test(name)).sort()
  }
  expect(driversOf(targetOfBoard("ili9341-no-reset"))).toEqual(["spi-panel"])
  expect(driversOf(targetOfBoard("st7789-no-cs"))).toEqual(["panel-reset", "spi-panel", "stick"])
  expect(driversOf(targetOfBoard("sh1106-spi-no-cs"))).toEqual(["oled-link", "oled-screen"])
})
