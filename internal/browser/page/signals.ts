// The page's world and ours share only the DOM, so they talk through events on the window.
export const signal = {
  /** To the shim: an action begins. */
  mark: "sayso:mark",
  /** To the shim, which cancels the event while work is pending. */
  ask: "sayso:ask",
  /** To the shim, which cancels the event if the page has asked for an animation frame since the action began. */
  askFrame: "sayso:ask-frame",
  /** Both ways, with a timer's key or call site as the detail: it repeats without end. */
  clock: "sayso:clock",
  /** From the shim: the last pending work has ended. */
  idle: "sayso:idle",
};

/** Whether a timer or socket message that the last action set off has yet to end. */
export function timersPending(): boolean {
  return askShim(signal.ask);
}

export function frameWanted(): boolean {
  return askShim(signal.askFrame);
}

function askShim(question: string): boolean {
  return !dispatchEvent(new Event(question, { cancelable: true }));
}
