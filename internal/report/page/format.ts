import { overview, statuses, type ModelCall, type Position, type Tally } from "./data";

export function time(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function date(stamp: string): string {
  return new Date(stamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function verdicts(tally: Tally): string {
  return statuses.flatMap((status) => (tally[status] ? `${tally[status]} ${status}` : [])).join(", ") || "no tests";
}

export function place({ file, line }: Position): string {
  return line ? `${file}:${line}` : file;
}

/** An address without the app's own origin. */
export function address(url: string): string {
  const origin = overview.baseUrl?.match(/^\w+:\/\/[^/]+/)?.[0];
  return origin && url.startsWith(origin + "/") ? url.slice(origin.length) : url;
}

export function spending(call: Pick<ModelCall, "inputTokens" | "outputTokens" | "costUsd">): string {
  const cost = call.costUsd === undefined ? "" : ` · $${call.costUsd.toFixed(4)}`;
  return `${call.inputTokens} tokens in, ${call.outputTokens} out${cost}`;
}

/** Evidence lies beside the page. Its name may hold characters that mean something in a link. */
export function evidenceLink(path: string): string {
  return "./" + path.split("/").map(encodeURIComponent).join("/");
}
