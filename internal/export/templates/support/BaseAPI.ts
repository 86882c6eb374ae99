import { openAsBlob, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type APIRequestContext, type APIResponse, expect, request as requests } from '@playwright/test';
import { asText, includesAtAnyDepth, sizeOf } from './json';
import type { Variables } from './values';

type Pairs = Record<string, string>;

export interface RequestOptions {
  headers?: Pairs;
  query?: Pairs;
  cookies?: Pairs;
  bearer?: string;
  /** user:password, or its base64. */
  basic?: string;
  json?: unknown;
  text?: string;
  /** The path of a file to send as the body. */
  bodyFile?: string;
  form?: Pairs;
  multipart?: Pairs;
  /** The paths of files, by field. */
  files?: Pairs;
  redirects?: false;
  /** No cookies, and nothing from `always`. */
  anonymous?: true;
  /** The test checks the status itself. Otherwise one of 400 or above fails. */
  anyStatus?: true;
  /** It is a GraphQL request, and fails if its reply lists errors. */
  noErrors?: true;
}

export class Reply {
  constructor(private readonly response: APIResponse, readonly text: string, readonly milliseconds: number) {}

  get status(): number {
    return this.response.status();
  }

  get url(): string {
    return this.response.url();
  }

  /** The body as JSON, or as text if it is not JSON. */
  get body(): unknown {
    try {
      return JSON.parse(this.text);
    } catch {
      return this.text;
    }
  }

  header(name: string): string | undefined {
    return this.response.headers()[name.toLowerCase()];
  }

  cookie(name: string): string | undefined {
    const set = this.header('set-cookie')?.split('\n').findLast((line) => line.startsWith(`${name}=`));
    return set?.slice(name.length + 1).split(';')[0];
  }

  /** A part of the body. '*' stands for every item. Only the last key may be missing. */
  field(...path: (string | number)[]): unknown {
    return follow(this.body, path);
  }

  lengthOf(...path: (string | number)[]): number {
    return sizeOf(this.field(...path));
  }

  includes(part: unknown): boolean {
    return includesAtAnyDepth(this.body, part);
  }
}

function follow(value: unknown, path: (string | number)[]): unknown {
  if (!path.length) return value;
  const [key, ...rest] = path;
  if (key === 'length' && (typeof value === 'string' || (value instanceof Object && !(key in value)))) return sizeOf(value);
  if (typeof value !== 'object' || value === null) throw new Error(`The reply has no "${key}" in ${asText(value)}.`);
  if (key === '*') return Object.values(value).flatMap((item) => (rest.includes('*') ? follow(item, rest) : [follow(item, rest)]));
  return follow(Array.isArray(value) && key !== 'length' ? value.at(Number(key)) : (value as Record<string, unknown>)[key], rest);
}

/** Sends requests, and keeps the last reply for the checks that follow. */
export class BaseAPI {
  private last?: { reply: Reply; again: () => Promise<Reply> };
  private standing: RequestOptions = {};

  constructor(private readonly request: APIRequestContext, private readonly baseURL: string, readonly vars: Variables) {}

  get reply(): Reply {
    if (!this.last) throw new Error('No request has been sent yet.');
    return this.last.reply;
  }

  /** Adds headers, parameters or credentials to every later request for the API's own origin. */
  always(options: RequestOptions): void {
    this.standing = merged(this.standing, options);
  }

  async send(method: string, path: string, own: RequestOptions = {}): Promise<Reply> {
    const url = this.resolve(path);
    const isOwn = !this.baseURL || new URL(url).origin === new URL(this.baseURL).origin;
    const options = isOwn && !own.anonymous ? merged(this.standing, own) : own;
    const client = own.anonymous ? await requests.newContext({ storageState: undefined, extraHTTPHeaders: {}, httpCredentials: undefined }) : this.request;
    const began = performance.now();
    const response = await client.fetch(url, {
      method,
      headers: headersOf(options),
      params: options.query,
      data: options.bodyFile ? readFileSync(options.bodyFile) : (options.text ?? JSON.stringify(options.json)),
      ...(options.files || options.multipart ? { multipart: await multipartOf(options) } : { form: options.form }),
      maxRedirects: options.redirects === false ? 0 : undefined,
    });
    const reply = new Reply(response, await response.text(), performance.now() - began);
    if (own.anonymous) await client.dispose();
    this.last = { reply, again: () => this.send(method, path, { ...own, anyStatus: true }) };
    if (!options.anyStatus) expect(reply.status, `the status of ${method} ${path}`).toBeLessThan(400);
    const { errors } = Object(reply.body) as { errors?: unknown };
    if (options.noErrors && reply.status < 400 && Array.isArray(errors)) expect(errors, `the errors of ${method} ${path}`).toEqual([]);
    return reply;
  }

  /** Sends the last request again until the checks hold. */
  async repeatUntil(checks: () => void, options: { timeout: number; intervals?: number[] }): Promise<void> {
    let tries = 0;
    await expect(async () => {
      if (tries++) await this.last?.again();
      checks();
    }).toPass(options);
  }

  private resolve(path: string): string {
    if (/^https?:\/\//.test(path)) return path;
    const { origin, pathname } = new URL(this.baseURL);
    const [prefix, rest] = [pathname.replace(/\/$/, ''), path.replace(/^\/?/, '/')];
    return origin + (`${rest}/`.startsWith(`${prefix}/`) ? '' : prefix) + rest;
  }
}

function merged(a: RequestOptions, b: RequestOptions): RequestOptions {
  const credentials = b.bearer ?? b.basic ?? Object.keys(b.headers ?? {}).find((name) => /^authorization$/i.test(name));
  const inherited = credentials === undefined ? a : { ...a, bearer: undefined, basic: undefined };
  return { ...inherited, ...b, headers: { ...a.headers, ...b.headers }, query: { ...a.query, ...b.query }, cookies: { ...a.cookies, ...b.cookies } };
}

function headersOf({ headers, cookies = {}, bearer, basic, json, text, bodyFile }: RequestOptions): Pairs {
  const all: Pairs = { accept: 'application/json' };
  if (text !== undefined) all['content-type'] = text.trimStart().startsWith('<') ? 'application/xml' : 'text/plain; charset=utf-8';
  if (json !== undefined || bodyFile?.endsWith('.json')) all['content-type'] = 'application/json';
  if (bodyFile?.endsWith('.xml')) all['content-type'] = 'application/xml';
  if (Object.keys(cookies).length) all.cookie = Object.entries(cookies).map((pair) => pair.join('=')).join('; ');
  for (const [name, value] of Object.entries(headers ?? {})) all[name.toLowerCase()] = value;
  if (bearer !== undefined) all.authorization = `Bearer ${bearer}`;
  if (basic !== undefined) all.authorization = `Basic ${basic.includes(':') ? Buffer.from(basic).toString('base64') : basic}`;
  return all;
}

async function multipartOf({ form, multipart, files = {} }: RequestOptions): Promise<FormData> {
  const data = new FormData();
  for (const [name, value] of Object.entries({ ...form, ...multipart })) data.append(name, value);
  for (const [name, path] of Object.entries(files)) data.append(name, new File([await openAsBlob(path)], basename(path)));
  return data;
}
