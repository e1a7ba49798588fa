// The Templates tab (numeric_tab.py). The server holds the draft, and each pause in typing sends it.

import { Panel } from "./panel.js";

const PAUSE = 150; // milliseconds

// Nothing is drawn until the tab is first opened, so that the page starts no slower.
export function mount(root, server) {
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    start(new Panel(root, server));
  });
  watcher.observe(root);
}

function start(panel) {
  const editor = panel.find("textarea");
  let timer;

  function send() {
    clearTimeout(timer);
    if (timer) panel.act("edit", { source: editor.value });
    timer = null;
  }
  async function load(action, values) {
    send();
    editor.disabled = true;
    const view = await panel.act(action, values);
    editor.value = view.source ?? editor.value;
    editor.disabled = false;
  }

  editor.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE);
  });
  panel.root.addEventListener("click", ({ target }) => {
    const { do: action, opens, item, confirm: question } = target.closest("button")?.dataset ?? {};
    if (action) {
      send();
      panel.act(action);
    } else if (opens && (!question || confirm(question))) {
      load(opens, item ? { item_id: item } : {});
    }
  });
  panel.find("form").addEventListener("submit", (event) => {
    event.preventDefault();
    send();
    panel.act("download", Object.fromEntries(new FormData(event.target)));
  });
  load();
}
