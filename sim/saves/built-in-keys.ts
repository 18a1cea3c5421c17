import { version } from "../../package.json"
import { openCastle } from "../../src/castle/cartridge"
import { openConsole } from "../../src/console/console"
import { openSnake } from "../../src/snake/cartridge"
import type { BuiltInKeys } from "../../tools/cable/cabled-console"
import { MemoryHandheld } from "../node/memory-handheld"

/** Switches a new console on, and notes what it asks for: today's records, and earlier releases'. */
export async function builtInKeys(): Promise<BuiltInKeys> {
  const keys = new Set<string>()
  const storage = {
    read: async (key: string): Promise<Buffer> => (keys.add(key), Buffer.alloc(0)),
    write: async (): Promise<boolean> => true,
  }
  await openConsole(new MemoryHandheld(storage), [openSnake, openCastle])
  return { release: version, keys: [...keys] }
}
