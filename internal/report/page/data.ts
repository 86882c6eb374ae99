// The shapes of package result and of overview.go, and how to get them out of the page.

export const statuses = ["failed", "flaky", "healed", "passed", "skipped"] as const;
export type Status = (typeof statuses)[number];
export type Tally = Partial<Record<Status, number>>;

export interface Overview {
  started: string;
  durationMs: number;
  environment?: string;
  baseUrl?: string;
  browser?: string;
  shard?: string;
  tally: Tally;
  remarks?: string[];
  analysis?: Analysis;
  perChunk: number;
  tests: Listing[];
  runs: Digest[];
  slowest: number[];
  flakiest: number[];
}

export interface Listing {
  key: string;
  name: string;
  file: string;
  line: number;
  target?: string;
  tags?: string[];
  status: Status;
  durationMs: number;
  cause?: string;
  recent?: string;
  runs?: number;
  flakes?: number;
  usualMs?: number;
}

export interface Digest {
  started: string;
  durationMs: number;
  tally: Tally;
}

export interface Analysis {
  summary: string;
  findings?: { title: string; text: string }[];
  model: string;
  modelUsage: { inputTokens: number; outputTokens: number; costUsd: number; unpricedCalls?: number };
}

export interface Test {
  note?: string;
  failure?: Failure;
  attempts?: Attempt[];
  proposals?: unknown[];
}

export interface Attempt {
  status: Status;
  durationMs: number;
  failure?: Failure;
  steps: Step[] | null;
  events?: LogEntry[];
  artifacts?: Artifact[];
}

export interface Position {
  file: string;
  line: number;
}

export interface Step extends Position {
  text: string;
  via?: Position[];
  status: Status;
  atMs: number;
  durationMs: number;
  url?: string;
  done?: Done[];
  plan?: Plan;
  screenshot?: string;
  boxes?: Box[];
  failure?: Failure;
}

export interface Done {
  reading: string;
  element?: string;
  actual?: string;
  wasTrue?: boolean;
  heal?: Heal;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Failure extends Position {
  via?: Position[];
  kind: string;
  message: string;
  step?: string;
  words?: string;
  url?: string;
  sought?: string;
  found?: string;
  nearest?: string[];
  expected?: string;
  actual?: string;
  detail?: string;
  next?: string;
  screenshot?: string;
  boxes?: Box[];
}

export interface Heal {
  before: string;
  after: string;
  confidence: number;
  evidence?: string[];
}

export interface Plan {
  steps: string[] | null;
  confidence: number;
  evidence?: string[];
}

export interface LogEntry {
  atMs: number;
  step: number;
  console?: ConsoleLine;
  request?: PageRequest;
  exchange?: Exchange;
  model?: ModelCall;
}

export interface ConsoleLine {
  level: string;
  text: string;
}

export interface PageRequest {
  method: string;
  url: string;
  type: string;
  status?: number;
  error?: string;
  durationMs: number;
}

export interface Exchange extends PageRequest {
  requestHeaders?: Record<string, string>;
  requestBody?: string;
  responseHeaders?: Record<string, string>;
  responseBody?: string;
}

export interface ModelCall {
  purpose: string;
  provider: string;
  model: string;
  inputTokens: number;
  outputTokens: number;
  costUsd?: number;
  durationMs: number;
  answer?: string;
  confidence?: number;
  evidence?: string[];
}

export interface Artifact {
  kind: "screenshot" | "structure" | "video" | "trace" | "comparison";
  name?: string;
  path: string;
}

export const overview: Overview = JSON.parse(document.getElementById("overview")!.textContent!);

const chunks = document.querySelectorAll('script[type="application/gzip"]');
const unpacked: Promise<Test[]>[] = [];

/** The details of the test at an index of overview.tests. */
export async function loadTest(index: number): Promise<Test> {
  const chunk = Math.floor(index / overview.perChunk);
  unpacked[chunk] ??= unpack(chunks[chunk].textContent!);
  return (await unpacked[chunk])[index % overview.perChunk];
}

function unpack(base64: string): Promise<Test[]> {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
