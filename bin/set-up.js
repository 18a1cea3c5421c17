// Installs the dependencies when they are missing or out of date, so that `npm start` and
// `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"

const root = new URL("..", import.meta.url)
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"))

const { dependencies, devDependencies } = readJson("package.json")
const { packages } = readJson("package-lock.json")
const isCurrent = (name) =>
  existsSync(new URL(`node_modules/${name}/package.json`, root)) &&
  readJson(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isCurrent)) {
  // Every native part comes built inside its package, so no install script is needed.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund"
  process.exitCode = spawnSync(command, { cwd: root, stdio: "inherit", shell: true }).status ?? 1
}
