// The link between a host and the program on the VM. The page's and terminal's tests go further.
import { expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { asKeys, asWords } from "../../../sim/vm/link-text"
import { vmLoaderOnNode } from "../../../sim/vm/load-vm"
import { VmHost } from "../../../sim/vm/vm-host"
import { Glyph } from "../../../src/generated/font"
import { readFont } from "../../../tools/assets/font"
import { asTyped } from "../../../tools/castle/compile-castle"
import { readManifest } from "../../../tools/manifest"
import { sharedProgram } from "../../support/programs"

it("the program starts however short the first steps of its clock are", async () => {
  const program = sharedProgram(readManifest().simulator)
  for (const stepMs of [0, 0.01, 0.3, 0.9]) {
    const host = await VmHost.start(vmLoaderOnNode(), program)
    for (let step = 0; step < 3; step++) host.advance(stepMs)
    host.settle()
    host.tap(Button.A)
    host.settle()
    expect(host.status.spoken).toMatch(/^Ouroboros\nClassic/)
  }
})

it("an answer typed as its author wrote it is spelt as the castle holds it", () => {
  const font = readFont()
  for (const answer of [
    ...[...font.keys()].filter((key) => /\P{C}/u.test(key)),
    "Œuf à l’ÉTÉ",
    "e\u0301",
    "STRAßE",
    "3 × 4²",
    "ёж…",
  ])
    expect(asKeys(`a${answer}a`), answer).toBe(asTyped(`a${answer}a`, font))
})

it("the font's pictures are spoken by name", () => {
  expect(asWords(`${Glyph.ButtonB} shows your clues`)).toBe("B shows your clues")
})
