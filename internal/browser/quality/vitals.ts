// Keeps the latest value of each Web Vital of this document.
import { onCLS, onFCP, onINP, onLCP, onTTFB, type Metric } from "web-vitals";

const values: Record<string, number> = {};

function watch() {
  const keep = ({ name, value }: Metric) => void (values[name] = value);
  for (const on of [onCLS, onFCP, onLCP, onTTFB]) on(keep, { reportAllChanges: true });
  onINP(keep, { reportAllChanges: true, durationThreshold: 16 });
  return { read };
}

/** The library reports after a paint, and some values only once the page is idle. */
async function read(): Promise<Record<string, number>> {
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 200 }));
  }
  return values;
}

if (window === top) (globalThis as { saysoVitals?: object }).saysoVitals ??= watch();
