// The cards of one file as a table, to sort and to edit many at once. Only the rows in sight are drawn.

import { fill, h, icon, iconButton, offer, select, uniqueId } from "../dom.js";
import { tellWithUndo } from "../parts/history.js";
import { SHAPES } from "../parts/problems.js";
import { complain, explained } from "../parts/toasts.js";
import { ask, latest, Refusal } from "../server.js";
import { keep, kept, loadGame, state } from "../state.js";
import { fieldLabel, pageLanguage, t } from "../words.js";
import { copied, isFixed, pasted, textOf, valueOf } from "./cells.js";
import { problemsOf } from "./filters.js";

const ROW_HEIGHT = 32; // also in table.css
const SPARE_ROWS = 8;
const collator = new Intl.Collator(pageLanguage, { numeric: true });
const span = (one, other) => [Math.min(one, other), Math.max(one, other)];

/** `onOpen` is given the key of a card to open in the editor. */
export function cardTable(onOpen) {
  let table = { files: [], file: kept.tableFile ?? "", columns: [], rows: [] };
  let loadedFor = null;
  let cards = null;
  let rows = [];
  let sorting = kept.sorting ?? null;
  // The rows keep their places until a heading is clicked, so that none runs away from the cursor.
  let ranks = null;
  // A cell is `{ row, column }`. The selection runs from `anchor` to `cursor`.
  let cursor = { row: 0, column: 0 };
  let anchor = cursor;
  let typing = null;
  let saving = Promise.resolve();
  let waiting = 0;

  const cursorId = uniqueId();
  const [head, body] = [h(".cells.headings", { role: "row", "aria-rowindex": 1 }), h(".lines")];
  const input = h("textarea.cell-input", { hidden: true, dir: "auto" });
  const grid = h(
    ".card-grid",
    { role: "grid", tabindex: 0, "aria-label": t("view.cards"), "aria-multiselectable": "true" },
    head,
    body,
    input,
  );
  const files = select(t("table.file"), (file) => {
    keep({ tableFile: (table.file = file) });
    load();
  });
  const help = h("p.how");
  const element = h(".card-table", { hidden: true }, grid, h("footer", {}, files, help));

  const load = latest(async () => {
    const { file } = table;
    const answer = await ask("table", { file });
    if (waiting || table.file !== file) return; // it lacks what was just typed
    if (answer.file !== table.shown) ranks = null;
    table = { ...answer, shown: answer.file };
    drawHead();
    arrange();
  });

  function arrange() {
    const [atCursor, atAnchor] = [cursor, anchor].map(({ row }) => rows[row]?.handle);
    const keys = new Set(cards?.map((card) => card.key));
    if (!ranks && sorting) ranks = sortedRanks();
    const rank = (row) => ranks.get(row.handle) ?? ranks.size;
    rows = table.rows.filter((row) => row.keys.some((key) => keys.has(key)) || row.handle === typing?.handle);
    if (ranks) rows.sort((one, other) => rank(one) - rank(other));
    const follow = (cell, handle) => {
      const at = rows.findIndex((row) => row.handle === handle);
      return within({ ...cell, row: at < 0 ? cell.row : at });
    };
    [cursor, anchor] = [follow(cursor, atCursor), follow(anchor, atAnchor)];
    draw();
  }

  /** Empty cells come last, either way. */
  function sortedRanks() {
    const text = (row) => textOf(row.values[sorting.name]);
    const order = (a, b) => (Number.isNaN(a - b) ? collator.compare(a, b) : a - b);
    const compare = (a, b) => (a && b ? sorting.way * order(a, b) : !a - !b);
    const sorted = table.rows.toSorted((one, other) => compare(text(one), text(other)));
    return new Map(sorted.map((row, at) => [row.handle, at]));
  }

  function sortBy({ name }) {
    const way = sorting?.name === name ? { 1: -1 }[sorting.way] : 1;
    keep({ sorting: (sorting = way ? { name, way } : null) });
    [ranks, rows] = [null, []];
    drawHead();
    arrange();
    head.children[table.columns.findIndex((column) => column.name === name) + 1].firstChild.focus();
  }

  function drawHead() {
    const sample = table.rows.slice(0, 200);
    const widths = table.columns.map(({ name }) => {
      const lengths = sample.map((row) => textOf(row.values[name]).length);
      return `${Math.min(420, 24 + 7.5 * Math.max(6, fieldLabel(name).length + 3, ...lengths))}px`;
    });
    grid.style.setProperty("--columns", `64px ${widths.join(" ")}`);
    const heading = (column) => {
      const way = sorting?.name === column.name && (sorting.way > 0 ? "ascending" : "descending");
      const arrow = way && icon(sorting.way > 0 ? "arrow-up" : "arrow-down");
      const about = { type: "button", onclick: () => sortBy(column) };
      const sort = h("button", about, fieldLabel(column.name), arrow);
      return h("div", { role: "columnheader", "aria-sort": way }, sort);
    };
    fill(head, h("div", { role: "columnheader" }), table.columns.map(heading));
    const options = table.files.map((file) => [file, file]);
    offer(files, options, table.file).hidden = options.length < 2;
    fill(help, table.readOnly ? explained({ code: table.readOnly, message: table.file }) : t("table.keys"));
  }

  function draw() {
    const first = Math.max(0, Math.floor(grid.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const inSight = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    grid.ariaRowCount = rows.length + 1;
    grid.setAttribute("aria-activedescendant", cursorId);
    body.style.height = `${rows.length * ROW_HEIGHT}px`;
    body.style.paddingTop = `${first * ROW_HEIGHT}px`;
    fill(
      body,
      inSight.map((row, at) => drawnRow(row, first + at)),
    );
    const cell = document.getElementById(cursorId);
    if (!typing || !cell) return;
    const { offsetLeft: left, offsetTop: top, offsetWidth: width } = cell;
    Object.assign(input.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  }

  function drawnRow(row, at) {
    const [[top, bottom], [left, right]] = [span(anchor.row, cursor.row), span(anchor.column, cursor.column)];
    const [problem] = row.keys.flatMap(problemsOf);
    const label = t("table.open", { title: row.keys[0] });
    const open = iconButton("pencil", label, null, { tabindex: -1, "data-key": row.keys[0] });
    const mark =
      problem && h(`span.badge.${problem.severity}`, { title: problem.message }, icon(SHAPES[problem.severity]));
    const cells = table.columns.map((column, to) => {
      const about = {
        role: "gridcell",
        dir: "auto",
        id: at === cursor.row && to === cursor.column && cursorId,
        "aria-selected": String(top <= at && at <= bottom && left <= to && to <= right),
        "data-row": at,
        "data-column": to,
      };
      const value = row.values[column.name];
      return h(`.cell${about.id ? ".cursor" : ""}${isFixed(value) ? ".fixed" : ""}`, about, textOf(value));
    });
    const heading = h("div", { role: "rowheader" }, open, mark);
    return h(".cells", { role: "row", "aria-rowindex": at + 2 }, heading, cells);
  }

  const within = ({ row, column }) => ({
    row: Math.max(0, Math.min(rows.length - 1, row)),
    column: Math.max(0, Math.min(table.columns.length - 1, column)),
  });

  function moveTo(cell, extend) {
    cursor = within(cell);
    if (!extend) anchor = cursor;
    const top = cursor.row * ROW_HEIGHT;
    grid.scrollTop = Math.min(top, Math.max(grid.scrollTop, top + 2 * ROW_HEIGHT - grid.clientHeight));
    draw();
    document.getElementById(cursorId)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** The selected cells, as rows of `[row, column]`. */
  function selected() {
    const [[top, bottom], [left, right]] = [span(anchor.row, cursor.row), span(anchor.column, cursor.column)];
    const columns = table.columns.slice(left, right + 1);
    return rows.slice(top, bottom + 1).map((row) => columns.map((column) => [row, column]));
  }

  /** Saves `[row, column, text]` triples as one step. They show at once, so that typing need not wait. */
  function write(cells) {
    if (table.readOnly) return complain({ code: table.readOnly, message: table.file });
    const [seen, changes, { file }] = [{}, {}, table];
    for (const [row, column, text] of cells) {
      const [old, { name }] = [row.values[column.name], column];
      if (isFixed(old) || textOf(old) === text.trim()) continue;
      (seen[row.handle] ??= {})[name] = old ?? null;
      (changes[row.handle] ??= {})[name] = row.values[name] = valueOf(text, old, column);
    }
    const n = Object.keys(changes).length;
    if (!n) return;
    draw();
    waiting += 1;
    saving = saving.then(async () => {
      try {
        await ask("save-cells", { file, seen, changes });
        tellWithUndo(t("table.saved", { n, file }));
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        // The cell goes back to what the file says, so the message keeps what was typed.
        const typed = cells.length === 1 && cells[0][2] && `“${cells[0][2]}”`;
        const hint = [refusal.hint, typed].filter(Boolean).join(": ");
        complain({ code: refusal.code, message: refusal.message, hint });
      } finally {
        waiting -= 1;
        if (!waiting) loadGame();
      }
    });
  }

  function startTyping(replace) {
    const [row, column] = [rows[cursor.row], table.columns[cursor.column]];
    if (!row || !column) return;
    if (table.readOnly) return complain({ code: table.readOnly, message: table.file });
    if (isFixed(row.values[column.name])) return onOpen(row.keys[0]);
    // The cells as they are now, so that a change made elsewhere during the typing is merged.
    typing = { handle: row.handle, cells: selected().flat(), was: textOf(row.values[column.name]) };
    input.value = replace ? "" : typing.was;
    input.ariaLabel = fieldLabel(column.name);
    input.hidden = false;
    moveTo(cursor, true);
    input.focus();
  }

  function stopTyping(save) {
    if (!typing) return;
    const { cells } = typing;
    typing = null;
    if (document.activeElement === input) grid.focus();
    input.hidden = true;
    if (save) write(cells.map((cell) => [...cell, input.value]));
  }

  input.addEventListener("blur", () => stopTyping(true));
  input.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (event.isComposing || !(key === "Escape" || key === "Tab" || (key === "Enter" && !shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    stopTyping(key !== "Escape");
    if (key === "Enter") moveTo({ ...cursor, row: cursor.row + 1 });
    if (key === "Tab") moveTo({ ...cursor, column: cursor.column + (shiftKey ? -1 : 1) });
  });

  grid.addEventListener("keydown", (event) => {
    if (event.target !== grid || !rows.length) return;
    const { key } = event;
    const far = event.ctrlKey || event.metaKey;
    const [step, page] = [far ? Infinity : 1, Math.floor(grid.clientHeight / ROW_HEIGHT) - 2];
    const move = {
      ArrowUp: [-step, 0],
      ArrowDown: [step, 0],
      ArrowLeft: [0, -step],
      ArrowRight: [0, step],
      PageUp: [-page, 0],
      PageDown: [page, 0],
      Home: [far ? -step : 0, -Infinity],
      End: [far ? step : 0, Infinity],
    }[key];
    if (move) moveTo({ row: cursor.row + move[0], column: cursor.column + move[1] }, event.shiftKey);
    else if (key === "Enter" && far) onOpen(rows[cursor.row].keys[0]);
    else if (key === "Enter" || key === "F2") startTyping(false);
    else if (key === "Delete" || key === "Backspace")
      write(selected().flatMap((row) => row.map((cell) => [...cell, ""])));
    else if (key === "a" && far) {
      [anchor, cursor] = [{ row: 0, column: 0 }, within({ row: Infinity, column: Infinity })];
      draw();
    } else {
      // The key itself then goes to the input.
      if (!(key.length === 1 || key === "Dead" || key === "Process") || (far && !event.altKey)) return;
      event.stopPropagation();
      return startTyping(true);
    }
    event.preventDefault();
  });

  body.addEventListener("mousedown", (event) => {
    const key = event.target.closest("button")?.dataset.key;
    const { row, column } = event.target.dataset;
    if (event.button || !(key || row)) return;
    event.preventDefault();
    grid.focus();
    if (key) return onOpen(key);
    moveTo({ row: Number(row), column: Number(column) }, event.shiftKey);
    if (event.detail === 2) startTyping(false);
  });
  body.addEventListener("mousemove", (event) => {
    const [row, column] = [Number(event.target.dataset.row), Number(event.target.dataset.column)];
    if (event.buttons === 1 && !typing && row >= 0 && (row !== cursor.row || column !== cursor.column))
      moveTo({ row, column }, true);
  });
  grid.addEventListener("scroll", draw);

  // A browser gives these events to the page, as the grid is no text field.
  document.addEventListener("copy", (event) => {
    if (document.activeElement !== grid) return;
    event.preventDefault();
    const texts = selected().map((cells) => cells.map(([row, { name }]) => textOf(row.values[name])));
    event.clipboardData.setData("text/plain", copied(texts));
  });
  document.addEventListener("paste", (event) => {
    const text = document.activeElement === grid && event.clipboardData.getData("text/plain");
    if (!text) return;
    event.preventDefault();
    const block = pasted(text);
    if (block.flat().length > 1) {
      anchor = { row: Math.min(anchor.row, cursor.row), column: Math.min(anchor.column, cursor.column) };
      cursor = within({ row: anchor.row + block.length - 1, column: anchor.column + block[0].length - 1 });
    }
    const textAt = (down, across) => block[down % block.length][across % block[0].length] ?? "";
    write(selected().flatMap((cells, down) => cells.map((cell, across) => [...cell, textAt(down, across)])));
  });

  return {
    element,
    focus: () => grid.focus(),
    isUnsaved: () => waiting > 0 || Boolean(typing && input.value !== typing.was),
    commit() {
      stopTyping(true);
      return saving;
    },
    /** `shown` are the cards that the filters let through, or null to hide the table. */
    show(shown) {
      cards = shown;
      element.hidden = !shown;
      if (!shown) return;
      // The table follows the filters to another file.
      if (shown.length && !shown.some((card) => card.file === table.file)) {
        table.file = shown[0].file;
        loadedFor = null;
      }
      if (loadedFor === state.game) return arrange();
      loadedFor = state.game;
      load();
    },
  };
}
