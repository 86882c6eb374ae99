// Tells the fields whose scripts make sense of text only when it comes key by key.

/** Whether a field shows or declares a mask, such as (___) ___-____. */
export function isMasked(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  return /^[\W\d]*__[\W\d_]*$/.test(field.value) || field.getAttributeNames().some((name) => /^data-(input)?mask/.test(name));
}

/** Whether a field is one of a row of boxes that take a character each, as for a one-time code. */
export function isOneOfBoxes(field: HTMLInputElement | HTMLTextAreaElement, characters: number): boolean {
  if (field.maxLength === 1) return true;
  if (field.offsetWidth > 64 || characters < 4) return false;
  const rows = [field.parentElement, field.parentElement?.parentElement];
  return rows.some((row) => {
    const boxes = [...(row?.querySelectorAll("input") ?? [])];
    const inOneLine = boxes.every((box) => box.getBoundingClientRect().y === field.getBoundingClientRect().y);
    return boxes[0] === field && boxes.length === characters && inOneLine && !row!.textContent!.trim() && field.maxLength < 0;
  });
}

/** Whether a field has made something else of the text that was put in all at once. Punctuation is the field's to add. */
export function garbled(field: HTMLInputElement, text: string): boolean {
  if (!text || field.value === text || field.localName !== "input" || field.maxLength === field.value.length) return false;
  const [held, given] = [essence(field.value), essence(text)];
  if (!held) return false; // it took the text away, as a scanner's field does
  if (/[,;\s]/.test(text) && given.endsWith(held)) return false; // it made tags of the first parts
  return /^[\d,]+\.\d+$/.test(text) ? amount(field.value) !== amount(text) : !held.includes(given);
}

const essence = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const amount = (text: string) => Number(text.replace(/[^\d.]/g, ""));
