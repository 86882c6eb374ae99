// Text is compared as a reader would: by whole words and numbers, whatever the case, spacing or quote style.

export type Comparison =
  | 'is' | 'contains' | 'starts with' | 'ends with' | 'matches'
  | 'is greater than' | 'is at least' | 'is less than' | 'is at most';

/** The scripts that put no spaces between words. */
const unspaced = '\\u0e00-\\u0eff\\u3040-\\ud7ff';

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Quotes and > go by their codes, as Playwright's selectors cannot hold them in a Unicode pattern. */
function pattern(text: string): string {
  return escape(text.trim()).replace(/\s+/g, '\\s*').replace(/['’]/g, '[\\x27’]').replace(/["“”]/g, '[\\x22“”]').replace(/`/g, '\\x60').replace(/>/g, '\\x3e');
}

/** Matches a whole name, whatever its case and the icons or punctuation around it: "Save", but not "Save and delete". */
export function named(name: string): RegExp {
  return new RegExp(`^[^\\p{L}\\d]*${pattern(name)}[^\\p{L}\\d]*$`, 'iu');
}

/** Matches whole words within a longer name: "Pay rent" in "Pay rent today", but not in "Pay rental". */
export function phrase(words: string): RegExp {
  const edge = (character: string | undefined, look: string) => {
    if (/[\p{LC}\d]/u.test(character ?? '')) return `(${look}[\\p{LC}\\d])`;
    return new RegExp(`(?![${unspaced}])\\p{L}`, 'u').test(character ?? '') ? `(${look}\\p{L})` : '';
  };
  return new RegExp(edge(words.at(0), '?<!') + pattern(words) + edge(words.at(-1), '?!'), 'iu');
}

/** Matches addresses with this part, in which * is anything: "/api/user", but not "/api/users". */
export function address(part: string): RegExp {
  return new RegExp(escape(part).replaceAll('\\*', '.*') + (/[*/]$/.test(part) ? '' : '($|[^\\w-])'));
}

export function plain(text: string): string {
  return text.normalize('NFKC')
    .replace(/[‘’‚‛′ʼ]/g, "'").replace(/[“”„‟]/g, '"').replace(/[‐‑‒–—−]/g, '-')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '').replace(/[\p{Co}\s]+/gu, ' ').trim();
}

export function fold(text: string): string {
  return plain(text).toLowerCase();
}

/** Where some words stand in a text. "1 item" is not in "11 items", nor "44" in "44.99", nor "5" in "-5". */
export function occurrences(text: string, words: string): number[] {
  const word = `(?![${unspaced}])[\\p{L}\\p{N}\\p{M}]`;
  const edge = `(?:(?<!${word})|(?!${word}))(?!(?<=\\d)[.,]\\d)(?!(?<=\\d[.,])\\d)(?!(?<=n)'t)`;
  const unsigned = `(?!(?<=(?<!${word})-\\p{Sc}?)\\p{Sc}?\\d)`;
  if (!fold(words)) throw new Error('The text to look for is empty.');
  return [...fold(text).matchAll(new RegExp(edge + unsigned + escape(fold(words)) + edge, 'gu'))].map((match) => match.index);
}

/** The one number in a text, with either mark for decimals: "$1,234.50", "1.234,50 €". */
function amountIn(text: string): number {
  const found = [...fold(text).matchAll(/(?<![\p{L}\d])(-?)(?:\p{Sc} ?)?(-?)(\d{1,3}(?:[ ,.']\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)?)/gu)];
  if (found.length !== 1) return NaN;
  const [, sign, innerSign, digits] = found[0];
  const grouped = /^[1-9]\d{0,2}((,\d{3})+|(\.\d{3}){2,})$/.test(digits);
  const [, whole, decimals = '0'] = (grouped ? null : /^(.*)[.,](\d+)$/.exec(digits)) ?? ['', digits];
  return Number(`${sign || innerSign}${whole.replace(/\D/g, '')}.${decimals}`);
}

/** 16.5 is 16.50 and 45 is $45.00, but $45 is not €45. */
function sameAmount(actual: string, wanted: string): boolean {
  const [has, wants] = [actual, wanted].map((text) => text.replace(/^[\d.,\- ]+|[\d.,\- ]+$/g, ''));
  if (/^0[^.,]/.test(actual) || /^0[^.,]/.test(wanted) || amountIn(actual) !== amountIn(wanted)) return false;
  return (has === wants && wants.length <= 1) || (!wants && /^\p{Sc}$/u.test(has));
}

/** Orders two dates or two amounts; NaN if they are neither. */
export function order(a: string, b: string): number {
  const isDate = (text: string) => /\d{4}/.test(text) && /\d[-/]\d+[-/]\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i.test(text);
  return isDate(a) && isDate(b) ? Date.parse(a) - Date.parse(b) : amountIn(a) - amountIn(b);
}

/** A spec's pattern, in which (?i) at the start ignores case. */
export function regexOf(source: string): RegExp {
  const flags = (source.startsWith('(?i)') ? 'i' : '') + (source.includes('\\p{') ? 'u' : '');
  return new RegExp(source.replace(/^\(\?i\)/, ''), flags);
}

export function compare(actual: string, how: Comparison, wanted: string, matchCase = false): boolean {
  switch (how) {
    case 'is':
      return (matchCase ? plain(actual) === plain(wanted) : fold(actual) === fold(wanted)) || sameAmount(fold(actual), fold(wanted));
    case 'contains':
      return occurrences(actual, wanted).length > 0;
    case 'starts with':
      return occurrences(actual, wanted)[0] === 0;
    case 'ends with':
      return occurrences(actual, wanted).at(-1) === fold(actual).length - fold(wanted).length;
    case 'matches':
      return regexOf(wanted).test(actual.replace(/\s+/g, ' ').trim());
  }
  return inOrder(order(actual, wanted), how);
}

export function inOrder(difference: number, how: Comparison): boolean {
  if (Number.isNaN(difference)) throw new Error('Only two numbers or two dates can be put in order.');
  if (how === 'is greater than') return difference > 0;
  if (how === 'is at least') return difference >= 0;
  return how === 'is less than' ? difference < 0 : difference <= 0;
}
