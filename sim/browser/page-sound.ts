const VOLUME = 0.04

let audio: AudioContext | undefined
let playing: OscillatorNode | undefined

/** Browsers allow sound only once the player has pressed something. */
export function unlockSound(): void {
  audio ??= new AudioContext()
  void audio.resume()
}

/** One square wave at a time, like a buzzer. */
export function playTone(hz: number, durationMs: number): void {
  if (audio?.state !== "running") return
  playing?.stop()
  playing = new OscillatorNode(audio, { type: "square", frequency: hz })
  playing.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination)
  playing.start()
  playing.stop(audio.currentTime + durationMs / 1000)
}
