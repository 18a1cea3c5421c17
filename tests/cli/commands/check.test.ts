import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { PROJECT_ROOT } from "../../../tools/folders"
import { MAX_PROGRAM_BYTES } from "../../../tools/image/store"
import { writeCastle, writeLargestCastle } from "../../support/castles"
import { expectRefusal, json, ouroboros } from "../../support/command"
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

  it("gives a board the clock that the chip makes, and not the one that it asks for", async () => {
    const sprig = join(PROJECT_ROOT, "boards/sprig.json")
    const { stdout, stderr } = await ouroboros("check", sprig)
    expect(stdout).toContain("in mode 0 at 20.83 MHz")
    expect(stderr).toContain("the clock of 20833334 Hz")
    expect((await json("check", sprig)).hz).toBe(20_833_334)
  })

  it("takes one of a castle's files for the castle", async () => {
    const plan = join(writeCastle({ plan: "5 0 2" }, "_3"), "plan_chateau_3.txt")
    expect((await ouroboros("check", plan)).stdout).toContain("a playable castle of 1 row")
  })

  it("refuses what is too large to build", async () => {
    expect(await ouroboros("check", writeLargestCastle(500))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`the limit of the board's flash is ${MAX_PROGRAM_BYTES}`),
    })
  })
})

describe("several paths", () => {
  it("are each reported, in order", async () => {
    const paths = [
      writeCastle({ plan: "5 0 2" }),
      writeScratch("m.txt", OPEN_MAZE),
      join(PROJECT_ROOT, "boards/picopad.json"),
    ]
    expect(await json("check", ...paths)).toMatchObject([
      { cols: 3 },
      { name: "m" },
      { bus: "spi" },
    ])
    expect((await ouroboros("check", ...paths)).stdout).toMatch(
      /^.*castle.*\n.*sound maze.*\n.*wiring.*\n$/,
    )
  })

  it("fit together exactly when `build` says so", async () => {
    const hall = (rows) =>
      writeCastle({ plan: `5 ${"0 ".repeat(98)}2\n${`${"0 ".repeat(100)}\n`.repeat(rows - 1)}` })
    const first = hall(100)
    let [fits, isTooLarge] = [1, 101]
    while (isTooLarge - fits > 1) {
      const rows = (fits + isTooLarge) >> 1
      const second = hall(rows)
      const built = await ouroboros(
        "build",
        "--bytecode-only",
        "--castle",
        first,
        ...Array(5).fill(["--castle", second]).flat(),
      )
      expect((await ouroboros("check", first, ...Array(5).fill(second))).status).toBe(built.status)
      if (built.status === 0) fits = rows
      else isTooLarge = rows
    }
    expect([fits > 1, isTooLarge < 101]).toEqual([true, true])
  })

  it("name the one that is wrong", async () => {
    expectRefusal(
      await ouroboros("check", writeCastle({ plan: "5 2" }), "nowhere.txt"),
      "nowhere.txt: no such file",
    )
  })
})
