// Notes whether the page has asked for an animation frame since the last action began.
import { signal } from "../signals";
import { wrap } from "./wrap";

let wanted = false;

const page: Window = window;
const nativeFrame = page.requestAnimationFrame;
page.requestAnimationFrame = wrap(nativeFrame, (args) => {
  wanted = true;
  return nativeFrame.apply(page, args);
});

addEventListener(signal.mark, () => (wanted = false));
addEventListener(signal.askFrame, (event) => {
  if (wanted) event.preventDefault();
});
