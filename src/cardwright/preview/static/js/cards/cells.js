// A table's cells as text: for the page, and for the clipboard, where they are as in a spreadsheet.

/** A mapping, or a list that commas would not tell apart, is changed in the card's form. */
export const isFixed = (value) =>
  Array.isArray(value)
    ? value.some((item) => typeof item !== "string" || item.includes(","))
    : value?.constructor === Object;

export function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (value?.constructor !== Object) return value ?? "";
  return Object.entries(value)
    .map(([name, part]) => `${name}: ${textOf(part)}`)
    .join(", ");
}

/** What to save for a typed text. Null removes the field. */
export function valueOf(text, old, column) {
  if (!text.trim()) return null;
  if (!(Array.isArray(old) || (column.isList && old == null))) return text.trim();
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

const quoted = (text) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const copied = (rows) => rows.map((cells) => cells.map(quoted).join("\t")).join("\n");

export function pasted(text) {
  const lines = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  const rows = [[]];
  for (const [, inQuotes, bare, end] of lines.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows.at(-1).push(bare ?? inQuotes.replaceAll('""', '"'));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
