// What happened during a step: console, network, API exchanges and model calls.

import type { Exchange, LogEntry, ModelCall, PageRequest } from "./data";
import { bullets, facts, h, lazyDetails, verbatim, type Child } from "./dom";
import { address, count, percent, spending, time } from "./format";

const isError = (level: string) => ["error", "exception", "assert"].includes(level);
// A request is aborted whenever the page moves on, which is no fault.
const isBroken = ({ error, status = 0 }: PageRequest) => status >= 400 || (!!error && !error.includes("ABORTED"));

export function troubles(events: LogEntry[]): LogEntry[] {
  return events.filter(({ console, request }) => (console && isError(console.level)) || (request && isBroken(request)));
}

export function eventSections(events: LogEntry[]): Child {
  const section = (label: string, noun: string, members: LogEntry[], lines: (events: LogEntry[]) => Child) =>
    members.length > 0 &&
    lazyDetails({ class: "fold", open: troubles(members).length > 0 }, [label, h("span", "aside", count(members.length, noun))], () => lines(members));
  return [
    events.map(({ exchange, model }) => [exchange && exchangeView(exchange), model && modelView(model)]),
    section("Console", "message", events.filter((event) => event.console), consoleLines),
    section("Network", "request", events.filter((event) => event.request), requestLines),
  ];
}

export function consoleLines(events: LogEntry[]) {
  return log(events.flatMap(({ console }) => {
    if (!console) return [];
    const tone = isError(console.level) ? "failed" : console.level === "warning" ? "flaky" : "";
    return h("li", tone, h("span", "level", console.level), h("span", "text", console.text));
  }));
}

export function requestLines(events: LogEntry[]) {
  return log(events.flatMap(({ request }) => (request ? requestLine(request) : [])));
}

function log(lines: HTMLElement[]) {
  return lines.length > 0 && h("ul", "log", lines);
}

function requestLine(request: PageRequest) {
  return h(
    "li",
    isBroken(request) ? "failed" : "",
    h("span", "level", String(request.status || (request.error ? "no reply" : "pending"))),
    h("span", "text", `${request.method} ${address(request.url)}`, request.error && ` (${request.error})`),
    h("span", "time", time(request.durationMs)),
  );
}

function exchangeView(exchange: Exchange) {
  const half = (label: string, headers: Record<string, string> = {}, body?: string) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    return h(
      "div",
      "stack tight",
      h("h4", "", label),
      verbatim(body) || h("p", "aside", "No body"),
      lines.length > 0 && lazyDetails({ class: "fold" }, count(lines.length, "header"), () => verbatim(lines.join("\n"))),
    );
  };
  return [
    log([requestLine(exchange)]),
    h("div", "halves", half("Request", exchange.requestHeaders, exchange.requestBody), half("Response", exchange.responseHeaders, exchange.responseBody)),
  ];
}

function modelView(call: ModelCall) {
  return h("div", "note model", h("h4", "", `Model call: ${call.purpose}`), facts(
    ["Model", `${call.model} (${call.provider})`],
    ["Answer", call.answer],
    ["Confidence", !!call.confidence && percent(call.confidence)],
    ["Evidence", bullets(call.evidence)],
    ["Used", `${spending(call)} · ${time(call.durationMs)}`],
  ));
}
