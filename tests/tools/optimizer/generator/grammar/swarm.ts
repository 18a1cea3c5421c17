// Each program has its own tastes: it lacks most features, and overuses a few. One that had them
// all would leave the analysis knowing nothing, and the optimiser would then dare nothing.
import { Dice } from "../../../../../src/engine/dice"

const STAPLE_WEIGHTS = [2, 4, 8]
const EXTRA_WEIGHTS = [0, 0, 0, 0, 1, 2, 8]

export class Swarm extends Dice {
  private readonly tastes = new Map()

  oneIn(count) {
    return this.below(count) === 0
  }

  pick(choices) {
    return choices[this.below(choices.length)]
  }

  /** Favours the end of the list. */
  pickRecent(choices) {
    return this.oneIn(2) ? choices.at(-1) : this.pick(choices)
  }

  times(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index))
  }

  /** Picked at the first asking, and the same for the rest of the program. */
  taste(name, choices) {
    if (!this.tastes.has(name)) this.tastes.set(name, this.pick(choices))
    return this.tastes.get(name)
  }

  has(feature) {
    return this.taste(`has ${feature}`, [true, false, false])
  }

  /** Runs one of the named productions. Those that do not apply are given as false. */
  choose(staples, extras = {}) {
    const weighted = (productions, weights) =>
      Object.entries(productions).flatMap(([name, produce]) =>
        produce ? Array(this.taste(name, weights)).fill(produce) : [],
      )
    return this.pick([...weighted(staples, STAPLE_WEIGHTS), ...weighted(extras, EXTRA_WEIGHTS)])()
  }
}
