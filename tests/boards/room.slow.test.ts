import { describe, expect, it } from "vitest"
import { buildProgram } from "../../tools/build-program"
import { MAX_PROGRAM_BYTES } from "../../tools/image/store"
import { readManifest } from "../../tools/manifest"

describe("the image", () => {
  it.each(readManifest().boards)("has 6 KB for levels on $id", (board) => {
    expect(MAX_PROGRAM_BYTES - buildProgram(board).bytecode.length).toBeGreaterThan(6 * 1024)
  })
})
