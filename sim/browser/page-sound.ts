import { clearNotice, showNotice } from "./notices"

const VOLUME = 0.04

let audio: AudioContext | undefined
let playing: OscillatorNode | undefined
let isMuted = false

export function setMuted(muted: boolean): void {
  isMuted = muted
  if (!muted) return
  playing?.stop()
  clearNotice("sound")
}

/** Browsers allow sound only once the player has pressed something. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return
  audio ??= new AudioContext()
  void audio.resume().then(() => clearNotice("sound"))
}

/** Most browsers do not count a pad's buttons as such a press. */
export function unlockSoundForPad(): void {
  if (isMuted || audio?.state === "running") return
  showNotice("sound", "For sound, click the page or press a key once.", { isStanding: true })
  unlockSound()
}

/** One square wave at a time, like a buzzer. `loudness` runs from 0 to 1. */
export function playTone(hz: number, durationMs: number, loudness: number): void {
  if (isMuted || audio?.state !== "running") return
  playing?.stop()
  playing = new OscillatorNode(audio, { type: "square", frequency: hz })
  playing.connect(new GainNode(audio, { gain: VOLUME * loudness })).connect(audio.destination)
  playing.start()
  playing.stop(audio.currentTime + durationMs / 1000)
}
