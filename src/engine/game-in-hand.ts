import type { Shell } from "./cartridge"
import { checksum } from "./checksum"
import { type Action, type MenuItem, menuItem } from "./menu"
import { showSaving } from "./saving"
import type { Slot } from "./slot"
import type { Keepable, Stage } from "./stage"

/** A game that is being played. However the player leaves it, it is kept in its slot. */
export abstract class GameInHand<Place extends Slot = Slot> implements Keepable {
  readonly stage: Stage
  /** Of the data that it last stored. */
  private keptChecksum?: number

  constructor(
    readonly shell: Shell,
    readonly slot: Place,
  ) {
    this.stage = shell.stage
    this.stage.gameInHand = this
  }

  /** Whether there is anything to lose yet. */
  abstract isUnderWay(): boolean

  /** Brings the slot's summary up to date, and returns the data for it. */
  protected abstract pack(): Buffer

  /** Returns whether storage holds the game as it is. */
  async keep(): Promise<boolean> {
    const stage = this.stage
    const slot = this.slot
    if (!this.isUnderWay()) return true
    if (!this.keptChecksum) slot.serial = stage.lastSaveSerial + 1
    const data = this.pack()
    const sum = checksum(data, 0, data.length)
    const isKept = sum === this.keptChecksum || (await stage.vault.save(slot, data))
    this.keptChecksum = isKept ? sum : 0
    slot.shelve(stage)
    return isKept
  }

  /** The last two rows of a pause menu, which `back` shows again. */
  addPauseItems(items: MenuItem[], back: Action): MenuItem[] {
    const game = this
    const quit = (): void => {
      game.stage.gameInHand = undefined
      game.stage.ignoreDoubleTap()
      showSaving(game.stage, async (): Promise<boolean> => await game.keep(), game.shell.showMenu)
    }
    items.push(menuItem("Options", (): void => game.shell.showOptions(back)))
    items.push(menuItem("Quit", quit))
    return items
  }
}
