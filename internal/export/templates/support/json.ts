// Comparisons of the JSON in replies.
import { isDeepStrictEqual } from 'node:util';
import { type Comparison, inOrder, regexOf } from './text';

export type JsonComparison = Comparison | 'is one of' | 'is a' | 'is empty' | 'exists';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null && !Array.isArray(value);

export const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export function sizeOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value)) return [...value].length;
  if (isObject(value)) return Object.keys(value).length;
  throw new Error(`${asText(value)} has no length.`);
}

/** Equal, except that an object may have more fields and an array more items. */
function includes(whole: unknown, part: unknown): boolean {
  if (isObject(part)) return isObject(whole) && Object.entries(part).every(([key, value]) => key in whole && includes(whole[key], value));
  if (!Array.isArray(part)) return whole === part;
  return Array.isArray(whole) && (part.length > 0 || whole.length === 0) && part.every((wanted) => whole.some((item) => includes(item, wanted)));
}

/** Whether the value, or anything inside it, includes the part. */
export function includesAtAnyDepth(value: unknown, part: unknown): boolean {
  return includes(value, part) || (typeof value === 'object' && value !== null && Object.values(value).some((inner) => includesAtAnyDepth(inner, part)));
}

/** With `loose`, 7 is "7". A value that the comparison does not apply to throws, so that a denial fails too. */
export function meets(value: unknown, how: JsonComparison, wanted: unknown, loose: boolean): boolean {
  if (how === 'exists') return wanted ? value !== undefined : (value as unknown[]).every((item) => item === undefined);
  if (value === undefined) throw new Error('The reply has no such part.');
  const equal = (a: unknown, b: unknown) => isDeepStrictEqual(a, b) || (loose && asText(a) === asText(b));
  switch (how) {
    case 'is':
      return equal(value, wanted);
    case 'is one of':
      return (wanted as unknown[]).some((choice) => equal(value, choice));
    case 'is a':
      return wanted === 'integer' ? Number.isInteger(value) : wanted === (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
    case 'is empty':
      return value === null || (typeof value !== 'number' && typeof value !== 'boolean' && sizeOf(value) === 0);
    case 'contains':
      if (typeof value === 'string') return value.includes(asText(wanted));
      if (Array.isArray(value)) return includes(value, wanted) || value.some((item) => includes(item, wanted) || equal(item, wanted));
      if (isObject(value)) return asText(wanted) in value || includes(value, wanted);
      throw new Error(`${asText(value)} contains nothing.`);
    case 'starts with':
      return asText(value).startsWith(asText(wanted));
    case 'ends with':
      return asText(value).endsWith(asText(wanted));
    case 'matches':
      return regexOf(asText(wanted)).test(asText(value));
  }
  const rank = (each: unknown) => (/^\d{4}-\d\d-\d\d/.test(asText(each)) ? Date.parse(asText(each)) : Number(asText(each) || NaN));
  return inOrder(rank(value) - rank(wanted), how);
}
