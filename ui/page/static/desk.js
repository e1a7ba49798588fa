// The Write tab: the message box, attachments, and following a turn while it runs.

import { editInPlace, fit } from "./editor.js";
import { isEnter, Panel } from "./panel.js";

const threadInAddress = () => decodeURIComponent(location.hash.slice(1));

class Desk extends Panel {
  #files = [];
  #uploading = Promise.resolve();
  #sending = false;
  #sent = null; // kept until its turn has succeeded
  #unsentTimer;

  constructor(root, server, upload) {
    super(root, server);
    this.upload = upload;
    this.box = this.find("#message");
    this.state.thread = threadInAddress();
    this.#listenToBox();
    this.#listenForFiles();
    editInPlace(this);
    root.addEventListener("click", (event) => this.#clicked(event.target));
    window.addEventListener("itemwright:open", ({ detail }) => this.act("open_item", detail));
    window.addEventListener("hashchange", () => {
      this.act("open_conversation", { name: threadInAddress() });
    });
    this.act();
    server.unsent({}).then(({ text }) => text && this.#write(text + this.box.value));
    this.find(".desk").inert = this.box.disabled = false;
    this.box.focus();
  }

  paint(view, always) {
    const log = this.find(".log");
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
    const moved = threadInAddress() !== this.state.thread;
    const before = this.find(".transcript").lastElementChild?.id;
    super.paint(view, always);
    if (!("busy" in view)) return;
    if (moved) history.replaceState(null, "", `#${encodeURIComponent(this.state.thread)}`);
    const last = this.find(".transcript").lastElementChild;
    const grew = last && last.id !== before;
    if (this.find(".welcome")) log.scrollTop = 0;
    else if (grew && !view.busy) log.scrollTop = last.offsetTop - 8; // read from its beginning
    else if (grew || (following && view.busy)) log.scrollTop = log.scrollHeight;
    const wasOnStop = document.activeElement === this.find("#stop");
    this.find("#send").hidden = view.busy;
    this.find("#stop").hidden = !view.busy;
    if (wasOnStop && !view.busy) this.box.focus();
    if (moved) this.#sent = null;
    if (this.#sent && !view.busy) this.#settle(view.failed);
  }

  #listenToBox() {
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing && !this.find("#stop").hidden) {
        this.act("stop");
      }
      if (!isEnter(event)) return;
      event.preventDefault();
      this.#send();
    });
    this.box.addEventListener("input", () => this.#write(this.box.value));
  }

  #listenForFiles() {
    const [picker, chat] = [this.find("#picker"), this.find(".chat")];
    picker.addEventListener("change", () => {
      this.#attach([...picker.files]);
      picker.value = "";
    });
    chat.addEventListener("dragover", (event) => event.preventDefault());
    chat.addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.#attach([...event.dataTransfer.files]);
    });
  }

  #clicked(target) {
    if (target.closest("#send")) this.#send();
    if (target.closest("#attach")) this.find("#picker").click();
    if (target.closest("#new, .example, .threads [data-action]")) this.box.focus();
    if (!target.closest("#earlier summary")) this.find("#earlier")?.removeAttribute("open");
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    await this.#uploading;
    const [text, files] = [this.box.value, this.#files];
    const { refused } = await this.act("send", { text, files: files.map(({ path }) => path) });
    this.#sending = false;
    if (refused) return;
    this.#sent = { text, files };
    this.#write(this.box.value.startsWith(text) ? this.box.value.slice(text.length) : "");
    this.#list([]);
    this.act();
  }

  #settle(failed) {
    const { text, files } = this.#sent;
    this.#sent = null;
    if (!failed) return;
    this.#write([text, this.box.value].filter(Boolean).join("\n\n"));
    this.#list([...files, ...this.#files]);
  }

  #write(text) {
    if (this.box.value !== text) this.box.value = text;
    fit(this.box);
    clearTimeout(this.#unsentTimer);
    this.#unsentTimer = setTimeout(() => this.server.keep_unsent({ text }), text ? 200 : 0);
  }

  #attach(chosen) {
    for (const file of chosen) {
      this.#uploading = this.#uploading.then(async () => {
        const limit = Number(this.find("#picker").dataset.megabytes);
        if (file.size > limit * 1e6) {
          return this.notice(`${file.name} is larger than the limit of ${limit} MB.`);
        }
        this.#list([...this.#files, { name: `Attaching ${file.name}…` }]);
        const stored = await this.upload(file).catch(() => this.notice("The upload failed."));
        const others = this.#files.filter(({ path }) => path);
        this.#list(stored ? [...others, { name: file.name, path: stored.path }] : others);
      });
    }
  }

  #list(files) {
    this.#files = files;
    const chips = files.map((file) =>
      Object.assign(document.createElement("button"), {
        className: "chip",
        textContent: `${file.name} ×`,
        ariaLabel: `Remove ${file.name}`,
        onclick: () => this.#list(this.#files.filter((other) => other !== file)),
      }),
    );
    this.find(".attachments").replaceChildren(...chips);
  }
}

export function mount(root, server, upload) {
  new Desk(root, server, upload);
}
