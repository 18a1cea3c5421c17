import { describe, expect, it } from "vitest"
import { TEXT_WIDTH_PX } from "../../../src/engine/text"
import { inMenu } from "../../support/scenarios"

describe("a menu", () => {
  it("explains each entry in a line that fits", async () => {
    const { scene } = await inMenu()
    for (const { label, hint } of scene.items)
      expect(hint && scene.display.textWidth(hint), label).toBeLessThanOrEqual(TEXT_WIDTH_PX)
  })
})
