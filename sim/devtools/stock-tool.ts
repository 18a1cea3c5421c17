import { type ChildProcess, fork } from "node:child_process"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { PROJECT_ROOT } from "../../tools/folders"

export interface ToolOptions {
  folder: string
  /** The line that it prints once it is working. */
  readyLine: RegExp
  onLine(line: string, isError: boolean): void
  /** It has ended without being told to. */
  onFailure(error: Error): void
}

/** One subcommand of `devs`, running in a process of its own. */
export class StockTool {
  /** Never settles if the tool fails first. */
  readonly ready: Promise<void>
  private readonly child: ChildProcess
  private readonly ended: Promise<void>
  private isStopping = false

  constructor(args: string[], { folder, readyLine, onLine, onFailure }: ToolOptions) {
    const child = fork(join(PROJECT_ROOT, "sim/devtools/stock-cli.js"), ["--no-colors", ...args], {
      cwd: folder,
      // The version is pinned, so there is nothing to ask the registry.
      env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
      execArgv: [],
      silent: true,
    })
    this.child = child.on("error", onFailure)
    this.ready = new Promise((resolve) => {
      for (const input of [child.stdout!, child.stderr!]) {
        createInterface({ input }).on("line", (line) => {
          if (readyLine.test(line)) resolve()
          onLine(line, input === child.stderr)
        })
      }
    })
    this.ended = new Promise((resolve) =>
      child.on("exit", (status, signal) => {
        const how = signal ?? `status ${status}`
        if (!this.isStopping) onFailure(new Error(`\`devs ${args[0]}\` has stopped (${how})`))
        resolve()
      }),
    )
  }

  async stop(): Promise<void> {
    this.isStopping = true
    if (this.child.connected) this.child.disconnect()
    await this.ended
  }
}
