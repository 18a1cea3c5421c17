import { expect, it } from "vitest"
import { afterPowerCycle, crashWith, inGame, toResults } from "../../../support/scenarios"

async function signing() {
  return (await toResults(await crashWith(await inGame("Classic"), 3))).choose("Sign")
}

async function storedInitials(player) {
  return (await afterPowerCycle(player)).modes[0].scoreboard.read().entries[0].initials
}

it.each([
  ["zxq\n", "ZXQ"],
  ["abcd\n", "ABC"],
  ["abc\b\n", "AB-"],
  ["abcd\b\bz\n", "AZ-"],
  ["\b\b\b\bq!é\n", "Q--"],
  ["\bz\n", "AAZ"],
  ["\n", "AAA"],
])("typing %j signs as %s", async (keys, initials) => {
  expect(await storedInitials(await (await signing()).type(keys))).toBe(initials)
})

it("typing goes on from where the d-pad left the cursor", async () => {
  expect(await storedInitials(await (await (await signing()).tap("UR")).type("xy\n"))).toBe("BXY")
})

it("B, which is Esc, stores nothing", async () => {
  const player = await (await (await signing()).type("zx")).tap("B")
  expect([player.place, await storedInitials(player)]).toEqual(["New record!", "AAA"])
})

it("names the keys that work, in a line that fits", async () => {
  const player = await signing()
  player.handheld.hasKeyboard = true
  const keys = player.texts().at(-1)
  expect([/Enter.*Esc/.test(keys), player.stage.display.textWidth(keys) <= 76]).toEqual([
    true,
    true,
  ])
})
