// The page's world and ours share only the DOM, so they talk through events on the window.
export const signal = {
  /** To the shim: an action begins. */
  mark: "sayso:mark",
  /** To the shim, which cancels the event while work is pending. */
  ask: "sayso:ask",
  /** Both ways, with a timer's key as the detail: this callback repeats without end. */
  clock: "sayso:clock",
  /** From the shim: the last pending work has ended. */
  idle: "sayso:idle",
};

/** Whether a timer or socket message that the last action set off has yet to end. */
export function timersPending(): boolean {
  return !dispatchEvent(new Event(signal.ask, { cancelable: true }));
}
