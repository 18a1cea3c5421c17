import { setImmediate } from "node:timers/promises"
import { afterEach } from "vitest"

// Compiling and emulating never yield. A minute of such tests in a row would time the runner out.
afterEach(() => setImmediate())
