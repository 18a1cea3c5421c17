// What is said before a program takes the place of another.
import type { Label } from "../bytecode/label"

export type LevelKind = "mazes" | "castles"

export interface Loss {
  kind: LevelKind | "games"
  sentence: string
}

/** `old` is undefined for a program of an earlier release, which does not say what it holds. */
export function lossesBetween(old: Label | undefined, next: Label): Loss[] {
  const losses = (["mazes", "castles"] as const).flatMap((kind): Loss[] => {
    const { count, digest } = next[kind]
    if (!old)
      return count ? [] : [{ kind, sentence: `Any ${kind} of your own on the console will go.` }]
    if (!old[kind].count || old[kind].digest === digest) return []
    const fate = count ? `be replaced by the ${count} in this update` : "go"
    return [{ kind, sentence: `${yourOwn(old[kind].count, kind)} on the console will ${fate}.` }]
  })
  const games = (old?.ownGames ?? 0) - next.ownGames
  if (games <= 0) return losses
  const sentence = `${yourOwn(games, "games")} on the console will go, but no saves.`
  return [...losses, { kind: "games", sentence }]
}

function yourOwn(count: number, plural: string): string {
  return `${count} ${count === 1 ? plural.slice(0, -1) : plural} of your own`
}
