// Tells which animations are worth waiting for, and cuts the wait short where the page cannot mind.
import { nextFrame } from "./scroll";
import { timersPending } from "./signals";

export const longestAnimation = 1500; // ms
const longestFlourish = 600; // a longer one may be what times a message

function isTint(animation: Animation): boolean {
  return animation instanceof CSSTransition && /color|shadow|fill|stroke|background|border|outline|filter/.test(animation.transitionProperty);
}

/** The time left of an animation that will end, and that moves, shows or hides something. */
export function timeLeft(animation: Animation): number {
  return isTint(animation) ? 0 : untilEnd(animation);
}

export function endsSoon(animation: Animation): boolean {
  return untilEnd(animation) > 0;
}

function untilEnd(animation: Animation): number {
  if (animation.playState !== "running" || !(animation.timeline instanceof DocumentTimeline)) return 0;
  const left = Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime);
  return left <= longestAnimation ? left : 0;
}

/** Whether an animation only leads from one state to another, and shows nothing on the way that its ends do not. */
function isFlourish(animation: Animation): boolean {
  if (!(animation instanceof CSSTransition || animation instanceof CSSAnimation)) return false;
  const effect = animation.effect as KeyframeEffect;
  const { delay, iterations, endTime } = effect.getComputedTiming();
  return !delay && iterations === 1 && Number(endTime) <= longestFlourish && effect.getKeyframes().length <= 2;
}

/**
 * Jumps to the end of some animations, if all are flourishes, and resolves once the page has heard of that.
 * A pending timer may be meant to fire along with their end, so then they take their time.
 */
export async function skip(animations: Animation[]): Promise<boolean> {
  if (!animations.length || !animations.every(isFlourish) || timersPending()) return false;
  await finish(animations);
  return true;
}

function finish(animations: Animation[]): Promise<unknown> {
  for (const animation of animations) animation.finish();
  return nextFrame();
}

let tintsHeardOf: Promise<unknown> | undefined;

/** Ends the changes of colour that follow a hover or a focus, as each costs ten frames. It resolves once the page has heard of that. */
export function skipTints(): Promise<unknown> | undefined {
  const tints = document.getAnimations().filter((animation) => isTint(animation) && isFlourish(animation));
  if (tints.length && !timersPending()) tintsHeardOf = finish(tints);
  return tintsHeardOf;
}

let lastFrame: CSSNumberish | null = null;
addEventListener("transitionrun", () => {
  if (lastFrame === document.timeline.currentTime) return; // one frame may start thousands
  lastFrame = document.timeline.currentTime;
  tintsHeardOf = skipTints()?.then(nextFrame); // this frame's events have been chosen
}, true);
addEventListener("click", skipTints, true);
