import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it, onTestFinished, vi } from "vitest"
import { watchFolders } from "../../tools/watch"
import { scratchFolder } from "../support/scratch"

it("hears of each way in which a file is saved, even in a hidden folder that was named", async () => {
  const folder = join(scratchFolder(), ".mazes")
  const [maze, draft] = [join(folder, "m.txt"), join(folder, ".m.txt.swap")]
  const start = (text) => {
    mkdirSync(folder, { recursive: true })
    writeFileSync(maze, text)
  }
  const replace = (text) => {
    writeFileSync(draft, text)
    renameSync(draft, maze)
  }
  start("")
  const onChange = vi.fn()
  const watcher = await watchFolders([folder], onChange)
  onTestFinished(() => watcher.close())
  const edits = {
    "in place": () => writeFileSync(maze, "1"),
    "by renaming": () => replace("22"),
    "by renaming again": () => replace("333"),
    "as a new file": () => writeFileSync(join(folder, "n.txt"), ""),
    "by removing the folder": () => rmSync(folder, { recursive: true }),
    "by bringing it back": () => start("4444"),
    "in place, after that": () => writeFileSync(maze, "55555"),
  }
  for (const [how, edit] of Object.entries(edits)) {
    onChange.mockClear()
    edit()
    await vi.waitFor(() => expect(onChange, how).toHaveBeenCalled(), 20_000)
  }
})
