import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { PROJECT_ROOT } from "../../../tools/folders"
import { MAX_PROGRAM_BYTES } from "../../../tools/image/store"
import { writeCastle, writeLargestCastle } from "../../support/castles"
import { json, ouroboros } from "../../support/command"
import { writeScratch } from "../../support/scratch"

it("check prints a castle", async () => {
  const folder = writeCastle(
    { plan: "0 4 3 2", doors: "(0, 2), ('Q', 'a', 'b')", clues: "(0, 1), 'C'" },
    "_4",
  )
  expect(await json("check", folder, "-s", "4")).toEqual({
    rows: 1,
    cols: 4,
    entrance: [0, 0],
    exit: [0, 3],
    warnings: [],
    doors: [{ at: [0, 2], question: "Q", answers: ["a", "b"] }],
    clues: [{ at: [0, 1], text: "C" }],
  })
  expect(await json("check", join(PROJECT_ROOT, "assets/mazes"))).toHaveLength(16)
})

const OPEN_MAZE = `>${".".repeat(17)}\n${`${".".repeat(18)}\n`.repeat(13)}`

describe("check", () => {
  it("spells out control characters, and keeps them in JSON", async () => {
    const name = "a\x1b[2J\x07\x9bb"
    const maze = writeScratch("m.txt", `name: ${name}\n${OPEN_MAZE}`)
    const [plain, json] = [await ouroboros("check", maze), await ouroboros("check", maze, "--json")]
    expect(plain.stdout).toContain("a\\u001b[2J\\u0007\\u009bb: a sound maze")
    expect(plain.stderr + json.stdout).not.toMatch(/(?!\n)\p{Cc}/u)
    expect(JSON.parse(json.stdout).name).toBe(name)
  })

  it("takes one of a castle's files for the castle", async () => {
    const plan = join(writeCastle({ plan: "5 0 2" }, "_3"), "plan_chateau_3.txt")
    expect((await ouroboros("check", plan)).stdout).toContain("a playable castle of 1 row")
  })
})

describe("check", () => {
  it("refuses what is too large to build", async () => {
    expect(await ouroboros("check", writeLargestCastle(500))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`the limit of the board's flash is ${MAX_PROGRAM_BYTES}`),
    })
  })
})
