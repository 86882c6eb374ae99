// What the reader is looking at lives in the address, so that any view can be linked to.

export type Field = "view" | "test" | "q" | "status" | "tag" | "target";

export function current(field: Field): string {
  return new URLSearchParams(location.hash.slice(1)).get(field) ?? "";
}

/** A link to this view with some fields changed. An empty value drops its field. */
export function link(changes: Partial<Record<Field, string>>): string {
  const fields = new URLSearchParams(location.hash.slice(1));
  for (const [field, value] of Object.entries(changes)) {
    if (value) fields.set(field, value);
    else fields.delete(field);
  }
  return `#${fields}`;
}

/** Changes the view without adding to the browser's history. */
export function adjust(changes: Partial<Record<Field, string>>) {
  location.replace(link(changes));
}
