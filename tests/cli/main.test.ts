// The command as a process. The other tests call it in their own.
import { existsSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { BIN, expectRefusal, runProgram, spawnOuroboros } from "../support/command"

it("prints its result, and ends with status 0", async () => {
  expect(await spawnOuroboros("boards")).toEqual({
    status: 0,
    stdout: expect.stringContaining("picopad"),
    stderr: "",
  })
})

it("ends with status 2 on bad input", async () => {
  expectRefusal(await spawnOuroboros("run", "--state", "nowhere.json"), "no such file")
})

describe("an output", () => {
  it.skipIf(!existsSync("/dev/full"))("that fails on stdout fails the command", async () => {
    const script = '"$0" "$1" boards --json > /dev/full'
    expect(await runProgram("sh", ["-c", script, process.execPath, BIN])).toMatchObject({
      status: 1,
      stderr: "ouroboros: cannot write to standard output: no space left on device\n",
    })
  })
})
