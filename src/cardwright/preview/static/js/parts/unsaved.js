// The edits, in any view, that are not in the files yet.

let views = [];

const unsavedViews = () => views.filter((view) => view.isUnsaved?.());

export const hasUnsaved = () => unsavedViews().length > 0;

/** From now on, leaving the page asks first if one of these views has such edits. */
export function watchUnsaved(watched) {
  views = watched;
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
}

/** False if something is left, such as an edit that awaits a choice between two versions. */
export async function saveAll() {
  for (const view of unsavedViews()) await (view.saveAll ?? view.save)();
  return !hasUnsaved();
}
