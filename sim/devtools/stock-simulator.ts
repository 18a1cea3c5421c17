// DeviceScript's own simulator: `devs devtools` is the bus and serves the dashboard, and `devs run`
// is the VM on that bus.
import { once } from "node:events"
import { createServer } from "node:net"
import { join } from "node:path"
import type { Program } from "../../tools/compiler/compile"
import { withSourceLines } from "../../tools/compiler/line-table"
import { reasonOf, writeWhole } from "../../tools/files"
import { cacheFolder } from "../../tools/folders"
import { InputError } from "../../tools/input-error"
import type { Settings } from "../../tools/saves/store-index"
import { savesFile } from "../terminal/saves-file"
import { SharedSaves } from "../vm/shared-saves"
import { StockFlash } from "./stock-flash"
import { StockTool } from "./stock-tool"

/** The dashboard, the VM's socket and the debugger. The stock tools take no others. */
const PORTS = [8081, 8082, 8083]
export const DASHBOARD_PORT: number = PORTS[0]
const PROGRAM_FILE = "ouroboros.devs"
/** The same at each start, so that the dashboard sees one device. */
const DEVICE_ID = "0b0b0b0b5a4e4b45"
const LOG_PREFIX = "WASM> "

export class StockSimulator {
  /** Rejects if either tool ends by itself. */
  readonly failure: Promise<never>
  private onFailure!: (error: Error) => void
  private readonly folder: string = join(cacheFolder(), "devtools")
  private readonly flash: StockFlash
  private readonly bus: StockTool
  private vm: StockTool | undefined
  private isClosed = false

  private constructor(
    private readonly say: (line: string) => void,
    restored: Settings | undefined,
  ) {
    this.failure = new Promise((_, reject) => (this.onFailure = reject))
    const saves = new SharedSaves(savesFile(), ({ message }) => say(message))
    this.flash = new StockFlash(this.folder, saves, restored)
    this.bus = this.start(["devtools"], /dbgserver/, (line, isError) => isError && say(line))
  }

  /** `say` hears the program's log and the tools' errors. `restored` replaces the saves so far. */
  static async open(say: (line: string) => void, restored?: Settings): Promise<StockSimulator> {
    // The VM would join whatever else was listening there.
    for (const port of PORTS) await checkIsFree(port)
    return new StockSimulator(say, restored)
  }

  /** In place of any program that is running. One call must end before the next starts. */
  async run({ bytecode, lines }: Program): Promise<void> {
    await Promise.all([this.bus.ready, this.vm?.stop()])
    if (this.isClosed) return
    writeWhole(join(this.folder, PROGRAM_FILE), bytecode)
    const args = ["run", "--device-id", DEVICE_ID, PROGRAM_FILE]
    this.vm = this.start(args, /^self-deployed/, (line, isError) => {
      if (isError || line.startsWith(LOG_PREFIX))
        withSourceLines(line.replace(LOG_PREFIX, ""), lines).forEach(this.say)
    })
    await this.vm.ready
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.vm?.stop()
    this.flash.close()
    await this.bus.stop()
  }

  private start(
    args: string[],
    readyLine: RegExp,
    onLine: (line: string, isError: boolean) => void,
  ): StockTool {
    return new StockTool(args, {
      folder: this.folder,
      readyLine,
      onLine,
      onFailure: this.onFailure,
    })
  }
}

async function checkIsFree(port: number): Promise<void> {
  const server = createServer().listen(port, "127.0.0.1")
  try {
    await once(server, "listening")
  } catch (error) {
    throw new InputError(
      `the stock tools need port ${port} (${reasonOf(error)}); stop any other \`devs\` or \`play --devtools\`, or VS Code's DeviceScript extension`,
    )
  }
  await once(server.close(), "close")
}
