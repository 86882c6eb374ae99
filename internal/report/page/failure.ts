// The card that says why a test failed, in the order of the terminal's message.

import type { Attempt, Failure } from "./data";
import { bullets, facts, h, verbatim, type Child } from "./dom";
import { consoleLines, requestLines, troubles } from "./events";
import { address, place } from "./format";
import { picture } from "./picture";

const kinds: Record<string, string> = {
  unread: "Step not understood",
  "not-found": "Not found",
  ambiguous: "More than one match",
  blocked: "Blocked",
  mismatch: "Not as expected",
  environment: "Environment",
  model: "Model",
};

const cluesShown = 4;

export function failureCard(failure: Failure, attempt: Attempt | undefined) {
  const comparisons = attempt?.artifacts?.filter((artifact) => artifact.kind === "comparison") ?? [];
  const pictured = !comparisons.length && failure.screenshot;
  return h(
    "section",
    "card failure failed",
    h("p", "eyebrow", h("strong", "", kinds[failure.kind] ?? failure.kind), h("span", "", place(failure))),
    h("h3", "", failure.message.replace(/^\p{Ll}(?=\p{Ll}*\s)/u, (first) => first.toUpperCase())),
    h(
      "div",
      pictured ? "split" : "",
      h("div", "stack", quote(failure), difference(failure), explanation(failure), verbatim(failure.detail)),
      pictured && h("figure", "", picture(pictured, "The page when the test failed", failure.boxes), failure.url && h("figcaption", "", address(failure.url))),
    ),
    comparisons.length > 0 &&
      h("div", "gallery", comparisons.map(({ path, name = "" }) => h("figure", "", picture(path, `${name} picture`), h("figcaption", "", name)))),
    clues(attempt),
    failure.next && h("div", "next", h("strong", "", "What to do"), h("p", "", withCode(failure.next.replace(/\n(?=\p{Ll})/gu, " ")))),
  );
}

function quote({ step, words }: Failure) {
  if (!step) return false;
  const at = words ? step.indexOf(words) : -1;
  return h("blockquote", "", words && at >= 0 ? [step.slice(0, at), h("mark", "", words), step.slice(at + words.length)] : step);
}

function explanation(failure: Failure) {
  return facts(
    ["Included by", failure.via?.map(place).join(" › ")],
    ["Page", !failure.screenshot && failure.url && address(failure.url)],
    ["Looked for", failure.sought],
    ["Found", failure.found],
    ["Nearest", failure.nearest?.length === 1 ? failure.nearest[0] : bullets(failure.nearest)],
  );
}

/** Expected over actual, with the words between their common start and end marked. */
function difference({ expected = "", actual = "" }: Failure) {
  if (!expected || !actual) return false;
  const [wanted, seen] = [expected, actual].map((text) => text.split(/(\s+)/));
  const shorter = Math.min(wanted.length, seen.length);
  let [head, tail] = [0, 0];
  while (head < shorter && wanted[head] === seen[head]) head++;
  while (head + tail < shorter && wanted.at(-1 - tail) === seen.at(-1 - tail)) tail++;
  const side = (label: string, status: string, words: string[]) => {
    const part = (from: number, to?: number) => words.slice(from, to).join("");
    const end = words.length - tail;
    const marked = head + tail > 0 && head < end ? [part(0, head), h("mark", "", part(head, end)), part(end)] : part(0);
    return h("div", status, h("dt", "", label), h("dd", "", marked));
  };
  return h("dl", "difference", side("Expected", "passed", wanted), side("Actual", "failed", seen));
}

/** The latest errors of the page itself, which are often the real cause. */
function clues(attempt: Attempt | undefined) {
  const events = troubles(attempt?.events ?? []).slice(-cluesShown);
  return events.length > 0 && h("div", "clues", h("h4", "", "Errors in the page"), requestLines(events), consoleLines(events));
}

function withCode(text: string): Child {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? h("code", "", part) : part));
}
