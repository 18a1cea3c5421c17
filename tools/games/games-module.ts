/** Where a game's `OpenCartridge` is, as src/games.ts would import it. */
interface CartridgeSource {
  module: string
  exportName: string
}

export const BUILT_IN_GAMES: Record<string, CartridgeSource> = {
  snake: { module: "./snake/cartridge", exportName: "openSnake" },
  castle: { module: "./castle/cartridge", exportName: "openCastle" },
}

/** The text of src/games.ts for an image that holds these games. */
export function gamesModule(games: CartridgeSource[]): string {
  const imports = games.map(
    ({ module, exportName }, index) =>
      `import { ${exportName} as game${index} } from ${JSON.stringify(module)}`,
  )
  return `import type { Handheld } from "../hal/handheld"
import { runConsole } from "./console/console"
${imports.join("\n")}

export async function runGames(handheld: Handheld): Promise<void> {
  await runConsole(handheld, [${games.map((_, index) => `game${index}`).join(", ")}])
}
`
}
