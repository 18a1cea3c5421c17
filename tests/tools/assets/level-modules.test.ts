import { expect, it } from "vitest"
import { loadLevels } from "../../../tools/assets/content"
import { buildProgram } from "../../../tools/build-program"
import { buffersOf } from "../../../tools/bytecode/buffers"
import { Section, sectionOf } from "../../../tools/bytecode/sections"
import { MAX_OWN_CASTLES } from "../../../tools/castle/pack-castles"
import { readManifest } from "../../../tools/manifest"
import { writeLargestCastle } from "../../support/castles"
import { sharedProgram } from "../../support/programs"
import { writeScratch } from "../../support/scratch"

it("the most levels that a user may give need no compile, and lie where the build says", () => {
  const { simulator } = readManifest()
  const usual = sharedProgram(simulator)
  const own = {
    mazes: writeScratch("m.txt", `>${".".repeat(17)}\n${`${".".repeat(18)}\n`.repeat(13)}`),
    castle: Array(MAX_OWN_CASTLES).fill({ folder: writeLargestCastle() }),
  }
  const said = []
  const { bytecode, levelBuffers } = buildProgram(simulator, own, (line) => said.push(line))
  expect(said).toEqual([])
  expect(sectionOf(bytecode, Section.Code).equals(sectionOf(usual.bytecode, Section.Code))).toBe(
    true,
  )
  const buffers = buffersOf(bytecode)
  for (const [set, levels] of Object.entries(loadLevels(own))) {
    const isRight = levelBuffers[set].map((index, at) => levels[at].equals(buffers[index]))
    expect(isRight, set).toEqual(levels.map(() => true))
  }
})
