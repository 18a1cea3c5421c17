import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { ouroboros } from "../../support/command"
import { scratchFolder } from "../../support/scratch"

it("export writes the page", async () => {
  const out = join(scratchFolder(), "snake.html")
  expect((await ouroboros("export", "--out", out)).status).toBe(0)
  expect(readFileSync(out, "utf8")).toContain("<title>Ouroboros</title>")
})
