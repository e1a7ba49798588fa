// The Bank tab's list: filters as you type, and opening an item in the chat.

import { Panel } from "./panel.js";

export function mount(root, server, _upload, trigger) {
  const panel = new Panel(root, server);
  let timer;

  function filter() {
    const fields = [...root.querySelectorAll("[data-filter]")];
    panel.act("filter", Object.fromEntries(fields.map(({ name, value }) => [name, value])));
  }

  function typed(event) {
    clearTimeout(timer);
    if (!event.isComposing) timer = setTimeout(filter, 250);
  }

  panel.find("[type=search]").addEventListener("input", typed);
  panel.find("[type=search]").addEventListener("compositionend", typed);
  root.addEventListener("change", ({ target }) => {
    if (target.matches("select[data-filter]")) filter();
    if (target.dataset.statusOf) {
      panel.act("set_status", { item_id: target.dataset.statusOf, status: target.value });
    }
  });
  root.addEventListener("click", ({ target }) => {
    if (!target.dataset.open) return;
    const detail = { item_id: target.dataset.open };
    window.dispatchEvent(new CustomEvent("itemwright:open", { detail }));
    trigger("select");
  });
  panel.act();
}
