// What may be written at one place in a program.
import { Swarm } from "./swarm"
import { chooseTypes } from "./types"

const TOP_LEVEL = 3

export class Scope {
  /** Each has a name and a type. One that `isSure` holds an object whatever else has happened. */
  locals = []
  /**
   * A method, constructor or function value may be called only from above its signature's level,
   * and a named function only once it is written. So every program ends.
   */
  level = TOP_LEVEL
  /** How much deeper expressions may nest. */
  depth = 2
  /** How many closures this is inside. Each makes the next simpler. */
  closures = 0
  /** Either of two errors in one statement may be thrown, so only one operand is allowed to fail. */
  mayFail = true
  isTop = true
  isAsync = true

  constructor(seed) {
    this.dice = new Swarm(seed)
    this.nesting = this.dice.pick([1, 1, 2])
    this.types = chooseTypes(this.dice)
    this.program = {
      globals: [],
      routines: [],
      classes: [],
      main: [],
      late: [],
      names: 0,
      statements: 0,
    }
  }

  with(changes) {
    return Object.assign(Object.create(Scope.prototype), this, changes)
  }

  get safely() {
    return this.with({ mayFail: false })
  }

  get deeper() {
    return this.with({ depth: this.depth - 1 })
  }

  /** Scopes for operands that are side by side. */
  operands(count) {
    const risky = count && this.dice.below(count)
    return Array.from({ length: count }, (_, index) => (index === risky ? this : this.safely))
  }

  block(changes) {
    return this.with({
      locals: [...this.locals],
      nesting: this.nesting - 1,
      isTop: false,
      ...changes,
    })
  }

  /** The body of a function that sees none of these locals. */
  routine(changes) {
    const reset = { locals: [], depth: 2, nesting: 1, mayFail: true, isTop: false, isAsync: false }
    return this.with({ ...reset, inLoop: false, mayBreak: false, mayReturn: true, ...changes })
  }

  get top() {
    return this.routine({ level: TOP_LEVEL, mayReturn: false, depth: 1, nesting: 0 })
  }

  get hasRoom() {
    return this.program.statements < this.dice.taste("statements", [6, 8, 12, 16, 24])
  }

  canCall({ level }) {
    return this.mayFail && this.level > level
  }

  newName(prefix) {
    return `${prefix}${this.program.names++}`
  }

  declare(type, details) {
    const name = this.newName(this.isTop ? "g" : "v")
    const variable = { name, type, inLoop: this.inLoop, ...details }
    // A function may run before a global is set.
    if (this.isTop) this.program.globals.push({ ...variable, isSure: false })
    else this.locals.push(variable)
    return variable
  }

  variables(type) {
    const all = [...this.program.globals, ...this.locals]
    return type ? all.filter((each) => each.type === type) : all
  }
}
