#!/usr/bin/env node
// The command runs from its TypeScript source, so an install needs no build step.

// tsx would otherwise keep a cache in the system's temporary folder.
process.env.TSX_DISABLE_CACHE = "1"
const { register } = await import("tsx/esm/api")
// No tsconfig: the one in the user's current folder is not ours.
register({ tsconfig: false })
await import("../tools/hex.ts")
await import("../cli/main.ts")
