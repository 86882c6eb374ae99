/**
 * Names the code that is now setting a timer: its callback, the calls that led here, and the scripts that they are in.
 * Edited code gets another name. It is a hash, as it is stored and a script's text may hold a secret.
 */
export function callSite(key: string): string {
  const stack = String(new Error().stack);
  const sizes = (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
    .filter(({ name }) => stack.includes(`${name}:`))
    .map(({ decodedBodySize }) => decodedBodySize);
  const inline = stack.includes(`${location.href.split("#")[0]}:`) ? [...document.scripts].map(({ text }) => text) : [];
  return `@${hash([key, stack.replaceAll(location.origin, ""), ...sizes.sort(), ...inline].join())}`;
}

function hash(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b);
  }
  return `${(high >>> 0).toString(36)}.${(low >>> 0).toString(36)}`;
}
