import { homedir } from "node:os"
import { join } from "node:path"
import { expect, it, onTestFinished, vi } from "vitest"
import { cacheFolder, dataFolder } from "../../tools/folders"

const WINDOWS = { LOCALAPPDATA: "/local", APPDATA: "/roaming" }
const XDG = { XDG_CACHE_HOME: "/c", XDG_DATA_HOME: "/d" }
const atHome = (path) => join(homedir(), path)

it.each([
  ["linux", {}, atHome(".cache"), atHome(".local/share")],
  ["darwin", {}, atHome("Library/Caches"), atHome("Library/Application Support")],
  ["win32", WINDOWS, "/local", "/roaming"],
  ...["linux", "darwin", "win32"].map((platform) => [platform, XDG, "/c", "/d"]),
])("on %s with %j, users' files stay where they were released", (platform, env, cache, data) => {
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform)
  onTestFinished(() => [spy.mockRestore(), vi.unstubAllEnvs()])
  for (const [name, value] of Object.entries({ XDG_CACHE_HOME: "", XDG_DATA_HOME: "", ...env }))
    vi.stubEnv(name, value)
  expect([cacheFolder(), dataFolder()]).toEqual(
    [cache, data].map((base) => join(base, "ouroboros")),
  )
})
