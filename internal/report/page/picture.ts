import type { Box } from "./data";
import { button, h, styled } from "./dom";
import { evidenceLink } from "./format";

/** A screenshot with elements outlined on it. It opens at full size when clicked. */
export function picture(path: string, description: string, boxes: Box[] = []) {
  return button({ class: "picture", title: "Enlarge" }, () => enlarge(outlined(path, description, boxes)), outlined(path, description, boxes));
}

function outlined(path: string, description: string, boxes: Box[]) {
  const image = h("img", { src: evidenceLink(path), alt: description });
  const frame = h("span", "frame", image);
  image.addEventListener("load", () => {
    const across = (pixels: number) => `${(pixels / image.naturalWidth) * 100}%`;
    const down = (pixels: number) => `${(pixels / image.naturalHeight) * 100}%`;
    for (const { x, y, width, height } of boxes) {
      frame.append(styled(h("span", "outline"), { left: across(x), top: down(y), width: across(width), height: down(height) }));
    }
  });
  return frame;
}

function enlarge(frame: HTMLElement) {
  const dialog = h("dialog", { "aria-label": "Screenshot" }, h("button", { type: "button", class: "quiet" }, "Close"), frame);
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
