const NEAR_END_PX = 80;

// The scrolling part: the greeting, the entries by number, then messages that have none yet.
class Transcript {
  entries = new Map();
  unsent = new Map();

  constructor(actions) {
    this.actions = actions;
    this.welcome = element("div", "reply welcome");
    this.log = element("div", "log", { role: "log", "aria-relevant": "additions" });
    this.dots = element("div", "bubble bot typing", { hidden: "" },
      [1, 2, 3].map(() => element("i")), labelled(element("span", "unseen"), "typing"));
    this.node = element("div", "transcript", { tabindex: 0, role: "group" },
      this.welcome, this.log, element("div", "", { role: "status" }, this.dots));
    // When a keyboard or a notice takes room, the latest messages stay in sight.
    let height = 0;
    new ResizeObserver(() => {
      this.node.scrollTop += Math.max(0, height - this.node.clientHeight);
      height = this.node.clientHeight;
    }).observe(this.node);
  }

  dress({ name, greeting, suggestions, language }) {
    this.name = name;
    this.node.setAttribute("aria-label", name);
    const buttons = suggestions.map((title) => ({ title, payload: title }));
    const [bubble, , offered] = botMessage({ text: greeting, buttons }, language, (text) => {
      // The suggestions are about to go, and the focus must not go with them.
      this.node.focus();
      this.actions.send(text);
    });
    this.suggestions = offered || null;
    this.suggestions?.part.add("suggestions");
    this.welcome.replaceChildren(element("div", "message", {}, bubble, offered));
    this.update();
  }

  get isEmpty() {
    return !this.log.firstChild;
  }

  update() {
    if (this.suggestions) this.suggestions.hidden = !this.isEmpty;
    this.dots.hidden = this.failures.length === this.unsent.size;
  }

  // With `everything`, also the messages that wait to be sent.
  clear(everything) {
    this.entries.clear();
    if (everything) this.unsent.clear();
    this.log.replaceChildren(...this.unsent.values());
    this.update();
  }

  scrollToEnd() {
    this.node.scrollTop = this.node.scrollHeight;
  }

  sending(text, title, id) {
    const node = this.unsent.get(id) || element("div", "entry", {}, visitorMessage(title));
    node.message = [text, title, id];
    node.failure = node.failure?.remove();
    this.unsent.set(id, node);
    if (node !== this.log.lastChild) this.log.append(node);
    this.update();
    this.scrollToEnd();
  }

  failed(id, key) {
    const node = this.unsent.get(id);
    // The stream may have brought its reply in the meantime.
    if (!node) return;
    const again = button("retry", () => {
      this.node.focus();
      this.actions.send(...node.message);
    });
    node.failure = element("div", "failure", {}, labelled(element("span"), key), labelled(again, "retry"));
    node.append(node.failure);
    this.update();
    this.scrollToEnd();
  }

  get failures() {
    return [...this.unsent.values()].filter((node) => node.failure).map((node) => node.message);
  }

  // For a message whose conversation was erased while it was on its way.
  drop(id) {
    this.unsent.get(id)?.remove();
    this.unsent.delete(id);
    this.update();
  }

  // Gives the entries that were new. History is not read out, nor does a reader lose their place.
  show(entries, isHistory) {
    const { scrollHeight, scrollTop, clientHeight } = this.node;
    const fresh = entries.filter((entry) => !this.entries.has(entry.number));
    const isQuiet = isHistory && !fresh.some((entry) => this.unsent.has(entry.id));
    if (!fresh.length) return fresh;
    this.log.setAttribute("aria-live", isQuiet ? "off" : "polite");
    const nodes = fresh.map((entry) => this.add(entry));
    this.update();
    if (isQuiet) this.scrollToEnd();
    else if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) {
      // To the start of a long answer, not its end.
      this.node.scrollTop = nodes.at(-1).offsetTop - 12;
    }
    return fresh;
  }

  add(entry) {
    const { number, id, text, language } = entry;
    const node = this.unsent.get(id) || element("div", "entry", {}, text && visitorMessage(text, language));
    this.unsent.delete(id);
    node.failure?.remove();
    node.number = number;
    let before = this.log.lastChild;
    while (before && !(before.number < number)) before = before.previousSibling;
    const next = before ? before.nextSibling : this.log.firstChild;
    if (next !== node) this.log.insertBefore(node, next);
    this.entries.set(number, { node });
    this.answer(entry);
    return node;
  }

  // The log has sensitive values masked. Only the tab that asked is given the reply in full.
  answer(entry) {
    const shown = this.entries.get(entry.number);
    if (JSON.stringify(shown.messages) === JSON.stringify(entry.messages)) return;
    shown.messages = entry.messages;
    shown.reply?.remove();
    if (entry.messages.length) shown.node.append((shown.reply = reply(entry, this.name, this.actions)));
  }

  unreadAfter(seen) {
    return [...this.entries].filter(([number, { messages }]) => number > seen && messages.length).length;
  }

  markRatings(ratings) {
    for (const node of this.log.querySelectorAll(".thumb")) {
      node.setAttribute("aria-pressed", ratings[node.rates[0]] === node.rates[1]);
    }
  }
}
