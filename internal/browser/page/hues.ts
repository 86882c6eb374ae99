// Tells the red and the green in which pages set their errors and their good news.
import { Flag } from "./flags";

const known = new Map<string, number>();

/** The flag of a computed colour, or 0. */
export function hueOf(colour: string): number {
  let hue = known.get(colour);
  if (hue === undefined) {
    const parts = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    hue = colour.startsWith("rgb") ? ofChannels(parts) : colour.startsWith("oklch") ? ofAngle(parts) : 0;
    known.set(colour, hue);
  }
  return hue;
}

function ofChannels([red, green, blue]: number[]): number {
  if (red >= 150 && red > 1.8 * green && red > 1.6 * blue && green - blue < 45) return Flag.Red;
  return green >= 90 && green > 1.3 * red && green >= 1.15 * blue ? Flag.Green : 0;
}

function ofAngle([, chroma, angle]: number[]): number {
  if (chroma > 0.1 && angle >= 10 && angle <= 35) return Flag.Red;
  return chroma > 0.07 && angle >= 135 && angle <= 170 ? Flag.Green : 0;
}
