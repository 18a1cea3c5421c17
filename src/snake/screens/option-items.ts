import { type MenuItem, toggle } from "../../engine/menu"
import { MAX_SPEED } from "../rules/setup"
import type { Options } from "../saves/options"

export function optionItems(options: Options): MenuItem[] {
  const changeSpeed = (step: number): void => {
    options.speed = Math.min(options.speed + step, MAX_SPEED) || 1
  }
  const flipEdges = (): void => {
    options.wraps = !options.wraps
  }
  const flipAssist = (): void => {
    options.assist = !options.assist
  }
  return [
    {
      label: "Speed",
      value: (): string => `${options.speed}`,
      repeats: true,
      choose: changeSpeed,
      hint: "1 is slow, 9 is fast",
    },
    {
      label: "Edges",
      value: (): string => (options.wraps ? "Wrap" : "Walls"),
      choose: flipEdges,
      hint: "Crash, or go round",
    },
    toggle("Assist", (): boolean => options.assist, flipAssist, "Steers if you let go"),
  ]
}
