// "ouroboros-snake/testing": plays a game on Node, with no screen and a fake clock.
import "../../tools/hex"

export { refreshAssets } from "../../tools/games/own-game"
export type { Frame } from "../picture"
export { MemoryHandheld, MemoryStorage } from "./memory-handheld"
export { TestConsole } from "./test-console"
