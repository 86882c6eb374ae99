// Draws the view that the address names.

import { loadTest, overview, type Listing } from "./data";
import { fill, h, type Child } from "./dom";
import { header, views } from "./header";
import { analysisView, historyView } from "./history";
import { matching, TestList } from "./list";
import { current, link } from "./route";
import { testView } from "./test";

const list = new TestList();
const content = h("div", "content stack loose");
const pane = h("div", { class: "pane", tabindex: "0", role: "region", "aria-label": "Details" }, content);
const main = h("main", "", list.element, pane);
let drawn: Listing | string | undefined;

function selected(): Listing | undefined {
  const key = current("test");
  return key ? overview.tests.find((test) => test.key === key) : matching()[0];
}

async function draw() {
  const view = current("view");
  const subject = view || selected() || current("test");
  // A narrow screen has room for the list or for a test, not both.
  main.className = view ? "whole" : current("test") ? "opened" : "";
  for (const tab of views) tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  list.update(selected());
  if (subject !== drawn) {
    drawn = subject;
    const body = await bodyOf(subject);
    if (subject !== drawn) return;
    fill(content, body);
    pane.scrollTop = 0;
  }
  if (!list.element.offsetParent) {
    scrollTo(0, 0);
    content.querySelector("h2")?.focus({ preventScroll: true });
  }
}

async function bodyOf(subject: Listing | string): Promise<Child> {
  if (typeof subject !== "string") return testView(subject, await loadTest(overview.tests.indexOf(subject)));
  if (subject === "history") return historyView();
  if (subject === "analysis" && overview.analysis) return analysisView(overview.analysis);
  return !!subject && h("p", "card pad", "This run has nothing at that link. ", h("a", { href: "#" }, "See all tests"));
}

function onKey(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest("input, select, dialog")) return;
  if (event.key === "/") {
    event.preventDefault();
    list.search.focus();
  } else if (event.key === "j" || event.key === "k") {
    const tests = matching();
    const next = tests[tests.indexOf(selected()!) + (event.key === "j" ? 1 : -1)];
    if (next) location.hash = link({ test: next.key, view: "" });
  }
}

document.body.prepend(header(), main);
addEventListener("hashchange", draw);
addEventListener("keydown", onKey);
void draw();
