import { randomUUID } from "node:crypto"
import { type Command, Option } from "commander"
import open from "open"
import { TRIAL_SCRIPT } from "../../sim/browser/programs"
import { DASHBOARD_PORT, StockSimulator } from "../../sim/devtools/stock-simulator"
import { checkTerminal, playInTerminal } from "../../sim/terminal/play-in-terminal"
import { pageHtml, type PageOptions } from "../../sim/publish/page-html"
import { trialScript } from "../../sim/publish/page-programs"
import { PageServer, urlOf } from "../../sim/publish/server"
import { type BuildChoices, buildProgram } from "../../tools/build-program"
import { CompileError, type Program } from "../../tools/compiler/compile"
import { checkFitsFlash } from "../../tools/image/bundle"
import { messageOf } from "../../tools/input-error"
import { readManifest } from "../../tools/manifest"
import { formatSavedFlash } from "../../tools/saves/saved-flash"
import type { Settings } from "../../tools/saves/store-index"
import { wholeNumber, withContentOptions, withExamples } from "../arguments"
import { print, say, sayWhileWorking } from "../output"
import { settingsToRestore } from "../restore"
import { watchSources } from "../watch-sources"

interface PlayOptions extends BuildChoices {
  port: number
  open: boolean
  watch?: boolean
  terminal?: boolean
  devtools?: boolean
  saves?: string
}

const USUAL_PORT = 8064
const FILE_AT_FAULT = "A file needs mending. The game comes back as soon as it is saved."
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"]

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play on the DeviceScript VM, in a browser or in this terminal")
    .option(
      "--port <n>",
      "the page's port on loopback; the next free one if it is taken",
      wholeNumber(0, 65_535),
      USUAL_PORT,
    )
    .option("--no-open", "do not open a browser")
    .option("--watch", "recompile and reload when the source or the assets change")
    .addOption(
      new Option("--terminal", "play here, in a window of at least 80x22").conflicts("watch"),
    )
    .addOption(
      new Option(
        "--devtools",
        "play in DeviceScript's own simulator, whose dashboard loads from the internet",
      ).conflicts(["terminal", "port"]),
    )
    .option("--saves <file>", "start from these saves: a console's, the page's or the terminal's")
    .action(play)
  withExamples(
    withContentOptions(command),
    "play",
    "play --terminal",
    "play --devtools",
    "play --watch --mazes my-mazes",
    "play --watch --game my-game",
  )
}

async function play(options: PlayOptions): Promise<void> {
  const report = options.devtools ? sayWhileWorking : say
  const build = (): Program => buildProgram(readManifest().simulator, options, report)
  const saves = await settingsToRestore(options.saves)
  if (options.terminal) {
    checkTerminal()
    return playInTerminal(build(), saves)
  }
  if (options.devtools) return playInDevtools(build, options, saves)
  const server = new PageServer(new Map([[TRIAL_SCRIPT, trialScript]]))
  const restore = saves && { id: randomUUID(), text: formatSavedFlash(saves) }
  const page = { restore, isServed: true }
  if (options.watch) await keepPublishing(server, build, options, page)
  else server.publish(pageHtml(build(), page))

  const port = await server.listen(options.port)
  if (options.port && port !== options.port) {
    say(
      `Port ${options.port} is in use, so this is port ${port}. The browser keeps separate scores for each port.`,
    )
  }
  await invite(port, options)
}

async function playInDevtools(
  build: () => Program,
  options: PlayOptions,
  saves: Settings | undefined,
): Promise<void> {
  // The stock VM has as much flash as a console.
  const buildToFit = (): Program => {
    const program = build()
    checkFitsFlash(program.bytecode)
    return program
  }
  const first = buildToFit()
  const simulator = await StockSimulator.open(say, saves)
  const interrupted = new Promise((end) =>
    ENDING_SIGNALS.forEach((name) => process.once(name, end)),
  )
  let running = simulator.run(first)
  const runAgain = (): void => {
    running = running
      .then(() => simulator.run(buildToFit()))
      .catch((error) => say(messageOf(error)))
  }
  const watching = options.watch ? watchSources(options, runAgain) : undefined
  const announce = async (): Promise<unknown> => {
    await Promise.all([running, watching])
    say("This is DeviceScript's own simulator. Its dashboard loads from the internet.")
    await invite(DASHBOARD_PORT, options)
    return interrupted
  }
  try {
    await Promise.race([announce(), interrupted, simulator.failure])
  } finally {
    await simulator.close()
    await (await watching)?.close()
  }
}

async function invite(port: number, options: PlayOptions): Promise<void> {
  print(`Ouroboros is at ${urlOf(port)}`)
  say("Press Ctrl+C to stop.")
  // With no browser to open, the printed address still serves.
  if (options.open)
    await open(urlOf(port)).then(
      (browser) => browser.on("error", () => {}),
      () => {},
    )
}

async function keepPublishing(
  server: PageServer,
  build: () => Program,
  own: BuildChoices,
  page: PageOptions,
): Promise<void> {
  const publish = (): void => {
    const liveBuild = String(Date.now())
    try {
      server.publish(pageHtml(build(), { ...page, liveBuild }), liveBuild)
    } catch (error) {
      say(messageOf(error))
      const errorHeading = error instanceof CompileError ? undefined : FILE_AT_FAULT
      server.publish(pageHtml(messageOf(error), { ...page, liveBuild, errorHeading }), liveBuild)
    }
  }
  await watchSources(own, () => server.announceBuilding().then(publish))
  publish()
}
