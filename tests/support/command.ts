import { execFile, spawn } from "node:child_process"
import { join } from "node:path"
import { Readable, Writable } from "node:stream"
import { expect, vi } from "vitest"
import { runCommand } from "../../cli/command"
import { PROJECT_ROOT } from "../../tools/folders"
import { addPages, formatUf2 } from "../../tools/image/uf2"
import { scratchFolder } from "./scratch"

export const BIN = join(PROJECT_ROOT, "bin/ouroboros.js")
export const DEVS = join(PROJECT_ROOT, "node_modules/@devicescript/cli/devicescript")

export function runProgram(file, args, options = {}) {
  return new Promise((resolve) =>
    execFile(file, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(),
  )
}

/** Runs the command in this process, in an empty folder. One call must end before the next starts. */
export async function ouroboros(...args) {
  const output = { stdout: "", stderr: "" }
  const folder = process.cwd()
  process.chdir(scratchFolder())
  const pipeTo = (name) =>
    new Writable({ write: (chunk, _, done) => ((output[name] += chunk), done()) })
  // None of these is a terminal, wherever the tests are run.
  const streams = { stdin: Readable.from([]), stdout: pipeTo("stdout"), stderr: pipeTo("stderr") }
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, "get").mockReturnValue(stream),
  )
  try {
    return { status: await runCommand(args), ...output }
  } finally {
    for (const spy of spies) spy.mockRestore()
    process.chdir(folder)
  }
}

/** What it prints with `--json`. */
export const json = async (...args) => JSON.parse((await ouroboros(...args, "--json")).stdout)

/** The command as a user starts it, for a test whose subject is the process. */
export const spawnOuroboros = (...args) =>
  runProgram(process.execPath, [BIN, ...args], { cwd: scratchFolder() })

/** Bad input gets one line on stderr, and status 2. */
export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toContain(cause)
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1])
}

/** Starts a program that keeps running, and waits until its output matches. */
export function startProgram(file, args, ready, options = {}) {
  const child = spawn(file, args, { detached: true, ...options })
  const running = {
    child,
    output: "",
    stop: () => child.exitCode === null && process.kill(-child.pid, "SIGKILL"),
  }
  return new Promise((resolve, reject) => {
    const collect = (data) => {
      running.output += data
      running.match = ready.exec(running.output)
      if (running.match) resolve(running)
    }
    child.stdout.on("data", collect)
    child.stderr.on("data", collect)
    child.on("exit", () => reject(new Error(`${file} stopped early:\n${running.output}`)))
  })
}

export const PAGE_URL = /http:\/\/127\.0\.0\.1:\d+\//

/** A UF2 with the marks by which the Pico's firmware is known, and no code. */
export function standInFirmware(config = "DCFG\x0c\x1f\x6e\x3f", [major, minor] = [2, 16]) {
  const pages = new Map()
  const code = Buffer.alloc(5000, 1)
  // Across the end of a page.
  code.set([...Buffer.from("446576530a6e29f10000", "hex"), minor, major], 250)
  addPages(pages, 0, code)
  addPages(pages, 0xdc000, Buffer.from(config, "latin1"))
  return formatUf2(pages)
}
