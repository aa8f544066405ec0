// Visitors who wait for a person, and the messages that they left.
import { get, keep, paged } from "./api.js";
import { empty, fill, h, heading, tag, written } from "./dom.js";
import { ago, channelName, visitorName } from "./format.js";
import { STATUS, split } from "./thread.js";

const news = new EventTarget();
let inbox, failure;

// Runs on every page. While it does, the bot offers visitors a person.
export function watchInbox(signal, onChange) {
  inbox = failure = null;
  keep(async () => {
    const latest = await get("inbox", { version: inbox?.version }, signal);
    if (latest.version !== inbox?.version) {
      onChange((inbox = latest));
      news.dispatchEvent(new Event("list"));
    }
  }, signal, (error) => {
    failure = error;
    news.dispatchEvent(new Event("state"));
  });
}

export function inboxPage({ signal }) {
  const [body, state] = [h("div"), h("p.presence")];
  const drawState = () => fill(state, failure ? h("span.problem", failure.message) : [h("i"),
    inbox?.has_webhook ? "Visitors can ask for you. Your webhook is told." : "Visitors can ask for you while this console is open."]);
  const drawList = () => {
    if (!inbox) return;
    fill(body, inbox.total
      ? paged(h("ul.items"), inbox, ({ requests }) => requests.map(item), (skip) => get("inbox", { skip }, signal))
      : empty("done", "Nobody is waiting", "Visitors who ask for a person, or leave a message, appear here."));
  };
  news.addEventListener("list", drawList, { signal });
  news.addEventListener("state", drawState, { signal });
  drawList();
  drawState();
  return split([heading("Inbox"), state, body], { home: "#inbox", signal });
}

function item({ conversation, at, status, name, opening, messages, contact, language, is_unanswered }) {
  const text = (status === "open" ? messages[0] : messages.at(-1)) ?? opening;
  return h("li", h("a.item", { href: `#inbox/${conversation}` },
    h("div.line", written("strong", visitorName(conversation, name)), h("small", ago(at))),
    text && written("p.clamped", text, language),
    h("p.meta", tag(...STATUS[status]), status === "live" && is_unanswered && tag("New message", "bad"),
      h("span", channelName(conversation)), contact && written("span", contact))));
}
