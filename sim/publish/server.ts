import { once } from "node:events"
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { setImmediate } from "node:timers/promises"
import { InputError, messageOf } from "../../tools/input-error"
import { orElse } from "../../tools/or-else"

const LOOPBACK = "127.0.0.1"
const ANY_PORT = 0
const PORTS_TO_TRY = 20

/** Serves one page on loopback, and tells open pages when there is a new build. */
export class PageServer {
  private readonly server: Server = createServer((request, response) =>
    this.respond(request, response),
  )
  private readonly listeners = new Set<ServerResponse>()
  private html = ""
  private build = ""

  /** `scripts` are those that the page loads on use, by name. Each is made when it is asked for. */
  constructor(private readonly scripts: Map<string, () => string> = new Map()) {}

  publish(html: string, build: string = ""): void {
    this.html = html
    this.build = build
    for (const listener of this.listeners) this.announceBuild(listener)
  }

  /** A build blocks the process, so this returns only once the news has left. */
  async announceBuilding(): Promise<void> {
    for (const listener of this.listeners) listener.write("event: building\ndata:\n\n")
    await setImmediate()
  }

  /** Takes the first free port from `wanted` on, and returns it. */
  async listen(wanted: number): Promise<number> {
    for (let attempt = 0; ; attempt++) {
      const port =
        attempt < PORTS_TO_TRY && wanted + attempt <= 0xffff ? wanted + attempt : ANY_PORT
      try {
        await once(this.server.listen(port, LOOPBACK), "listening")
        return (this.server.address() as AddressInfo).port
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EADDRINUSE" && port !== ANY_PORT) continue
        throw new InputError(`cannot listen on port ${port}: ${messageOf(error)}`)
      }
    }
  }

  close(): void {
    this.server.close()
    this.server.closeAllConnections()
  }

  private respond(request: IncomingMessage, response: ServerResponse): void {
    const path = request.url?.split("?")[0]
    // A site that points its own name at loopback must not be able to read the page.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      response.writeHead(403).end()
    else if (path === "/") {
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" })
        .end(this.html)
    } else if (path === "/builds") {
      response.writeHead(200, { "content-type": "text/event-stream" })
      response.on("close", () => this.listeners.delete(response))
      this.listeners.add(response)
      this.announceBuild(response)
    } else this.sendScript(path?.slice(1) ?? "", response)
  }

  private sendScript(name: string, response: ServerResponse): void {
    const make = this.scripts.get(name)
    const text = make && orElse(make, undefined)
    if (text === undefined) return void response.writeHead(make ? 500 : 404).end()
    const headers = {
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "no-store",
    }
    response.writeHead(200, headers).end(text)
  }

  private announceBuild(listener: ServerResponse): void {
    listener.write(`data: ${this.build}\n\n`)
  }
}

export function urlOf(port: number): string {
  return `http://${LOOPBACK}:${port}/`
}
