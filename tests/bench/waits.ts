// How long a person waits: for the tests, for the first start, and after an edit. These are times on
// this computer, so nothing else should be running.
import { execFileSync, spawn } from "node:child_process"
import { on, once } from "node:events"
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { get } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { PROJECT_ROOT } from "../../tools/folders"
import { figure, most } from "./figures"

const BIN = join(PROJECT_ROOT, "bin/ouroboros.js")
const EDITS = 5
const PATIENCE_MS = 30_000

async function secondsOf(work) {
  const startMs = performance.now()
  await work()
  return (performance.now() - startMs) / 1000
}

/** `prepare` is not timed. */
async function repeated(name, limit, prepare, work) {
  const seconds = []
  for (let edit = 1; edit <= EDITS; edit++) {
    prepare(edit)
    seconds.push(await secondsOf(() => work(edit)))
  }
  const median = seconds.toSorted((a, b) => a - b)[EDITS >> 1]
  return [
    figure(`${name}, median of ${EDITS}`, median, "s", { atMost: limit }),
    figure(`${name}, slowest`, most(seconds), "s"),
  ]
}

/** Resolves once the page has been served. */
async function serve(file, args, env) {
  const options = { cwd: PROJECT_ROOT, env, detached: true, stdio: ["ignore", "pipe", "ignore"] }
  const child = spawn(file, [...args, "--no-open", "--port", "0"], options)
  for await (const [data] of on(child.stdout, "data", { close: ["end"] })) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(data) ?? []
    if (!url) continue
    await pageAt(url)
    return { url, stop: () => process.kill(-child.pid) }
  }
  throw new Error(`${args.join(" ")} stopped early`)
}

async function pageAt(url) {
  const page = await (await fetch(url)).text()
  if (!page.includes('"bytecode":')) throw new Error("the page has no program")
  return page
}

/** From the moment that a file is saved until a page with another program has been served. */
async function watched(name, limit, args, env, edit) {
  const { url, stop } = await serve(process.execPath, [BIN, "play", "--watch", ...args], env)
  const programOf = (page) => /"bytecode":"[^"]*"/.exec(page)[0]
  const [builds] = await once(get(`${url}builds`), "response")
  try {
    let shown = programOf(await pageAt(url))
    return await repeated(name, limit, edit, async () => {
      for await (const [event] of on(builds, "data", {
        signal: AbortSignal.timeout(PATIENCE_MS),
      })) {
        const program = /^data: \d/m.test(event) ? programOf(await pageAt(url)) : shown
        if (program !== shown) return (shown = program)
      }
    })
  } finally {
    builds.on("error", () => {}).destroy()
    stop()
  }
}

async function editLoop(folder) {
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, "cache") }
  const run = (...args) => execFileSync(process.execPath, [BIN, ...args], { cwd: folder, env })
  const [maze, castle, game] = ["maze.txt", "castle", "game"].map((name) => join(folder, name))
  cpSync(join(PROJECT_ROOT, "assets/castles/1-the-gatehouse"), castle, { recursive: true })
  const rows = Array.from({ length: 14 }, (_, row) =>
    (row === 7 ? "........>" : "").padEnd(18, "."),
  )
  let edits = 0
  const editMaze = () => writeFileSync(maze, `apples: ${++edits}\n${rows.join("\n")}\n`)
  const clues = join(castle, "dico_objets.txt")
  const editCastle = () =>
    writeFileSync(clues, readFileSync(clues, "utf8").replace(/^(\(.*?['"])/m, "$1a"))
  const editGame = () => appendFileSync(join(game, "src/game.ts"), `console.log(${++edits})\n`)

  let first
  const firstStart = await secondsOf(async () => (first = await serve("npm", ["start", "--"], env)))
  first.stop()
  editMaze()
  run("build", "--bytecode-only")
  run("new", game)
  const afterEdits = []
  for (const [what, edit, own] of [
    ["maze", editMaze, ["--mazes", maze]],
    ["castle", editCastle, ["--castle", castle]],
  ]) {
    afterEdits.push(
      ...(await repeated(`export, after a ${what} is edited`, 2, edit, () =>
        run("export", ...own),
      )),
      ...(await repeated(`build, after a ${what} is edited`, 2, edit, () =>
        run("build", "--bytecode-only", ...own),
      )),
      ...(await watched(`--watch, after a ${what} is edited`, 2, own, env, edit)),
    )
  }
  return [
    figure("the first npm start", firstStart, "s", { atMost: 7 }),
    ...(await repeated(
      "export, with nothing to build",
      0.9,
      () => {},
      () => run("export"),
    )),
    ...afterEdits,
    ...(await watched(
      "--watch, after one's own game is edited",
      1.7,
      ["--game", game],
      env,
      editGame,
    )),
  ]
}

export async function waitsForEdits() {
  const folder = mkdtempSync(join(tmpdir(), "ouroboros-waits-"))
  try {
    return await editLoop(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Each starts as on a fresh clone, with no cache and no firmware. */
export async function waitsForTests() {
  const env = { ...process.env, OUROBOROS_FIRMWARE: "", OUROBOROS_BOOTROM: "" }
  const figures = []
  for (const [script, limit] of Object.entries({ "test:core": 15, test: 90 })) {
    for (const cache of [".cache", ".vite"])
      rmSync(join(PROJECT_ROOT, "node_modules", cache), { recursive: true, force: true })
    const seconds = await secondsOf(() =>
      execFileSync("npm", ["run", script], { cwd: PROJECT_ROOT, env, stdio: "ignore" }),
    )
    figures.push(figure(`npm run ${script}`, seconds, "s", { atMost: limit }))
  }
  return figures
}
