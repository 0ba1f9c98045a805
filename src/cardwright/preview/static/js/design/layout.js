// The layout being designed: what the server last showed of it, what is selected, and the edits under way.

import { complain } from "../parts/toasts.js";
import { ask, latest, Refusal } from "../server.js";
import { keep, kept, loadGame, state } from "../state.js";

/**
 * `changed` is called whenever there is something new to show.
 *
 * `selected` is the element that moves, and `styled` the one whose settings show: it may be inside the other.
 * Both are references, which follow their elements from one view to the next.
 */
export function openLayout(changed) {
  const layout = {
    showing: { deck: "", card: "", side: "front", ...kept.design?.showing },
    selected: kept.design?.selected ?? null,
    styled: kept.design?.styled ?? null,
    view: null,
    draft: null,
    fault: null,
    waiting: 0,
  };
  let queue = Promise.resolve();
  let drafting = null;

  const inTurn = (task) => (queue = queue.then(task, task));
  const request = (showing) => ({ language: state.language, ...showing });
  const byId = (id) => layout.view?.elements.find((element) => element.id === id);

  function find(reference) {
    if (!reference || !layout.view) return undefined;
    const same = layout.view.elements.filter(({ mark }) => mark === reference.mark);
    const there = byId(reference.id);
    if (same.includes(there)) return there;
    if (same.length === 1) return same[0];
    return there?.kind === reference.kind && there.content === reference.content ? there : undefined;
  }

  function announce() {
    for (const role of ["selected", "styled"]) {
      const element = find(layout[role]);
      if (layout.view) layout[role] = element ? Object.assign(layout[role], referenceTo(element)) : null;
    }
    layout.styled = layout.selected && (layout.styled ?? layout.selected);
    const { showing, selected, styled } = layout;
    keep({ design: { showing, selected, styled } });
    changed();
  }

  const load = latest(() =>
    inTurn(async () => {
      const { showing } = layout;
      try {
        const view = await ask("design", request(showing));
        if (showing !== layout.showing) return;
        Object.assign(layout, { view, fault: null });
        Object.assign(showing, { deck: view.deck, card: view.card.id });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        layout.fault = error;
      }
      announce();
    }),
  );

  function send(showing, reference, make, draft) {
    const element = find(reference);
    if (reference && !element) throw new Refusal({ code: "conflict", message: layout.view.file ?? "" });
    const edit = { id: element?.id, mark: element?.mark, ...make(element) };
    return ask("design-edit", { ...request(showing), edit, draft });
  }

  async function save(showing, reference, make) {
    const view = await send(showing, reference, make, false);
    if (showing !== layout.showing) return view;
    layout.view = view;
    if (reference && byId(view.id)) Object.assign(reference, referenceTo(byId(view.id)));
    return view;
  }

  const sendDraft = latest(() =>
    inTurn(async () => {
      const asked = drafting;
      const draft = asked && (await send(layout.showing, ...asked, true).catch(() => null));
      if (!draft || !drafting) return;
      layout.draft = draft;
      changed();
    }),
  );

  return Object.assign(layout, {
    load,
    find,
    byId,
    isLocked: () => Boolean(layout.fault || layout.view?.readOnly),

    lookAt(changes) {
      if (!changes.card) layout.selected = layout.styled = null;
      layout.showing = { ...layout.showing, ...changes };
      return load();
    },

    select(element, inside = element) {
      layout.draft = drafting = null;
      layout.selected = element ? referenceTo(element) : null;
      layout.styled = inside && inside !== element ? referenceTo(inside) : layout.selected;
      announce();
    },

    /** Shows an edit without saving it. With no arguments, goes back to what is saved. */
    tryOut(reference, make) {
      drafting = make ? [reference, make] : null;
      if (drafting) return void sendDraft();
      layout.draft = null;
      changed();
    },

    /** `make` is given the element as it is when the edit's turn comes. Resolves to the view, or to nothing. */
    edit(reference, make) {
      const { showing } = layout;
      drafting = null;
      layout.waiting++;
      changed();
      return inTurn(async () => {
        try {
          return await save(showing, reference, make);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          complain(error);
        } finally {
          layout.waiting--;
          layout.draft = null;
          announce();
          loadGame().catch(() => {});
        }
      });
    },
  });
}

const referenceTo = ({ id, mark, kind, content }) => ({ id, mark, kind, content });

export const parentId = (id) => id.slice(0, Math.max(0, id.lastIndexOf(".")));

export const isGroup = ({ kind }) => ["group", "use", "row", "stack"].includes(kind);

/** The element and the groups around it, innermost first. */
export const withAncestors = (layout, element) =>
  element ? [element, ...withAncestors(layout, layout.byId(parentId(element.id)))] : [];
