// Translations that were typed and are not in their file yet. Each waits here until it is saved or discarded.

import { complain } from "../parts/toasts.js";
import { ask, Refusal } from "../server.js";

export const sameForms = (one, other) =>
  one.length === other.length && one.every((form, at) => form.trim() === other[at].trim());

const isSame = (one, other) =>
  one.fuzzy === other.fuzzy && sameForms([one.comment, ...one.forms], [other.comment, ...other.forms]);

/** One entry's fields. `base` is what they held before the typing: a save merges from there. */
class Edit {
  conflicts = [];
  gone = false;
  saves = 0;
  /** Whether the translator set `fuzzy` by hand, so that typing leaves it alone. */
  isMarked = false;

  constructor(entry, language) {
    const { forms, state, comment } = entry;
    Object.assign(this, { entry, language, forms: [...forms], fuzzy: state === "fuzzy", comment });
    this.base = this.values;
  }

  get values() {
    return { forms: [...this.forms], fuzzy: this.fuzzy, comment: this.comment };
  }

  get isUnsaved() {
    return this.saves > 0 || !isSame(this, this.base);
  }

  get request() {
    const { language, entry, base } = this;
    return { language, context: entry.context, source: entry.source, forms: [...this.forms], base };
  }

  /** Correcting a text reviews it. Typing that leaves the words as they were does not. */
  type(forms) {
    this.forms = forms;
    if (!this.isMarked) this.fuzzy = this.base.fuzzy && sameForms(forms, this.base.forms);
  }

  /** Settles one form that was also changed in the file. */
  choose(conflict, side) {
    this.forms[conflict.form] = conflict[side];
    this.base = { ...this.base, forms: this.base.forms.with(conflict.form, conflict.inFile) };
    this.conflicts = this.conflicts.filter(({ form }) => form !== conflict.form);
  }
}

/** `onSettled` is told of each save that ends, with the entry as it was written, if it was. */
export function translationEdits(onSettled) {
  let edits = [];
  let queue = Promise.resolve();
  const unsaved = () => edits.filter((edit) => edit.isUnsaved);
  const find = (key, language) =>
    unsaved().find((edit) => edit.entry.key === key && edit.language === language);

  async function send(edit) {
    if (edit.gone || isSame(edit, edit.base)) return;
    const sent = edit.values;
    const { conflicts, entry } = await ask("save-entry", { ...edit.request, ...sent });
    edit.conflicts = conflicts;
    if (entry) edit.base = sent;
    return entry;
  }

  /** One at a time, in order. Nothing has to wait for it. `write` gives the entry that it wrote, if any. */
  function enqueue(edit, write) {
    edit.saves++;
    async function turn() {
      let written;
      try {
        written = await write();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        complain(error);
      } finally {
        edit.saves--;
      }
      onSettled(edit, written);
    }
    return (queue = queue.then(turn, turn));
  }

  const save = (edit) => (edit?.isUnsaved ? enqueue(edit, () => send(edit)) : queue);

  /** A waiver is for the words on show, so they are saved first. */
  function waive(edit, check, waived) {
    const { language, context, source, forms } = edit.request;
    save(edit);
    return enqueue(edit, async () => {
      if (edit.conflicts.length) return;
      return (await ask("waive-doubt", { language, context, source, forms, check, waived })).entry;
    });
  }

  return {
    unsaved,
    find,
    save,
    waive,
    saveAll: () => Promise.all(unsaved().map(save)),
    open(entry, language) {
      const edit = find(entry.key, language) ?? new Edit(entry, language);
      edits = [...new Set([...unsaved(), edit])];
      return edit;
    },
    discard(edit) {
      Object.assign(edit, edit.base, { forms: [...edit.base.forms], conflicts: [], isMarked: false });
    },
    /** Each edit follows its text from one listing to the next, also when that was renamed or reworded. */
    follow(before, { entries, language }) {
      const known = new Set(before.map(({ key }) => key));
      const added = entries.filter(({ key }) => !known.has(key) && !find(key, language));
      for (const edit of edits.filter((each) => each.language === language)) {
        const now = entries.find(({ key }) => key === edit.entry.key) ?? successor(edit.entry, added);
        edit.gone = !now;
        if (!now) continue;
        if (now.source !== edit.entry.source && edit.isUnsaved) edit.fuzzy = true;
        edit.entry = now;
      }
    },
  };
}

/** The one new entry with the same words, else the one that took over its translation or its name. */
function successor(old, added) {
  const tests = [
    (entry) => entry.source === old.source,
    (entry) => entry.previous === old.source,
    (entry) => entry.context === old.context,
  ];
  const sameField = added.filter((entry) => entry.kind === old.kind && entry.field === old.field);
  return tests.map((test) => sameField.filter(test)).find((found) => found.length === 1)?.[0];
}
