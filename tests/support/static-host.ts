import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { onTestFinished } from "vitest"

/** A plain static host on loopback, with the folder under `base` and nothing elsewhere. */
export async function serveFolder(folder, base) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1")
    const path = join(folder, pathname.slice(base.length) || "index.html")
    if (!pathname.startsWith(base) || !existsSync(path)) return response.writeHead(404).end()
    const type = path.endsWith(".html") ? "text/html" : "application/octet-stream"
    response.writeHead(200, { "content-type": type }).end(readFileSync(path))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => (server.close(), server.closeAllConnections()))
  return `http://127.0.0.1:${server.address().port}${base}`
}
