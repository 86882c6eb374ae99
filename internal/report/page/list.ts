// The list of tests, with its search and filters.

import { overview, statuses, type Listing } from "./data";
import { button, fill, h, mark } from "./dom";
import { count, time } from "./format";
import { adjust, current, link, type Field } from "./route";

const pageSize = 200;

const failuresFirst = statuses.flatMap((status) => overview.tests.filter((test) => test.status === status));

/** The tests that pass the filters, failures first. */
export function matching(): Listing[] {
  const [status, tag, target] = [current("status"), current("tag"), current("target")];
  const words = current("q").toLowerCase().split(/\s+/).filter(Boolean);
  return failuresFirst.filter((test) => {
    if ((status && test.status !== status) || (target && test.target !== target) || (tag && !test.tags?.includes(tag))) return false;
    const text = words.length ? [test.name, test.file, test.cause, test.tags?.map(tagName)].join(" ").toLowerCase() : "";
    return words.every((word) => text.includes(word));
  });
}

export function tagName(tag: string): string {
  return tag.startsWith("@") ? tag : `@${tag}`;
}

export class TestList {
  readonly search = h("input", { type: "search", placeholder: "Search tests", "aria-label": "Search tests", "aria-keyshortcuts": "/" });
  private readonly chips = ["", ...statuses.filter((status) => overview.tally[status])].map(chip);
  private readonly choices = [
    choice("tag", "Tag", "All tags", overview.tests.flatMap((test) => test.tags ?? [])),
    choice("target", "Target", "All targets", overview.tests.flatMap((test) => test.target ?? [])),
  ].filter((select) => select.length > 1);
  private readonly rows = h("ul", "tests");
  private readonly shown = h("span", { role: "status" });
  private readonly more = button({ class: "quiet" }, () => this.extend(), "Show more");
  private tests: Listing[] = [];
  private filters?: string;

  readonly element = h(
    "nav",
    { class: "side", "aria-label": "Tests" },
    h("div", "filters", h("div", "fields", this.search, this.choices), h("div", { class: "chips", role: "group", "aria-label": "Status" }, this.chips)),
    h("div", "scroll", this.rows, h("p", "more", this.shown, this.more)),
  );

  constructor() {
    this.search.addEventListener("input", () => adjust({ q: this.search.value, test: "" }));
  }

  /** Brings the list in line with the address. */
  update(selected: Listing | undefined) {
    if (document.activeElement !== this.search) this.search.value = current("q");
    for (const select of this.choices) select.value = current(select.name as Field);
    for (const chip of this.chips) chip.ariaPressed = String(chip.value === current("status"));
    const filters = link({ test: "", view: "" });
    if (filters !== this.filters) {
      this.filters = filters;
      this.tests = matching();
      fill(this.rows);
      this.extend();
    }
    this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = selected && this.rows.children[this.tests.indexOf(selected)]?.firstElementChild;
    row?.setAttribute("aria-current", "true");
    if (current("test")) row?.scrollIntoView({ block: "nearest" });
  }

  private extend() {
    const drawn = this.rows.childElementCount;
    this.rows.append(...this.tests.slice(drawn, drawn + pageSize).map(row));
    this.more.hidden = this.rows.childElementCount === this.tests.length;
    const all = count(this.tests.length, "test");
    fill(this.shown, !this.tests.length ? "No test matches" : this.more.hidden ? all : `${this.rows.childElementCount} of ${all}`);
  }
}

function row(test: Listing) {
  return h("li", "", h(
    "a",
    { href: link({ test: test.key, view: "" }), class: test.status },
    mark(test.status),
    h("span", "name", test.name),
    h("span", "time", test.status !== "skipped" && time(test.durationMs)),
    h("span", "under", test.cause ?? test.file),
  ));
}

function chip(status: string) {
  const tally: Record<string, number | undefined> = overview.tally;
  const label = status ? status[0].toUpperCase() + status.slice(1) : "All";
  const number = h("span", "number", (tally[status] ?? overview.tests.length).toLocaleString("en"));
  return button({ class: `chip ${status}`, value: status }, () => adjust({ status, test: "" }), label, " ", number);
}

function choice(field: Field, label: string, all: string, values: string[]) {
  const select = h("select", { name: field, "aria-label": label }, new Option(all, ""));
  for (const value of [...new Set(values)].sort()) select.add(new Option(value, value));
  select.addEventListener("change", () => adjust({ [field]: select.value, test: "" }));
  return select;
}
