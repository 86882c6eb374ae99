// One test: its verdict, why, its steps and its evidence.

import type { Artifact, Attempt, Listing, Test } from "./data";
import { button, fill, h, icon, mark, type Child } from "./dom";
import { failureCard } from "./failure";
import { evidenceLink, place, time } from "./format";
import { recentRuns } from "./history";
import { tagName } from "./list";
import { link } from "./route";
import { healView, stepList } from "./steps";

export function testView(listing: Listing, test: Test): Child {
  const attempts = test.attempts ?? [];
  const body = h("div", "stack loose");
  const tabs = attempts.map(({ status }, i) => button({ class: "chip" }, () => show(i), mark(status), `Attempt ${i + 1}`));
  const show = (shown: number) => {
    tabs.forEach((tab, i) => (tab.ariaPressed = String(i === shown)));
    fill(body, attemptView(test, attempts[shown], shown === attempts.length - 1));
  };
  // The attempt that failed is the one that explains a flaky test.
  show(listing.status === "flaky" ? 0 : attempts.length - 1);
  return [
    h("a", { class: "back", href: link({ test: "" }) }, icon("back"), "All tests"),
    heading(listing),
    test.note && h("p", "card pad", test.note),
    tabs.length > 1 && h("div", { class: "chips", role: "group", "aria-label": "Attempts" }, tabs),
    body,
  ];
}

function heading(listing: Listing) {
  return h(
    "div",
    "heading",
    h("h2", { tabindex: "-1" }, listing.name),
    h(
      "p",
      "meta",
      h("span", `badge solid ${listing.status}`, listing.status),
      h("a", { href: `#test=${listing.key}`, title: "Link to this test" }, place(listing)),
      listing.status !== "skipped" && h("span", "", time(listing.durationMs)),
      listing.tags?.map((tag) => h("a", { href: link({ tag, test: "" }) }, tagName(tag))),
      recentRuns(listing),
    ),
  );
}

function attemptView(test: Test, attempt: Attempt | undefined, isLast: boolean): Child {
  const failure = (isLast && test.failure) || attempt?.failure;
  const artifacts = attempt?.artifacts?.flatMap((artifact) => artifactView(artifact) || []) ?? [];
  return [
    failure && failureCard(failure, attempt),
    attempt?.status !== "failed" && attempt && healCards(attempt, !!test.proposals),
    attempt?.steps?.length ? h("section", "", h("h3", "label", "Steps"), stepList(attempt)) : false,
    artifacts.length > 0 && h("section", "", h("h3", "label", "Evidence"), h("ul", "card evidence", artifacts)),
  ];
}

function healCards(attempt: Attempt, awaitsReview: boolean): Child {
  return attempt.steps?.map((step) => step.done?.map(({ heal }) => heal && h(
    "section",
    "card failure healed",
    h("p", "eyebrow", h("strong", "", "Healed"), h("span", "", place(step))),
    h("h3", "", "The page now uses other words"),
    h("div", "stack", h("blockquote", "", step.text), healView(heal)),
    awaitsReview && h("div", "next", h("strong", "", "What to do"), h("p", "", "Accept or reject this change with ", h("code", "", "sayso review"), ".")),
  )));
}

function artifactView({ kind, path }: Artifact) {
  const href = evidenceLink(path);
  switch (kind) {
    case "video":
      return h("li", "", h("video", { src: href, controls: true, muted: true, preload: "metadata", "aria-label": "Video of the test" }));
    case "trace":
      return h("li", "", h("a", { href, download: true }, "Trace"), h("span", "aside", "Open it with ", h("code", "", "npx playwright show-trace trace.zip")));
    case "structure":
      return h("li", "", h("a", { href }, "Page structure"), h("span", "aside", "Every control and text that the page had when the test failed"));
    default:
      return false;
  }
}
