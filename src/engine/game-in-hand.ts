import type { Shell } from "./cartridge"
import { type Action, confirm, type MenuItem } from "./menu"
import { SavedRecord } from "./saved-record"
import { showSaving } from "./saving"
import type { Stage } from "./stage"

/** A place for a saved game. */
export class Slot extends SavedRecord {
  /** Says which game it holds. */
  summary = ""
  /** Whether the player has agreed that a game left unattended may replace that one. */
  isExpendable = false

  isFree(): boolean {
    return !this.data.length && !this.trouble
  }

  /** Runs before that game is replaced by another: the place to enter its score. */
  async giveUp(): Promise<void> {}
}

/** Call to start a new game. Nobody can be asked once it is left unattended, so this asks now if it would have no slot. */
export function claimSlot(stage: Stage, slots: Slot[], start: Action, back: Action): void {
  const spare = slots[1]
  const agree = (): void => {
    spare.isExpendable = true
    start()
  }
  if (slots[0].isFree() || !spare.data.length || spare.isExpendable) start()
  else
    confirm(
      stage,
      "Two games saved",
      ["If you walk away,", "this one replaces", spare.summary],
      { label: "Yes, play", choose: agree },
      back,
    )
}

/**
 * A game in the player's hands, which is never thrown away unasked. Of its two slots, the first is
 * for the game that the player chose to save, and the second for one that was kept without asking.
 * A game that has a slot stays in it.
 */
export abstract class Run<Place extends Slot = Slot> {
  readonly stage: Stage

  constructor(
    readonly shell: Shell,
    private readonly slots: Place[],
    /** The slot that holds this very game, if one does. */
    private slot: Place | undefined,
  ) {
    this.stage = shell.stage
    this.stage.keeper = this
  }

  /** Whether there is anything to lose yet. */
  protected abstract isUnderWay(): boolean

  /** Brings the slot's summary up to date, and returns the data for it. */
  protected abstract packFor(slot: Place): Buffer

  /** Stores what a game that has ended or been given up has earned. */
  protected async enterScore(): Promise<void> {}

  /** Stores the game as it is, for when nobody is there to ask. */
  async keep(): Promise<void> {
    if (this.isUnderWay())
      await this.saveTo(this.slot || this.slots[this.slots[0].isFree() ? 0 : 1])
  }

  async end(): Promise<void> {
    this.stage.keeper = undefined
    await this.enterScore()
    // Only after the score: a power cut in between must not lose both.
    if (this.slot) await this.stage.vault.discard(this.slot)
  }

  /** The last three rows of a pause menu, which `back` shows again. */
  addPauseItems(items: MenuItem[], back: Action): MenuItem[] {
    const run = this
    items.push({ label: "Options", choose: (): void => run.shell.showOptions(back) })
    items.push({
      label: "Save+quit",
      choose: async (): Promise<void> => await run.saveAndQuit(back),
    })
    items.push(this.endingItem("Quit", this.shell.showMenu, back))
    return items
  }

  /** A row that ends the game and goes on to `next`. It asks first if anything would be lost. */
  endingItem(label: string, next: Action, back: Action): MenuItem {
    const run = this
    const end = async (): Promise<void> => {
      await run.end()
      next()
    }
    const ask = (): void =>
      confirm(
        run.stage,
        label + "?",
        ["This game will end", "for good."],
        { label: "Yes, end it", choose: end },
        back,
      )
    return { label: label, choose: this.isUnderWay() ? ask : end }
  }

  private async saveAndQuit(back: Action): Promise<void> {
    const run = this
    const slot = this.slot || this.slots[this.slots[0].trouble ? 1 : 0]
    const save = (): void => {
      run.stage.keeper = undefined
      showSaving(
        run.stage,
        async (): Promise<boolean> => await run.saveTo(slot),
        run.shell.showMenu,
      )
    }
    if (!this.isUnderWay()) {
      await this.end()
      this.shell.showMenu()
    } else if (slot === this.slot || !slot.data.length) save()
    else
      confirm(
        this.stage,
        "Replace the save?",
        ["It holds this game:", slot.summary],
        { label: "Yes, replace it", choose: save },
        back,
      )
  }

  private async saveTo(slot: Place): Promise<boolean> {
    if (slot !== this.slot && slot.data.length) await slot.giveUp()
    this.slot = slot
    slot.isExpendable = false
    return await this.stage.vault.save(slot, this.packFor(slot))
  }
}
