// Every conversation, newest first, to search and read.
import { View, get, paged } from "./api.js";
import { choices, empty, h, heading, tag, written } from "./dom.js";
import { ago, channelName, count, languageName } from "./format.js";
import { split } from "./thread.js";

const TAGS = [["", "All"], ["missed", "Missed"], ["down", "Disliked"], ["handoff", "Handoff"], ["error", "Errors"]];

export function conversationsPage({ signal }) {
  const view = new View(signal);
  const query = { text: "", tag: "" };
  const search = (change) => view.load("conversations", Object.assign(query, change), (first) => {
    if (!first.conversations.length) return !first.pending && empty("conversations", "Nothing found", "Conversations appear here as visitors write.");
    const seen = new Set();
    const draw = ({ conversations }) => conversations.filter(({ name }) => !seen.has(name) && seen.add(name)).map(item);
    return paged(h("ul.items"), first, draw, (before) => get("conversations", { ...query, before }, signal));
  });
  let timer;
  const input = h("input", {
    type: "search", placeholder: "Search messages and replies", "aria-label": "Search messages and replies", maxlength: 500,
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(search, 200, { text: input.value });
    },
  });
  search();
  const filters = h("div.filters", input, choices("Show", TAGS, "", (chosen) => search({ tag: chosen })));
  return split([heading("Conversations"), filters, view.node], { home: "#conversations", signal, onChange: search });
}

function item({ name, at, text, language, turns, missed, down, handoff }) {
  return h("li", h("a.item", { href: `#conversations/${name}` },
    h("div.line", written("strong", text, language), h("small", ago(at))),
    h("p.meta",
      h("span", `${channelName(name)} · ${languageName(language)} · ${count(turns, "message")}`),
      missed > 0 && tag(`${missed} missed`, "warn"), down > 0 && tag("Rated down", "bad"), handoff && tag("Handoff", "accent"))));
}
