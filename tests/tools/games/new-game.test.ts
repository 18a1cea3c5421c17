import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { newGame, showsMole } from "../../support/own-games"
import { VmPlayer } from "../../support/vm-player"

describe("new", () => {
  it("keeps an odd folder name as text, and the game plays with no menu", async () => {
    const folder = newGame('a "$&" `b` é')
    expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name).toBe("a-b")
    expect(readFileSync(join(folder, "src/game.ts"), "utf8")).toContain('NAME = "A \\"$&\\" `b`')
    const vm = await VmPlayer.start({ own: { game: [folder] } })
    expect([showsMole(vm.tap("A"), 0), showsMole(vm.tap("R"), 1)]).toEqual([true, true])
  })
})
