// Stops what would make two pictures of one page differ.
import { readContent } from "./text";

const loadPatience = 2000;
let undo: (() => void)[] = [];

export async function holdStill(): Promise<void> {
  const { roots, fields } = readContent();
  const images = fields.filter((field) => field instanceof HTMLImageElement).filter((image) => image.loading !== "lazy");
  const loaded = Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())]);
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, loadPatience))]);
  for (const root of roots) {
    for (const animation of root.getAnimations()) {
      if (animation.playState !== "running" || animation.effect?.getComputedTiming().endTime !== Infinity) continue;
      animation.pause();
      animation.currentTime = 0;
      undo.push(() => animation.play());
    }
    const noCaret = root.activeElement?.animate({ caretColor: ["transparent", "transparent"] }, { fill: "both" });
    undo.push(() => noCaret?.cancel());
  }
}

export function letGo(): void {
  for (const step of undo) step();
  undo = [];
}
