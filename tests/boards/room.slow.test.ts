import { describe, expect, it } from "vitest"
import { buildProgram } from "../../tools/build-program"
import { MAX_PROGRAM_BYTES } from "../../tools/image/store"
import { readManifest } from "../../tools/manifest"
import { writeLargestCastle } from "../support/castles"
import { expectRefusal, ouroboros } from "../support/command"

describe("check", () => {
  it("refuses what is too large to build", async () => {
    expect(await ouroboros("check", writeLargestCastle(500))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`the limit of the board's flash is ${MAX_PROGRAM_BYTES}`),
    })
  })

  it.each(readManifest().boards)("has 6 KB for levels on $id", (board) => {
    expect(MAX_PROGRAM_BYTES - buildProgram(board).bytecode.length).toBeGreaterThan(6 * 1024)
  })
})

it("build refuses a castle that is too large in one line, with status 2", async () => {
  const outcome = await ouroboros("build", "--bytecode-only", "--castle", writeLargestCastle(500))
  expectRefusal(outcome, "the limit of the board's flash is 110464")
})
