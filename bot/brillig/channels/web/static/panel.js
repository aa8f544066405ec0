// The same query as in widget.css.
const PHONE = matchMedia("(max-width: 520px), (max-height: 480px)");

// The launcher, and the panel around the transcript.
class Panel {
  constructor(root, isInline, actions) {
    Object.assign(this, { root, isInline, actions });
    this.transcript = new Transcript(actions);
    this.avatar = element("span", "avatar", { "aria-hidden": "true" });
    this.title = element("h2", "title", { id: "title" });
    this.eraser = iconButton("tool erase", "erase", "erase", () => this.askToErase(true));
    this.notice = element("div", "notice", { role: "status" });
    this.node = element(isInline ? "section" : "dialog", "panel", { "aria-labelledby": "title" },
      element("div", "header", {}, this.avatar, this.title, this.eraser,
        !isInline && iconButton("tool close", "close", "close", () => actions.open(false))),
      this.makeQuestion(), this.transcript.node, this.notice, this.makeComposer());
    this.node.onkeydown = (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.preventDefault();
      if (this.question.hidden) actions.open(false);
      else this.askToErase(false);
    };
    // A phone's back gesture closes the dialog without a key.
    this.node.onclose = () => this.node.open || actions.open(false);
    this.badge = element("span", "badge", { hidden: "" });
    this.news = element("span", "unseen", { id: "news", role: "status" });
    this.launcher = button("launcher", () => actions.open(!this.isOpen), icon("chat"), icon("close"), this.badge);
    this.launcher.setAttribute("aria-describedby", "news");
    root.append(...(isInline ? [] : [this.launcher, this.news]), this.node);
    for (const name of ["resize", "scroll"]) visualViewport.addEventListener(name, () => this.fitScreen());
    this.open(false);
  }

  // The screen is not the page's viewport where that is too wide, or a keyboard covers it.
  fitScreen() {
    if (!this.node.open) return;
    const { width, height, offsetLeft, offsetTop, scale } = visualViewport;
    // One who zooms in wants it larger than the screen.
    const box = scale > 1.01 ? [0, 0, width * scale, height * scale] : [offsetLeft, offsetTop, width, height];
    box.forEach((length, at) => this.node.style.setProperty(`--screen-${"xywh"[at]}`, `${length}px`));
  }

  makeQuestion() {
    const erase = () => {
      this.askToErase(false);
      this.input.focus();
      this.actions.erase().catch(() => {});
    };
    this.keep = labelled(button("button keep", () => this.askToErase(false)), "erase_no");
    this.question = element("div", "question", { hidden: "", role: "group", "aria-labelledby": "question" },
      labelled(element("span", "", { id: "question" }), "erase_question"),
      labelled(button("button danger", erase), "erase_yes"), this.keep);
    return this.question;
  }

  askToErase(isAsking) {
    this.question.hidden = !isAsking;
    (isAsking ? this.keep : this.eraser).focus();
  }

  makeComposer() {
    this.input = element("textarea", "input", { rows: 1, enterkeyhint: "send", autocomplete: "off" });
    this.input.oninput = () => this.fitInput();
    this.input.onkeydown = (event) => {
      // Safari ends a composition before its keydown, which then has only this key code to tell by.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      this.submit();
    };
    return element("div", "composer", {}, labelled(this.input, "input", "aria-label", "placeholder"),
      iconButton("send", "send", "send", () => this.submit()));
  }

  fitInput() {
    const { input } = this;
    if (input.value) input.dir = "auto";
    else input.removeAttribute("dir");
    input.classList.toggle("tall", TIBETAN.test(input.value));
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight}px`;
    this.tell("too_long", [...input.value].length > this.limit);
  }

  submit() {
    const text = this.input.value.trim();
    this.input.focus();
    if (!text || [...text].length > this.limit) return;
    this.input.value = "";
    this.fitInput();
    this.actions.send(text);
  }

  // Shows a notice, or withdraws it.
  tell(key, isSo) {
    const shown = this.notice.querySelector(`[data-label=${key}]`);
    if (!isSo) shown?.remove();
    else if (!shown) this.notice.append(labelled(element("p"), key));
  }

  dress(look) {
    const { root } = this;
    // Another language changes the height of what is above, which must not push the reply away.
    const list = this.transcript.node;
    const fromEnd = list.scrollHeight - list.scrollTop;
    root.lang = look.language;
    root.dir = look.direction;
    root.style.setProperty("--owner", look.color);
    root.style.setProperty("--on-owner", look.on_color);
    this.limit = look.message_characters;
    this.title.textContent = look.name;
    this.avatar.textContent = [...look.name][0];
    this.transcript.dress(look);
    for (const node of root.querySelectorAll("[data-label]")) node.relabel();
    if (this.transcript.entries.size) list.scrollTop = list.scrollHeight - fromEnd;
  }

  get isOpen() {
    return this.isInline || this.node.open;
  }

  // On a phone it covers the page, so there it is modal, and no keyboard springs up.
  open(isOpen, takesFocus) {
    const { node, launcher } = this;
    const hadFocus = node.matches(":focus-within");
    if (!this.isInline && isOpen !== node.open) {
      if (!isOpen) node.close();
      else if (PHONE.matches) node.showModal();
      else node.open = true;
      this.fitScreen();
      this.transcript.scrollToEnd();
    }
    launcher.setAttribute("aria-expanded", isOpen);
    labelled(launcher, isOpen ? "close" : "open", "aria-label");
    if (isOpen && takesFocus) (PHONE.matches ? this.transcript.node : this.input).focus();
    if (!this.isOpen && hadFocus) launcher.focus();
  }

  mark(unread) {
    this.badge.hidden = !unread;
    this.badge.textContent = unread > 9 ? "9+" : unread;
    const news = unread ? `${labels.unread}: ${unread}` : "";
    if (this.news.textContent !== news) this.news.textContent = news;
    this.eraser.hidden = this.transcript.isEmpty;
  }
}
