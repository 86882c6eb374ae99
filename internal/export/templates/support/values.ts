import { createHmac, randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { asText } from './json';

/** A setting or secret from the environment. `.env.example` lists the secrets. */
export function env(name: string, fallback?: string): string {
  const value = process.env[name] ?? fallback;
  if (value === undefined) throw new Error(`Set ${name} in the environment or in .env: see .env.example.`);
  return value;
}

/** The path of a file in the project's files folder. */
export function file(name: string): string {
  return join(__dirname, '..', 'files', name);
}

const unique = () => randomUUID().slice(0, 8);
const oneOf = (choices: string) => () => choices.split(',')[randomInt(choices.split(',').length)];
const firstName = oneOf('Ada,Ben,Cleo,Dev,Edith,Femi,Greta,Hugo');
const lastName = oneOf('Abara,Berg,Costa,Dunn,Endo,Farah,Gill,Holm');
const word = oneOf('anchor,basket,candle,drum,engine,feather,garden,harbour');

const generators: Record<string, () => string> = {
  unique,
  'random.email': () => `${firstName().toLowerCase()}.${unique()}@example.com`,
  'random.username': () => firstName().toLowerCase() + unique(),
  'random.password': () => `Aa1!${unique()}${unique()}`,
  'random.number': () => String(randomInt(1000, 999999)),
  'random.phone': () => `2025550${randomInt(100, 200)}`,
  'random.name': () => `${firstName()} ${lastName()}`,
  'random.firstname': firstName,
  'random.lastname': lastName,
  'random.company': () => `${lastName()} and ${lastName()}`,
  'random.address': () => `${randomInt(1, 999)} ${lastName()} Street`,
  'random.city': oneOf('Austin,Boston,Denver,Madison,Omaha,Tucson'),
  'random.zip': () => String(randomInt(10000, 99999)),
  'random.word': word,
  'random.sentence': () => `The ${word()} is beside the ${word()}.`,
  'random.uuid': randomUUID,
};

/** Works out "today", "tomorrow" and "today+3d:DD/MM/YYYY". */
function dayNamed(name: string): string | undefined {
  const [, start, offset = '0', unit = 'd', format = 'YYYY-MM-DD'] = /^(today|tomorrow|yesterday)(?:([+-]\d+)([dwmy]))?(?::(.+))?$/.exec(name) ?? [];
  if (!start) return undefined;
  const by = { d: 0, w: 0, m: 0, y: 0, [unit]: Number(offset) };
  const now = new Date();
  const day = new Date(now.getFullYear() + by.y, now.getMonth() + by.m, now.getDate() + by.d + 7 * by.w + ['yesterday', 'today', 'tomorrow'].indexOf(start) - 1);
  const fields: Record<string, Intl.DateTimeFormatOptions> = {
    YYYY: { year: 'numeric' }, YY: { year: '2-digit' }, DD: { day: '2-digit' }, D: { day: 'numeric' },
    MMMM: { month: 'long' }, MMM: { month: 'short' }, MM: { month: '2-digit' }, M: { month: 'numeric' },
  };
  return format.replace(/YYYY|YY|M{1,4}|DD?/g, (field) => day.toLocaleDateString('en-US', fields[field]));
}

/** One test's variables. A made-up value, such as `unique` or `random.email`, stays the same for the whole test. */
export class Variables {
  private readonly values = new Map<string, unknown>();

  set(name: string, value: unknown): void {
    if (value === undefined) throw new Error(`There is no value to keep as ${name}.`);
    this.values.set(name.toLowerCase(), value);
  }

  get(name: string): string {
    return asText(this.json(name));
  }

  /** The value with the type that it had in a reply. */
  json(name: string): unknown {
    const key = name.toLowerCase();
    if (!this.values.has(key)) this.set(name, generators[key]?.() ?? dayNamed(name));
    return this.values.get(key);
  }

  /** The current one-time code (RFC 6238) for a base32 secret. */
  oneTimeCode(secret: string): string {
    const bits = [...secret.toUpperCase().replace(/[\s=]/g, '')].map((digit) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(digit).toString(2).padStart(5, '0')).join('');
    const counter = Buffer.alloc(8);
    counter.writeBigUInt64BE(BigInt(Math.floor(Date.now() / 30_000)));
    const hash = createHmac('sha1', Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)))).update(counter).digest();
    return String((hash.readUInt32BE(hash[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
  }
}
