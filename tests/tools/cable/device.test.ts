import { afterEach, expect, it, vi } from "vitest"
import { Device } from "../../../tools/cable/device"
import { loadJacdac } from "../../../tools/cable/jacdac"
import { Link } from "../../../tools/cable/link"
import { InputError } from "../../../tools/input-error"

afterEach(() => void vi.useRealTimers())

it("asks a silent device again and again, then says so and closes its port", async () => {
  await loadJacdac()
  vi.useFakeTimers()
  const port = { write: vi.fn(), close: vi.fn(async () => {}) }
  const outcome = Device.connect({ name: "COM3", open: async () => port }, () => {}).catch(
    (error) => error,
  )
  await vi.advanceTimersByTimeAsync(0)
  const firstWrites = port.write.mock.calls.length
  await vi.advanceTimersByTimeAsync(5000)
  expect(await outcome).toBeInstanceOf(InputError)
  expect((await outcome).message).toMatch(/^COM3: the device does not answer/)
  expect(port.write.mock.calls.length).toBeGreaterThan(5 * firstWrites)
  expect([port.close.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0])
})

it("notices, while it only listens, an unplugging that only a write reveals", async () => {
  await loadJacdac()
  vi.useFakeTimers()
  const open = async ({ onGone }) => ({ write: onGone, close: async () => {} })
  const link = await Link.open({ name: "COM3", open })
  expect(link.isGone).toBe(false)
  await vi.advanceTimersByTimeAsync(1000)
  expect([link.isGone, vi.getTimerCount()]).toEqual([true, 0])
})
