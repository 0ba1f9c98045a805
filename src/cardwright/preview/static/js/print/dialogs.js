// The Print view's dialogs: calibrating the printer, and exporting.

import { button, fill, firstClickOnly, h, notice, offer, select, whileBusy } from "../dom.js";
import { mayDownload, saveAs } from "../parts/download.js";
import { explained, tell } from "../parts/toasts.js";
import { ask, Refusal } from "../server.js";
import { has, t } from "../words.js";
import { printing } from "./choices.js";

const labelled = (label, control) => h("label", {}, label, control);

/** It stays open while its work is refused, and says why. */
function workDialog(title, body, label, work) {
  const notices = h(".notices");
  const attempt = (control, task) =>
    whileBusy(control, async () => {
      fill(notices);
      try {
        await task();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(notices, notice("error", "circle-alert", explained(error)));
      }
    });
  const submit = firstClickOnly(button(".primary", "check", label, null, { type: "submit" }));
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submit, () => work(dialog, notices));
  };
  const close = button("", null, t("close"), () => dialog.close());
  const dialog = h(
    "dialog.question.print-dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("form", { onsubmit }, h("h2", {}, title), body(attempt), notices, h(".row", {}, close, submit)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

export function calibrate(offset, onSaved) {
  const { language, paper, sheet } = printing();
  const pattern = "\\s*[+−\\-]?\\d*[.,]?\\d+\\s*";
  const [x, y] = offset.map((value) => h("input", { value, pattern, required: true, size: 6 }));
  function body(attempt) {
    const get = button("", "download", t("calibrate.sheet"), () =>
      attempt(get, async () => {
        const { files } = await ask("calibrate", { language, paper, sheet });
        saveAs(files["calibration.pdf"], `calibration-${paper}-${sheet}.pdf`);
      }),
    );
    const steps = [
      [h("p", {}, t("calibrate.print", { sheet: t(`sheet.${sheet}`) })), firstClickOnly(get)],
      h("p", {}, t("calibrate.read")),
      [h("p", {}, t("calibrate.type")), h(".pair", {}, labelled("X (mm)", x), labelled("Y (mm)", y))],
    ];
    return h("ol", {}, steps.map((step) => h("li", {}, step)));
  }
  workDialog(t("calibrate.title"), body, t("calibrate.save"), async (dialog) => {
    const typed = (input) => input.value.replace(",", ".");
    await ask("save-offset", { sheet, x: typed(x), y: typed(y) });
    dialog.close();
    tell(t("calibrate.saved"));
    onSaved();
  });
}

const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal({ code: "refused", message: reader.error.message }));
    reader.readAsDataURL(file);
  });

/** `targets` is the server's table of them. */
export function exportGame(targets) {
  const inputs = {
    dpi: h("input", { type: "number", min: 1 }),
    bleed: h("input", { type: "number", min: 0, step: "any" }),
    url: h("input", { type: "url" }),
    profile: h("input", { type: "file", accept: ".icc,.icm" }),
  };
  const fields = h(".fields");
  const target = select(t("export.to"), showOptions);
  const label = (name) => (has(`export.to.${name}`) ? t(`export.to.${name}`) : targets[name].help);
  const names = Object.keys(targets);
  const taken = () => targets[target.value].options.filter((name) => name in inputs);
  function showOptions() {
    inputs.profile.required = targets[target.value].needsProfile;
    fill(fields, taken().map((name) => labelled(t(`export.${name}`), inputs[name])));
  }
  offer(target, names.map((name) => [name, label(name)]), names[0]);
  showOptions();
  const body = () => [h("p", {}, t("export.about")), labelled(t("export.to"), target), fields];
  workDialog(t("export.title"), body, t("export.go"), async (_, notices) => {
    const { language, ink, cards } = printing({ what: "all" });
    const [to, options] = [target.value, {}];
    for (const name of taken()) {
      const { files, value } = inputs[name];
      options[name] = files?.length ? await inBase64(files[0]) : value;
    }
    if (!(await mayDownload())) return;
    const { files, stem, notes } = await ask("export", { to, language, ink, cards, options });
    saveAs(files["all.zip"], `${stem}.zip`);
    const said = notes.map((note) => h("p", { lang: "en" }, note));
    fill(notices, notice("info", "check", t("export.done", { name: `${stem}.zip` }), said));
  });
}
