// The run's verdict at a glance, and the ways to other views.

import { overview } from "./data";
import { button, h, icon } from "./dom";
import { count, date, time } from "./format";
import { proportions } from "./history";

export const views = [
  h("a", { href: "#", "data-view": true }, "Tests"),
  h("a", { href: "#view=history", "data-view": "history" }, "History"),
  ...(overview.analysis ? [h("a", { href: "#view=analysis", "data-view": "analysis" }, "Analysis")] : []),
];

export function header() {
  const { environment, baseUrl, browser, shard } = overview;
  const about = [date(overview.started), time(overview.durationMs), environment, baseUrl, browser, shard && `shard ${shard}`];
  return h(
    "header",
    "",
    h(
      "div",
      "top",
      h("span", "brand", h("img", { src: document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href, alt: true }), "Sayso"),
      h("div", "verdict", h("h1", "", headline()), h("p", "meta", about.map((fact) => fact && h("span", "", fact)))),
      h("nav", { "aria-label": "Views" }, views),
      button({ class: "theme", "aria-label": "Switch between light and dark", title: "Switch between light and dark" }, switchTheme, icon("theme")),
    ),
    h("div", "bar", proportions(overview.tally)),
    overview.remarks && h("p", "remarks", overview.remarks.join(" ")),
  );
}

function headline(): string {
  const { failed = 0, flaky = 0, healed = 0, skipped = 0 } = overview.tally;
  const ran = overview.tests.length - skipped;
  if (!ran) return "No test ran";
  if (failed) return `${failed.toLocaleString("en")} of ${count(ran, "test")} failed`;
  const caveats = Object.entries({ flaky, healed, skipped }).flatMap(([status, n]) => (n ? `${n} ${status}` : []));
  const passed = `${count(ran, "test")} passed`;
  return caveats.length ? `${passed} (${caveats.join(", ")})` : ran > 1 ? `All ${passed}` : passed;
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}
