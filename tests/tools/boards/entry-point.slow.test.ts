import { basename } from "node:path"
import { expect, it } from "vitest"
import { withTestCard } from "../../../tools/boards/board-target"
import { compile } from "../../../tools/compiler/compile"
import { targetOfBoard } from "../../support/boards"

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
