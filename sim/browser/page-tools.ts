// The switches over the console, and the screenshot.
import { byId, onClick } from "./elements"
import type { PageConsole } from "./page-console"
import { setMuted } from "./page-sound"
import { connectKeysDialog } from "./settings/keys-dialog"
import type { PageSettings } from "./settings/page-settings"

export function connectTools(page: PageConsole, settings: PageSettings): void {
  onClick("save-screenshot", () => page.screen.saveScreenshot())
  onClick("to-tools", () => byId("about").scrollIntoView())
  onClick("mute", () => settings.change({ muted: !settings.muted }))
  settings.follow(() => {
    setMuted(settings.muted)
    byId("mute").ariaPressed = String(settings.muted)
  })
  connectKeysDialog(settings, () => page.suspend())
  connectFullScreen(page)
  addEventListener("click", handKeysBack, { capture: true })
}

function connectFullScreen(page: PageConsole): void {
  const button = byId("full-screen")
  // An iPhone has none, and nor has a frame that is not allowed it.
  button.hidden = !document.fullscreenEnabled
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
  document.addEventListener("fullscreenchange", () => {
    button.ariaPressed = String(Boolean(document.fullscreenElement))
    // The browser keeps Esc for itself here, and the player meant it to pause.
    if (!document.fullscreenElement) page.suspend()
    page.screen.fit()
  })
}

/** After a click on a tool, Enter and Space belong to the game again. */
function handKeysBack(event: MouseEvent): void {
  const isInForm = (event.target as Element).closest("dialog, #editor, #handheld")
  if (event.detail > 0 && !isInForm) (document.activeElement as HTMLElement | null)?.blur()
}
