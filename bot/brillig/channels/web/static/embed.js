// Joins the conversation to the panel, and both to the site's page.
class Widget {
  identifications = 0;

  constructor(script) {
    this.server = new URL(".", script.src).href;
    this.options = script.dataset;
    this.openKey = `brillig open ${this.server}`;
    this.host = element("brillig-chat");
    this.root = element("div", "root");
    // A style sheet made this way needs no 'unsafe-inline'.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    const shadow = this.host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.root);
    // Typing here must not set off the site's keyboard shortcuts.
    for (const name of ["keydown", "keyup", "keypress"]) {
      this.root.addEventListener(name, (event) => event.stopPropagation());
    }
  }

  async start() {
    if (document.readyState === "loading") {
      await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    }
    const { inline, theme, position, user } = this.options;
    const place = inline && document.querySelector(inline);
    if (inline && !place) console.error(`Brillig: data-inline: the page has no ${inline}`);
    this.isInline = this.host.toggleAttribute("inline", !!place);
    if (theme) this.host.setAttribute("theme", theme);
    if (position) this.host.setAttribute("position", position);
    (place || document.body).append(this.host);
    await this.identify(user);
    if (!PHONE.matches && attempt(() => sessionStorage[this.openKey]) === "true") {
      this.open(true, false);
    }
    this.emit("ready");
  }

  emit(name, detail) {
    this.host.dispatchEvent(new CustomEvent(`brillig:${name}`, { detail, bubbles: true, composed: true }));
  }

  async fetchLook(user) {
    const wanted = [this.language, this.options.language, ...navigator.languages.slice(0, 20), document.documentElement.lang];
    return (await post(this.server, "/look", { user, languages: wanted.filter(Boolean) })).json();
  }

  dress(look) {
    ({ labels } = look);
    this.panel ||= new Panel(this.root, this.isInline, {
      send: (...message) => this.send(...message),
      rate: (number, up) => this.conversation.rate(number, up).catch((error) => this.report(error)),
      erase: () => this.erase(),
      open: (isOpen) => this.open(isOpen),
    });
    this.panel.dress(look);
  }

  // Shows the conversation of the signed user, or without one the anonymous conversation.
  async identify(user) {
    const turn = ++this.identifications;
    // A user who signs out is gone from the screen at once, even if the server is out of reach.
    if (!user && this.identity) this.leave();
    let look;
    for (let failures = 0; !look; failures++) {
      try {
        look = await this.fetchLook(user);
      } catch (error) {
        if (error.status === 403) this.root.append(element("p", "refusal", { role: "alert" }, error.message));
        if (error.status === 403 || (error.status === 400 && !user)) throw error;
        if (user && error.status <= 401) {
          console.error(`Brillig: ${error.message}`);
          user = undefined;
        } else await new Promise((waited) => setTimeout(waited, backoff(failures)));
      }
      if (turn !== this.identifications) return;
    }
    this.dress(look);
    this.panel.tell("expired", false);
    if (look.identity === this.identity) {
      this.conversation.user = user;
      return void this.conversation.follow();
    }
    this.leave();
    this.identity = look.identity;
    this.conversation = new Conversation(this.server, user, look.identity, this);
    for (const message of this.conversation.failedMessages) {
      this.panel.transcript.sending(...message);
      this.panel.transcript.failed(message[2], "failed");
    }
    this.conversation.load();
  }

  leave() {
    const { panel } = this;
    this.identity = undefined;
    this.conversation?.leave();
    panel.transcript.clear(true);
    panel.input.value = "";
    panel.fitInput();
    panel.mark(0);
  }

  open(isOpen, takesFocus = true) {
    const wasOpen = this.panel.launcher.getAttribute("aria-expanded") === "true";
    this.panel.open(isOpen, takesFocus);
    if (this.isInline || isOpen === wasOpen) return;
    attempt(() => (sessionStorage[this.openKey] = isOpen));
    this.mark();
    this.emit(isOpen ? "open" : "close");
  }

  async send(text, title = text, id = crypto.getRandomValues(new Uint32Array(3)).join("-")) {
    const { transcript } = this.panel;
    transcript.sending(text, title, id);
    this.mark();
    try {
      const answer = await this.conversation.send({ text, id, hint: this.options.language });
      if (!answer) return transcript.drop(id);
      const { session, ...entry } = { ...answer, id, text: title };
      this.show([entry]);
      transcript.answer(entry);
      this.mark();
      return entry;
    } catch (error) {
      if (error.status) console.error(`Brillig: ${error.message}`);
      const key = { 413: "too_long", 429: "too_fast" }[error.status] || "failed";
      transcript.failed(id, key);
      this.mark();
    }
  }

  async erase() {
    try {
      await this.conversation.erase();
    } catch (error) {
      this.report(error);
      throw error;
    }
    this.panel.transcript.clear(true);
    this.mark();
  }

  // For a thumb or an erasure that did not arrive.
  report(error) {
    const key = error.status === 429 ? "too_fast" : "failed";
    this.panel.tell(key, true);
    setTimeout(() => this.panel.tell(key, false), 6000);
  }

  // The rest is what a Conversation calls.

  show(entries, isHistory) {
    const { seen = 0 } = this.conversation.saved;
    const fresh = this.panel.transcript.show(entries, isHistory);
    this.mark();
    for (const entry of fresh) if (!isHistory || entry.number > seen) this.emit("message", entry);
    const language = fresh.findLast((entry) => entry.language !== "und")?.language;
    if (language && language !== this.language) {
      this.language = language;
      if (language === this.root.lang) return;
      this.fetchLook().then((look) => language === this.language && this.dress(look), () => {});
    }
  }

  clear() {
    this.panel.transcript.clear();
  }

  mark() {
    const { panel, conversation } = this;
    if (panel.isOpen && !document.hidden) conversation.see(Math.max(0, ...panel.transcript.entries.keys()));
    const { seen = 0, ratings = {} } = conversation.saved;
    conversation.failedMessages = panel.transcript.failures;
    panel.transcript.markRatings(ratings);
    panel.mark(panel.transcript.unreadAfter(seen));
  }

  connected(isConnected) {
    this.panel.tell("offline", !isConnected);
  }

  expired() {
    this.panel.tell("expired", true);
    this.emit("expired");
  }
}

// A page that has the tag twice gets one widget.
if (!window.Brillig?.ready) {
  const widget = new Widget(document.currentScript);
  const ready = widget.start();
  // What is asked after identify() is done as that user.
  let identified = ready;
  const later = (action) => (value) => identified.then(() => action(value));
  ready.catch((error) => console.error(`Brillig: ${error.message}`));
  window.Brillig = {
    ready,
    open: later(() => widget.open(true)),
    close: later(() => widget.open(false)),
    toggle: later(() => widget.open(!widget.panel.isOpen)),
    send: later((text) => widget.send(String(text))),
    erase: later(() => widget.erase()),
    identify: (user) => (identified = ready.then(() => widget.identify(user || undefined))),
  };
}
