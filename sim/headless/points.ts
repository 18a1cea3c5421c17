// Cells as scripts name them: x then y, from 0.
import { columnOf, rowOf } from "../../src/snake/rules/field"
import type { Snake } from "../../src/snake/rules/snake"

export type Point = [x: number, y: number]

/** Tail first. */
export function snakeOf({ snake }: { snake: Snake }): Point[] {
  const cells = [snake.tail]
  for (let index = 0; index < snake.length - 1; index++)
    cells.push(snake.field.neighbor(cells[index], snake.stepAfter(index)))
  return cells.map(pointOf)
}

export function pointOf(cell: number): Point {
  return [columnOf(cell) - 1, rowOf(cell) - 1]
}
