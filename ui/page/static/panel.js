// The browser's half of a panel (panel.py): send an action, paint the regions that come back.
// All HTML comes from the server's escaping templates; nothing here builds markup from text.

import { typeset } from "./maths.js";

const FOCUSABLE = "button, input, select, summary, [tabindex]";
const UNREACHABLE = "Itemwright is not running. Start it again; your work is saved.";

// Safari ends an input-method conversion before the keydown arrives, and marks it only by 229.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
export const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !isComposing(event);

export class Panel {
  state = {};
  #painted = {};
  #queue = Promise.resolve();
  #waiting = 0;
  #timer;
  #released = Promise.resolve();

  constructor(root, server) {
    this.root = root;
    this.server = server;
    root.addEventListener("click", (event) => this.#clicked(event));
    root.addEventListener("pointerdown", () => this.#holdPainting());
    // The window, because a panel may be asked to refresh by another tab's controls.
    window.addEventListener("itemwright:refresh", () => this.act());
    window.addEventListener("focus", () => this.act());
  }

  find = (selector) => this.root.querySelector(selector);

  // Actions reach the server one at a time, in the order of the clicks.
  act(action = "show", values = {}) {
    this.#waiting += 1;
    const answered = this.#queue.then(() => this.#ask(action, values));
    this.#queue = answered.catch(console.error);
    return answered;
  }

  async #ask(action, values) {
    clearTimeout(this.#timer);
    const view = await this.server.act({ action, values, state: this.state });
    await this.#released;
    this.#waiting -= 1;
    if (!view) {
      this.notice(UNREACHABLE);
      this.#timer = setTimeout(() => this.act(), 3000);
      return { refused: true };
    }
    if (view.notice || action !== "show" || this.#notice === UNREACHABLE) this.notice(view.notice);
    Object.assign(this.state, view.state);
    if (view.again) this.#timer = setTimeout(() => this.act(), view.again);
    // An earlier answer would untick a box whose own action is still on its way.
    if (!this.#waiting) this.paint(view, view.refused);
    return view;
  }

  #notice = "";
  notice(text) {
    this.#notice = text;
    const line = this.find("[data-notice]");
    if (line) line.textContent = text ?? "";
  }

  paint(view, always) {
    for (const [name, html] of Object.entries(view.regions)) {
      const region = this.find(`[data-region=${name}]`);
      if ((html === this.#painted[name] && !always) || region.querySelector(".editor")) continue;
      this.#painted[name] = html;
      replace(region, html);
    }
  }

  #clicked(event) {
    const control = event.target.closest("[data-action]");
    if (!control) return;
    const { action, values, confirm: question } = control.dataset;
    if (question && !confirm(question)) return;
    this.act(action, JSON.parse(values));
  }

  // Replacing a button between its press and its release would swallow the click.
  #holdPainting() {
    this.#released = new Promise((release) => {
      window.addEventListener("pointerup", () => setTimeout(release), { once: true });
      setTimeout(release, 400);
    });
  }
}

// New content, with the keyboard focus, the open sections and the place on screen as they were.
function replace(region, html) {
  const stops = () => [...region.querySelectorAll(FOCUSABLE)];
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const [position, top] = [stops().indexOf(focused), focused?.getBoundingClientRect().top];
  const sections = [...region.querySelectorAll("details[id]")].map(({ id, open }) => [id, open]);
  region.innerHTML = html;
  for (const [id, open] of sections) document.getElementById(id)?.toggleAttribute("open", open);
  typeset(region);
  if (!focused) return;
  const same = document.getElementById(focused.id);
  (same ?? stops()[Math.min(position, stops().length - 1)])?.focus({ preventScroll: true });
  if (same) region.closest(".scrolls")?.scrollBy(0, same.getBoundingClientRect().top - top);
}

export function mount(root, server) {
  new Panel(root, server).act();
}
