import type { Box } from "./data";
import { button, h, styled } from "./dom";
import { evidenceLink } from "./format";

const closestZoom = 1.8;
/** The most of a thumbnail's width or height that its outlines may take, so that their surroundings show. */
const outlinedShare = 0.7;

/** A screenshot with elements outlined, drawn close to them. It opens whole when clicked. */
export function picture(path: string, description: string, boxes: Box[] = []) {
  const whole = () => enlarge(outlined(path, description, boxes, 1));
  return button({ class: "picture", title: "See the whole picture" }, whole, outlined(path, description, boxes, closestZoom));
}

function outlined(path: string, description: string, boxes: Box[], zoomLimit: number) {
  const image = h("img", { src: evidenceLink(path), alt: description });
  const sheet = h("span", "sheet", image);
  image.addEventListener("load", () => {
    const [across, down] = [image.naturalWidth, image.naturalHeight];
    const shares = boxes
      .map(({ x, y, width, height }) => ({ x: x / across, y: y / down, width: width / across, height: height / down }))
      .filter(({ x, y, width, height }) => x < 1 && y < 1 && x + width > 0 && y + height > 0);
    for (const { x, y, width, height } of shares) {
      sheet.append(styled(h("span", "outline"), { left: `${x * 100}%`, top: `${y * 100}%`, width: `${width * 100}%`, height: `${height * 100}%` }));
    }
    if (shares.length) zoomTo(sheet, shares, zoomLimit);
  });
  return h("span", "frame", sheet);
}

/** Zooms in on the top middle of the picture, or as near to it as shows the boxes, which are shares of the picture. */
function zoomTo(sheet: HTMLElement, boxes: Box[], limit: number) {
  const [left, right] = [Math.min(...boxes.map((box) => box.x)), Math.max(...boxes.map((box) => box.x + box.width))];
  const [top, bottom] = [Math.min(...boxes.map((box) => box.y)), Math.max(...boxes.map((box) => box.y + box.height))];
  const zoom = Math.max(1, Math.min(limit, outlinedShare / (right - left), outlinedShare / (bottom - top)));
  const margin = (1 - outlinedShare) / 2;
  const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
  const shift = (from: number, to: number, wanted: number) => `${clamp(clamp(wanted, margin - from * zoom, 1 - margin - to * zoom), 1 - zoom, 0) * 100}%`;
  styled(sheet, { "--zoom": String(zoom), scale: String(zoom), translate: `${shift(left, right, (1 - zoom) / 2)} ${shift(top, bottom, 0)}` });
}

function enlarge(frame: HTMLElement) {
  const dialog = h("dialog", { "aria-label": "Screenshot" }, h("button", { type: "button", class: "quiet" }, "Close"), frame);
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
