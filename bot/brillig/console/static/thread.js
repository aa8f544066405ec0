// One conversation, followed live, with all that the owner can do to it.
import { address, get, keep, newKey, pause, send } from "./api.js";
import { button, composer, dialog, empty, fill, h, icon, tag, toast, written } from "./dom.js";
import { channelName, moment, visitorName } from "./format.js";
import { markSpam } from "./gaps.js";
import { exchange, showRating } from "./transcript.js";

export const STATUS = { waiting: ["Waiting", "bad"], live: ["With you", "accent"], open: ["Open"] };

// A list beside the conversation that is chosen from it. A phone shows one or the other.
export function split(list, { home, signal, onChange }) {
  const pane = h("section.pane", { "aria-label": "Conversation" });
  const node = h("div.split", h("div.list", list), pane);
  let watching, chosen;
  const highlight = () => {
    for (const link of node.querySelectorAll("a.item")) link.setAttribute("aria-current", link.hash === `${home}/${chosen}`);
  };
  const select = (name) => {
    watching?.abort();
    watching = new AbortController();
    chosen = name;
    node.classList.toggle("chosen", Boolean(name));
    fill(pane, name
      ? new Thread(name, home, AbortSignal.any([signal, watching.signal]), onChange).node
      : empty("conversations", "No conversation chosen", "Choose one to read it here."));
    highlight();
  };
  new MutationObserver(highlight).observe(node.firstChild, { childList: true, subtree: true });
  return { node, select };
}

class Thread {
  constructor(name, home, signal, onChange) {
    Object.assign(this, { name, home, signal, onChange, exchanges: new Map(), ratings: new Map() });
    this.path = `conversations/${name}`;
    this.head = h("header", this.backLink());
    this.note = h("div.note");
    this.earlier = button("Show earlier messages", () => this.showEarlier(), "more");
    this.earlier.hidden = true;
    this.log = h("div", { role: "log" });
    this.scroller = h("div.scroller", { tabindex: 0, role: "group", "aria-label": "Messages" }, this.earlier, this.log);
    this.problem = h("p.problem", { role: "alert" });
    this.hint = h("p.hint");
    this.composer = composer("Write to the visitor", (text) => this.reply(text), 4000);
    this.composer.hidden = true;
    this.node = h("div.thread", this.head, this.note, this.scroller, h("footer", this.problem, this.composer, this.hint));
    keep(() => this.follow(), signal, (error) => this.report(error));
  }

  backLink() {
    return h("a.back", { href: this.home, "aria-label": "Back to the list" }, icon("back"));
  }

  // True ends the following.
  report(error) {
    fill(this.problem, error?.message);
    if (error?.status !== 404) return false;
    fill(this.node, h("header", this.backLink()), empty("conversations", "Gone", error.message));
    return true;
  }

  async follow() {
    const data = await get(this.path, { after: this.cursor }, this.signal);
    const { scroller } = this;
    const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
    if (this.cursor == null) this.earlier.hidden = !data.has_earlier;
    this.cursor = data.events.at(-1)?.number ?? data.last;
    this.describe(data);
    this.log.append(...this.draw(data.events));
    if (isAtEnd) scroller.scrollTop = scroller.scrollHeight;
    await pause(50);
  }

  async showEarlier() {
    const data = await get(this.path, { before: this.first }, this.signal);
    this.log.prepend(...this.draw(data.events));
    this.earlier.hidden = !data.has_earlier;
  }

  draw(events) {
    const nodes = [];
    let before = this.latest;
    for (const event of events) {
      this.first = Math.min(this.first ?? Infinity, event.number);
      if (event.kind === "rating" && !(this.ratings.get(event.data.number)?.number > event.number)) this.ratings.set(event.data.number, event);
      if (!event.reply) continue;
      if (!(Math.abs(event.at - before) < 1800)) nodes.push(h("p.when", moment(event.at)));
      const tools = button("Mark as spam", () => this.markAsSpam([event.text]), "small");
      nodes.push(exchange(event, { tools }));
      this.exchanges.set(event.number, nodes.at(-1));
      this.latest = Math.max(this.latest ?? 0, (before = event.at));
    }
    for (const [number, { data }] of this.ratings) if (this.exchanges.has(number)) showRating(this.exchanges.get(number), data.up);
    return nodes;
  }

  describe({ user, request, can_reply, last }) {
    const facts = JSON.stringify([user, request, can_reply]);
    if (facts === this.facts) return;
    this.facts = facts;
    const isHeld = request && request.status !== "open";
    const act = (action) => send("POST", `inbox/${this.name}/${action}`);
    const close = async () => {
      await act("close");
      toast("Request closed.");
      this.leave();
    };
    const closeSafely = () => (last ? close() : dialog("Close this request?",
      h("p", "Its conversation has expired, so the message and contact details go with it."), "Close it", close, "danger"));
    const spam = async () => {
      await this.markAsSpam(request.messages);
      if (isHeld) await act("hand-back");
      this.leave();
    };
    fill(this.head, this.backLink(),
      h("div.who", written("h1", visitorName(this.name, user?.name || request?.name)),
        h("p.meta", request && tag(...STATUS[request.status]), h("span", channelName(this.name)), user && h("span", `id ${user.id}`))),
      h("div.tools",
        isHeld && button("Hand back", () => act("hand-back"), "small"),
        request && button("Close request", closeSafely, "small"),
        request?.messages.length > 0 && button("Spam", spam, "small"),
        h("a.button.small", { href: address(`${this.path}/export`), download: true }, "Export"),
        button("Erase", () => this.erase(), "small")));
    fill(this.note,
      request?.contact && h("p", h("b", "Contact "), written("span", request.contact)),
      request?.status === "open" && request.messages.length > 0 && h("p", h("b", "Message "), written("span", request.messages.join("\n"))));
    this.composer.hidden = !can_reply;
    fill(this.hint, !last ? "The transcript has expired."
      : !can_reply ? "This channel cannot deliver replies."
        : isHeld ? "The bot is silent until you hand back." : "Replying takes the conversation over from the bot.");
  }

  async reply(text) {
    // Sent again after a lost answer, the same text keeps its id and arrives once.
    if (this.unsent?.text !== text) this.unsent = { text, id: newKey() };
    await send("POST", `inbox/${this.name}/reply`, this.unsent);
    this.unsent = null;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  async markAsSpam(texts) {
    const messages = texts.map((text) => ({ conversation: this.name, text }));
    await markSpam(messages, true);
    toast("Marked as spam.", () => markSpam(messages, false));
  }

  erase() {
    dialog("Erase this conversation?",
      h("p", "Its messages, ratings and request are deleted everywhere, for good. Answers that you taught stay."),
      "Erase", async () => {
        await send("DELETE", this.path);
        toast("Conversation erased.");
        this.leave();
      }, "danger");
  }

  leave() {
    location.hash = this.home;
    this.onChange?.();
  }
}
