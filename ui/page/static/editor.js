// Editing a stem or an option where it stands.

import { isComposing, isEnter } from "./panel.js";

export function editInPlace(panel) {
  const open = (event) => {
    const field = event.target.closest(".editable");
    if (!field || field.closest("[disabled]")) return;
    event.preventDefault();
    edit(panel, field);
  };
  // A drag that selects words is for copying them.
  panel.root.addEventListener("click", (event) => getSelection().isCollapsed && open(event));
  panel.root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") open(event);
  });
}

function edit(panel, field) {
  const values = JSON.parse(field.dataset.values);
  const editor = Object.assign(document.createElement("textarea"), {
    className: "editor",
    value: values.old,
    lang: field.lang,
    rows: 1,
    ariaLabel: field.title,
  });
  const opened = editor.value; // as the browser holds it, with its own line endings
  let saving = false;

  function close() {
    saving = true;
    const hadFocus = document.activeElement === editor;
    editor.replaceWith(field);
    if (hadFocus) field.focus();
    panel.act();
  }

  async function save() {
    if (saving) return;
    if (editor.value === opened) return close();
    saving = true;
    const { refused } = await panel.act(field.dataset.edit, { ...values, new: editor.value });
    saving = false;
    if (refused) return; // the words stay in the editor
    // The item is not painted again while another of its parts is being edited.
    if (values.old) {
      field.textContent = editor.value.trim();
      field.dataset.values = JSON.stringify({ ...values, old: field.textContent });
    }
    close();
  }

  editor.addEventListener("input", () => fit(editor));
  editor.addEventListener("blur", () => document.hasFocus() && save());
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !isComposing(event)) close();
    if (!isEnter(event)) return;
    event.preventDefault();
    save();
  });
  field.replaceWith(editor);
  fit(editor);
  editor.focus();
}

export function fit(box) {
  box.style.height = "auto";
  if (box.value) box.style.height = `${box.scrollHeight}px`;
}
