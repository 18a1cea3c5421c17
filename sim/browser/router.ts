// Each view has an address, so that a reload and the browser's Back do what they should.
import type { DesktopConsole } from "../vm/desktop-console"
import { clearNotice } from "./notices"
import type { PageConsole, Viewer } from "./page-console"

export type View = "game" | "editor" | "maze" | "trial" | "replay"
/** Takes what follows `#name=`. */
type Route = (argument: string) => void | Promise<void>

/** The topic of a notice that is about one view, and goes when that is left. */
export const VIEW_NOTICE = "view"

export class Router {
  /** Grows with each address, so that slow work can tell that its view has been left. */
  visits = 0
  private leftVisit = 0
  private readonly routes = new Map<string, Route>()
  private readonly title: string = document.title

  constructor(
    readonly page: PageConsole,
    readonly game: DesktopConsole,
    /** Runs before any view but the game's. */
    private readonly prepare: () => Promise<void>,
  ) {
    addEventListener("hashchange", () => void this.follow())
  }

  add(name: string, route: Route): void {
    this.routes.set(name, route)
  }

  async follow(): Promise<void> {
    this.visits++
    clearNotice(VIEW_NOTICE)
    const [, name = "", argument] = /^#(\w+)=?([\w-]*)/.exec(location.hash) ?? []
    const route = this.routes.get(name)
    if (!route) return this.show("game", this.game)
    await this.prepare()
    await route(argument)
  }

  /** Goes to a view that `leave` comes back from. */
  enter(fragment: string): void {
    history.pushState({ wasEntered: true }, "", fragment)
    void this.follow()
  }

  replace(fragment: string): void {
    history.replaceState(null, "", fragment)
    void this.follow()
  }

  /** Back to where this view was entered, or to `otherwise` if the tab began here. */
  leave(otherwise: string): void {
    if (!history.state?.wasEntered) return this.replace(otherwise)
    // The browser takes a moment, and a second press must not go back a second time.
    if (this.leftVisit !== this.visits) history.back()
    this.leftVisit = this.visits
  }

  show(view: View, occupant?: DesktopConsole | Viewer, name?: string): void {
    document.body.dataset.view = view
    document.title = name ? `${name} - ${this.title}` : this.title
    this.page.plugIn(occupant)
    this.page.screen.fit()
    scrollTo(0, 0)
  }
}
