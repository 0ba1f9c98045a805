// One card's values as they are in the file, and as they are in the form.

import { ask } from "../server.js";

// The order of a mapping's keys is no difference.
const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
const byKey = ([one], [other]) => (one < other ? -1 : 1);

export const same = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);

function withField(values, name, value) {
  const changed = { ...values, [name]: value };
  if (value == null) delete changed[name];
  return changed;
}

export class Edit {
  /** Why its card cannot be reached now, if it cannot: gone or unreadable. */
  obstacle = null;
  /** The fields that were changed here and elsewhere in the same place, each with both versions. */
  conflicts = [];

  constructor(card) {
    this.card = card;
    // `base` is what `values` were made from. It lags behind the file only in the fields with a conflict.
    this.base = this.values = card.values;
  }

  /** The fields that differ from the file, with null for those that are removed. */
  get changes() {
    const names = Object.keys({ ...this.card.values, ...this.values });
    const changed = names.filter((name) => !same(this.card.values[name], this.values[name]));
    return Object.fromEntries(changed.map((name) => [name, this.values[name] ?? null]));
  }

  /** The key under which the file has this field, such as the column `Name` for `title`. */
  keyOf(role) {
    return this.card.fields.find((field) => field.role === role)?.name ?? role;
  }

  /** `fields` are by role, and null removes one. */
  set(fields) {
    for (const [role, value] of Object.entries(fields))
      this.values = withField(this.values, this.keyOf(role), value);
  }

  get isUnsaved() {
    return Object.keys(this.changes).length > 0;
  }

  get canBeSaved() {
    return this.isUnsaved && !this.obstacle && !this.conflicts.length;
  }

  /** Finds the card wherever it is now, and merges what was done to it elsewhere into `values`. */
  async follow() {
    const { base, values } = this;
    const { handle = "", key, variants } = this.card;
    const variant = Math.max(0, variants.indexOf(key));
    const answer = await ask("follow", { handle, key, variant, base, values });
    const isMerged = answer.card && (answer.conflicts.length > 0 || !same(answer.values, values));
    if (this.base !== base || (this.values !== values && isMerged)) return this.follow();
    this.obstacle = answer.obstacle ?? null;
    if (this.obstacle) return;
    this.card = answer.card;
    this.conflicts = answer.conflicts.map((conflict) => ({ ...conflict, typed: values[conflict.name] }));
    this.base = answer.card.values;
    let merged = answer.values;
    for (const { name } of this.conflicts) {
      this.base = withField(this.base, name, base[name]);
      merged = withField(merged, name, values[name]);
    }
    if (!same(merged, values)) this.values = merged;
  }

  choose(conflict, side) {
    const { name, typed } = conflict;
    if (!same(typed, this.values[name])) return; // both versions lack the latest typing
    this.base = withField(this.base, name, this.card.values[name]);
    this.values = withField(this.values, name, conflict[side]);
    this.conflicts = this.conflicts.filter((other) => other.name !== name);
  }

  discard() {
    this.base = this.values = this.card.values;
    this.conflicts = [];
  }

  /** `sent` are now in the file, as `written`. Whatever was typed meanwhile stays unsaved. */
  markSaved(sent, written) {
    this.card = { ...this.card, values: written };
    this.base = written;
    if (this.values === sent) this.values = written;
  }
}
