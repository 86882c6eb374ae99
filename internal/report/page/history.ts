// The run among the runs before it.

import { overview, statuses, type Analysis, type Digest, type Listing, type Status, type Tally } from "./data";
import { h, mark, styled, type Child } from "./dom";
import { count, date, percent, spending, time, verdicts } from "./format";

const byLetter: Record<string, Status> = { p: "passed", h: "healed", k: "flaky", f: "failed" };

const total = (tally: Tally) => statuses.reduce((sum, status) => sum + (tally[status] ?? 0), 0);

export function recentRuns({ recent = "" }: Listing) {
  const past = [...recent].map((letter) => byLetter[letter]);
  const label = `Last ${past.length} runs, oldest first: ${past.join(", ")}`;
  return past.length > 1 && h("span", { class: "recent", role: "img", "aria-label": label, title: label }, past.map((status) => h("span", status)));
}

/** A run's verdicts as parts of one bar. */
export function proportions(tally: Tally) {
  return statuses.map((status) => !!tally[status] && styled(h("span", status), { "flex-grow": String(tally[status]) }));
}

export function historyView(): Child {
  const { runs, tests } = overview;
  const longest = tests[overview.slowest[0]]?.usualMs ?? 1;
  return [
    h("div", "heading", h("h2", { tabindex: "-1" }, "History"), h("p", "meta", `${count(runs.length, "run")} since ${date(runs[0].started)}`)),
    h(
      "div",
      "halves",
      chart("Verdicts", passRate(), (run) => total(run.tally), (run) => proportions(run.tally)),
      chart("Time", `${time(overview.durationMs)} in this run`, (run) => run.durationMs, () => h("span", "plain")),
      ranking("Flakiest", "No test has flaked.", overview.flakiest, (test) => [recentRuns(test), h("span", "time", `${test.flakes} of ${test.runs}`)]),
      ranking("Slowest, by median pass", "No test has passed yet.", overview.slowest, ({ usualMs = 0 }) => [
        h("span", "span", styled(h("span", ""), { width: percent(usualMs / longest) })),
        h("span", "time", time(usualMs)),
      ]),
    ),
  ];
}

function passRate(): string {
  const clean = overview.runs.filter((run) => !run.tally.failed).length;
  return `${clean} of ${count(overview.runs.length, "run")} had no failure`;
}

function chart(title: string, headline: string, size: (run: Digest) => number, parts: (run: Digest) => Child) {
  const tallest = Math.max(1, ...overview.runs.map(size));
  const column = (run: Digest) => {
    const label = `${date(run.started)}: ${verdicts(run.tally)}, in ${time(run.durationMs)}`;
    return styled(h("span", { class: "column", role: "img", "aria-label": label, title: label }, parts(run)), { height: percent(size(run) / tallest) });
  };
  return h(
    "section",
    "card pad",
    h("div", "caption", h("h3", "", title), h("span", "aside", headline)),
    h("div", "chart", overview.runs.map(column)),
    h("div", "caption aside", h("span", "", "Oldest"), h("span", "", "This run")),
  );
}

function ranking(title: string, whenEmpty: string, indexes: number[], measure: (test: Listing) => Child) {
  const row = (test: Listing) => h("li", "", mark(test.status), h("a", { href: `#test=${test.key}` }, test.name), measure(test));
  return h("section", "card pad", h("h3", "", title), indexes.length ? h("ol", "ranking", indexes.map((i) => row(overview.tests[i]))) : h("p", "aside", whenEmpty));
}

export function analysisView(analysis: Analysis): Child {
  const usage = analysis.modelUsage;
  return [
    h("div", "heading", h("h2", { tabindex: "-1" }, "Analysis by a model"), h("p", "meta", spending({ ...usage, costUsd: usage.unpricedCalls ? undefined : usage.costUsd }))),
    h("p", "note model", `Written by ${analysis.model}. It may be wrong, and it changed no verdict.`),
    h("div", "card pad prose", h("p", "", analysis.summary), analysis.findings?.map(({ title, text }) => [h("h3", "", title), h("p", "", text)])),
  ];
}
