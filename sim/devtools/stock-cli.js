// DeviceScript's own command, unchanged, in a process that ends when ours does, however that ends.
import { createRequire } from "node:module"

process.on("disconnect", () => process.exit())
if (!process.connected) process.exit()
// A terminal sends these to the whole job, and could stop the VM in the middle of a save.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => {})

// Its own launcher would prefer any other version that it found above the working folder.
createRequire(import.meta.url)("@devicescript/cli/built/devicescript-cli.cjs").mainCli()
