// The shell: it loads what is stored, and leads from the title to the games.
import { Button } from "../../hal/buttons"
import { type Handheld, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { Cartridge, OpenCartridge, Shell } from "../engine/cartridge"
import { checksum } from "../engine/checksum"
import type { Action } from "../engine/menu"
import type { LiveRecord, SavedRecord } from "../engine/saved-record"
import { Stage } from "../engine/stage"
import { Tune } from "../generated/console-assets"
import { MainMenu } from "./main-menu"
import { type ConsoleOptions, inheritOptions, newOptionsRecord } from "./options"
import { showOptions } from "./options-menu"
import { batterySign, Power } from "./power"
import { TitleScene } from "./title"
import { reviewRecords } from "./troubled-records"

const MAX_KEY_LENGTH = 6
const KEY_SPACES = 10000

export async function runConsole(handheld: Handheld, games: OpenCartridge[]): Promise<void> {
  const shell = await openConsole(handheld, games)
  await shell.stage.run()
}

/** Shows the title, and loads what the player has stored. */
export async function openConsole(
  handheld: Handheld,
  games: OpenCartridge[],
): Promise<GameConsole> {
  const shell = new GameConsole(new Stage(handheld), games)
  await shell.powerOn()
  return shell
}

export class GameConsole implements Shell {
  readonly games: Cartridge[] = []
  readonly options: LiveRecord<ConsoleOptions> = newOptionsRecord()
  readonly showMenu: Action
  private readonly showTitle: Action
  private readonly menu: MainMenu
  private readonly power: Power

  constructor(
    readonly stage: Stage,
    games: OpenCartridge[],
  ) {
    const shell = this
    this.showMenu = (): void => shell.openMenu()
    this.showTitle = (): void => shell.openTitle()
    this.menu = new MainMenu(stage, this.games)
    this.power = stage.powerCare = new Power(stage, this.options)
    for (const open of games) this.games.push(open(this))
  }

  async powerOn(): Promise<void> {
    const stage = this.stage
    // The title goes up first, since a large saved game takes a while to check.
    this.openTitle()
    await stage.run(0)
    const title = stage.scene
    const records: SavedRecord[] = [this.options]
    await stage.vault.load(this.options)
    for (const game of this.games) {
      for (const record of game.records) {
        records.push(record)
        await stage.vault.load(inKeySpace(game, record))
      }
      if (game.afterLoad) await game.afterLoad()
    }
    await inheritOptions(stage, this.options)
    this.options.value.apply(stage)
    reviewRecords(stage, records, (): void => {
      stage.jukebox.play(Tune.Title)
      // A change of scene would forget a press made while loading.
      if (stage.scene === title) title.repaint(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
      else stage.show(title)
    })
  }

  showOptions(back: Action): void {
    showOptions(this.stage, this.options, [], back)
  }

  private openTitle(): void {
    const shell = this
    this.power.showsDemo = false
    const start = async (button: Button): Promise<void> => await shell.leaveTitle(button)
    this.stage.show(new TitleScene(this.stage, start, (): void => shell.openDemo()))
  }

  /** With only one thing to play there is no menu: A starts it, and B shows the options. */
  private async leaveTitle(button: Button): Promise<void> {
    if (this.needsMenu()) this.openMenu()
    else if (button === Button.B) showOptions(this.stage, this.options, this.games, this.showTitle)
    else {
      const only = this.menu.entries(undefined)[0]
      this.menu.handOver(only)
      await only.choose()
    }
  }

  private openMenu(): void {
    const shell = this
    this.stage.jukebox.looped = undefined
    const options = (): void => showOptions(shell.stage, shell.options, shell.games, shell.showMenu)
    const heading = "Ouroboros" + batterySign(this.stage.handheld)
    if (this.needsMenu()) this.menu.show(heading, options, this.showTitle)
    else this.openTitle()
  }

  private needsMenu(): boolean {
    return this.games.length > 1 || this.games[0].entries().length > 1
  }

  private openDemo(): void {
    for (const game of this.games) {
      if (!game.demo) continue
      this.stage.display.useSprites(game.sprites)
      this.power.showsDemo = true
      this.stage.show(game.demo(this.showTitle))
      return
    }
  }
}

/** Puts digits that come from the game's name before the key. No bare key starts with a digit. */
function inKeySpace(game: Cartridge, record: SavedRecord): SavedRecord {
  if (game.hasBareKeys) return record
  if (record.key.length > MAX_KEY_LENGTH)
    throw new RangeError(`the key "${record.key}" has over ${MAX_KEY_LENGTH} characters`)
  const name = Buffer.from(game.name)
  record.key = ((checksum(name, 0, name.length) >>> 1) % KEY_SPACES) + record.key
  return record
}
