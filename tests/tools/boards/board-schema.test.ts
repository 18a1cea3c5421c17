import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { jsonSchemaOfBoards } from "../../../tools/boards/board-schema"
import { SCHEMA_PATH } from "../../../tools/boards/board-target"

it("boards/board.schema.json is what `npm run schema` writes", () => {
  expect(JSON.parse(readFileSync(SCHEMA_PATH, "utf8"))).toEqual(jsonSchemaOfBoards())
})
