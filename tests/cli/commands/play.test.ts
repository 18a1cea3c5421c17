import { createServer } from "node:net"
import { expect, it } from "vitest"
import { BIN, expectRefusal, ouroboros, PAGE_URL, startProgram } from "../../support/command"

it("play moves on from a port that is in use", async () => {
  const blocker = createServer().listen(0, "127.0.0.1")
  await new Promise((resolve) => blocker.on("listening", resolve))
  const { port } = blocker.address()
  const play = await startProgram(
    process.execPath,
    [BIN, "play", "--no-open", "--port", `${port}`],
    PAGE_URL,
  )
  try {
    expect(play.match[0]).not.toContain(`:${port}/`)
    expect(await (await fetch(play.match[0])).text()).toContain("<title>Ouroboros</title>")
    expect((await fetch(`${play.match[0]}package.json`)).status).toBe(404)
  } finally {
    play.stop()
    blocker.close()
  }
})

it.each([["--terminal"], ["--port", "9000"]])(
  "play refuses --devtools with %s",
  async (...flags) => {
    expectRefusal(await ouroboros("play", "--devtools", ...flags), "cannot be used with")
  },
)
