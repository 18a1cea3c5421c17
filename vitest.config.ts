import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const shared = {
  setupFiles: ["tools/hex.ts", "tests/support/between-tests.ts"],
  // These only stop a hung test. Compiling and emulating take real time on a slow machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  env: { XDG_CACHE_HOME: inProject("node_modules/.cache"), NO_UPDATE_NOTIFIER: "1" },
}

export default defineConfig({
  test: {
    projects: [
      {
        // Lets the board drivers run on Node, against the panel model.
        resolve: {
          alias: [
            {
              find: /^@devicescript\/(core|gpio|graphics\/src\/image|servers)$/,
              replacement: inProject("tests/support/fake-devicescript.ts"),
            },
          ],
        },
        test: {
          ...shared,
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{browser,install}/**"],
        },
      },
      { test: { ...shared, name: "browser", include: ["tests/browser/*.test.ts"] } },
      { test: { ...shared, name: "install", include: ["tests/install/*.test.ts"] } },
    ],
  },
})
