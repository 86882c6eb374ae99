// Samples what a vector icon draws, so that Go can tell its shape.

const side = 40; // points each way
const mostParts = 12;
const known = new Map<string, string>(); // every row of a table has the same icons

/** One line of text for each row of points, with a # where there is ink. */
export function silhouetteOf(svg: Element): string {
  if (!known.has(svg.outerHTML)) known.set(svg.outerHTML, sample(svg));
  return known.get(svg.outerHTML)!;
}

function sample(svg: Element): string {
  const parts = [...svg.querySelectorAll("*")].filter((part) => part instanceof SVGGeometryElement && !part.closest("defs,mask,clipPath"));
  if (parts.length > mostParts) return "";
  const inks = (parts as SVGGeometryElement[]).map(inkOf);
  const { x, y, width, height } = svg.getBoundingClientRect();
  const stride = Math.max(width, height) / side;
  const across = (mark: (at: number) => string) => Array.from({ length: side }, (_, at) => mark((at + 0.5) * stride));
  const row = (down: number) => across((right) => (inks.some((hasInk) => hasInk(new DOMPoint(x + right, y + down))) ? "#" : " ")).join("");
  return across(row).join("\n");
}

function inkOf(part: SVGGeometryElement): (point: DOMPoint) => boolean {
  const { fill, stroke, opacity } = getComputedStyle(part);
  const toOwn = part.getScreenCTM()?.inverse();
  if (!toOwn || Number(opacity) < 0.5) return () => false;
  const shows = (paint: string) => paint !== "none" && !/^rgba\(.*, 0\)$/.test(paint);
  const [filled, stroked] = [shows(fill), shows(stroke)];
  return (point) => {
    const own = point.matrixTransform(toOwn);
    return (filled && part.isPointInFill(own)) || (stroked && part.isPointInStroke(own));
  };
}
