import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"
import { bindImports } from "./tests/support/bind-imports"

const SLOW = "tests/**/*.slow.test.ts"
/** These play many thousands of random ticks, so the core leaves them out. */
const LONG_PLAY = ["snake/views/view", "engine/stage", "engine/game-in-hand"].map(
  (name) => `tests/src/${name}.test.ts`,
)
const BESIDE_SRC = ["tests/*.test.ts", "tests/!(src|browser|install)/**/*.test.ts"]

const project = (name: string, include: string[], exclude: string[] = []): object => ({
  extends: true,
  test: { name, include, exclude },
})

export default defineConfig({
  plugins: [bindImports],
  test: {
    globalSetup: "tests/support/scratch.ts",
    setupFiles: ["tools/hex.ts", "tests/support/between-tests.ts"],
    // These only stop a hung test. Compiling and emulating take real time on a slow machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    env: {
      XDG_CACHE_HOME: fileURLToPath(new URL("node_modules/.cache", import.meta.url)),
      NO_UPDATE_NOTIFIER: "1",
    },
    // The default spares a core, which on two cores is half of them.
    maxWorkers: "100%",
    // A worker keeps its modules, its compiler and its built programs from one file to the next.
    isolate: false,
    projects: [
      project("core", ["tests/src/**/*.test.ts"], [SLOW, ...LONG_PLAY]),
      project("unit", [...BESIDE_SRC, ...LONG_PLAY], [SLOW]),
      project("slow", [SLOW]),
      project("browser", ["tests/browser/*.test.ts"]),
      project("install", ["tests/install/*.test.ts"]),
    ],
  },
})
