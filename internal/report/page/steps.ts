// An attempt's steps, each opening on how it was read and what happened during it.

import type { Attempt, Done, Heal, LogEntry, Plan, Step } from "./data";
import { bullets, facts, h, lazyDetails, mark, styled } from "./dom";
import { eventSections, troubles } from "./events";
import { address, count, percent, place, time } from "./format";
import { picture } from "./picture";

export function stepList(attempt: Attempt) {
  const steps = attempt.steps ?? [];
  const events = steps.map((): LogEntry[] => []);
  for (const event of attempt.events ?? []) events[Math.max(0, Math.min(event.step, steps.length - 1))]?.push(event);
  const total = Math.max(...steps.map((step) => step.atMs + step.durationMs));
  // A failed API test opens on its last exchange. For any other, the card above has said it all.
  const opened = attempt.status === "failed" && !attempt.failure?.screenshot ? events.findLastIndex((during) => during.some((event) => event.exchange)) : -1;
  return h("ol", "card steps", steps.map((step, i) => h("li", step.status, stepView(step, events[i], total, i === opened))));
}

function stepView(step: Step, events: LogEntry[], total: number, open: boolean) {
  if (step.status === "skipped" && !step.done) {
    return h("div", "unrun", mark(step.status), h("span", "sentence", step.text), h("span", "time", "not run"));
  }
  const errors = troubles(events).length;
  const badges = [
    errors > 0 && h("span", "badge failed", count(errors, "page error")),
    (!!step.plan || events.some((event) => event.model)) && h("span", "badge model", "model"),
  ];
  const span = styled(h("span", ""), { left: percent(step.atMs / (total || 1)), width: percent(step.durationMs / (total || 1)) });
  const summary = [mark(step.status), h("span", "sentence", step.text, " ", badges), h("span", "span", span), h("span", "time", time(step.durationMs))];
  return lazyDetails({ open }, summary, () => stepBody(step, events));
}

function stepBody(step: Step, events: LogEntry[]) {
  const done = step.done ?? [];
  const screenshot = step.screenshot ?? step.failure?.screenshot;
  const boxes = step.screenshot ? step.boxes : step.failure?.boxes;
  return [
    h(
      "div",
      screenshot ? "split" : "",
      h("div", "stack", facts(
        ["Read as", done.length > 0 && h("ul", "readings", done.map(reading))],
        ["Failed", step.failure?.message],
        ["Page", step.url && address(step.url)],
        ["Written at", [...(step.via ?? []), step].map(place).join(" › ")],
      ), done.map(({ heal }) => heal && healView(heal)), step.plan && planView(step.plan)),
      screenshot && picture(screenshot, `The page at the step: ${step.text}`, boxes),
    ),
    eventSections(events),
  ];
}

function reading(done: Done) {
  const notes = [done.element, done.actual && `saw “${done.actual}”`, done.wasTrue && "already true before the last action"];
  return h("li", "", done.reading, h("span", "aside", notes.filter(Boolean).join(" · ")));
}

export function healView(heal: Heal) {
  return [
    h("dl", "difference", h("div", "skipped", h("dt", "", "Before"), h("dd", "", heal.before)), h("div", "healed", h("dt", "", "After"), h("dd", "", heal.after))),
    facts(["Confidence", percent(heal.confidence)], ["Evidence", bullets(heal.evidence)]),
  ];
}

function planView(plan: Plan) {
  return h("div", "note model", h("h4", "", "Worked out by a model"), facts(
    ["Plan", h("ol", "bullets", plan.steps?.map((step) => h("li", "", step)))],
    ["Confidence", percent(plan.confidence)],
    ["Evidence", bullets(plan.evidence)],
  ));
}
