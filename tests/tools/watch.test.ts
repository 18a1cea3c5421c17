import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs"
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
  const hears = async (how, edit, isRepeated = false) => {
    onChange.mockClear()
    edit()
    const check = () => {
      if (isRepeated && onChange.mock.calls.length === 0) edit()
      expect(onChange, how).toHaveBeenCalled()
    }
    await vi.waitFor(check, { timeout: 20_000, interval: 250 })
  }
  // A poller's first look at a file may come just after the edit, so these go on until heard.
  const append = () => appendFileSync(maze, "1")
  await hears("in place", append, true)
  await hears("by renaming", () => replace("renamed"))
  await hears("by renaming again", () => replace("renamed again"))
  await hears("as a new file", () => writeFileSync(join(folder, "n.txt"), ""))
  await hears("by removing the folder", () => rmSync(folder, { recursive: true }))
  await hears("by bringing it back", () => start("back"))
  await hears("in place, after that", append, true)
})
