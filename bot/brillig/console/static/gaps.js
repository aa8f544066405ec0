// What visitors asked in vain, by topic, and what was set aside as spam.
import { View, get, newKey, paged, send } from "./api.js";
import { button, empty, h, heading, tabs, tag, toast, written } from "./dom.js";
import { ago, count, languageName, number } from "./format.js";
import { teach } from "./teach.js";

const SORTING = "Sorting the newest questions…";

function frame(text, ...parts) {
  const links = tabs("Gaps", [["#gaps", "Topics"], ["#spam", "Spam"]]);
  return { node: h("div.page", heading("Gaps", text), links, parts) };
}

export const markSpam = (messages, spam) =>
  send("POST", "spam", { spam, messages: messages.map(({ conversation, text }) => ({ conversation, text })) });

export function gapsPage({ signal }) {
  const view = new View(signal, SORTING);
  const cards = ({ topics }) => topics.map((topic) => topicCard(topic, () => view.again()));
  view.load("gaps", {}, (data) => {
    if (!data.topics.length) return !data.pending && empty("done", "No gaps", "Questions that the bot cannot answer, or that get a thumb down, appear here.");
    return paged(h("ol.cards"), data, cards, (skip) => get("gaps", { skip }, signal));
  });
  return frame("What visitors asked and did not get, the largest topic first. Answer each once.", view.node);
}

function topicCard({ wordings: [typical, ...others], asked, down, at, distinct }, refresh) {
  const whole = () => get(`gaps/${typical.key}`);
  const act = async (message, change, undo) => {
    await change();
    refresh();
    toast(message, () => undo().then(refresh));
  };
  const answer = async () => {
    const { wordings, keys } = await whole();
    teach({ wordings: wordings.length ? wordings : [typical], keys }, refresh);
  };
  const dismiss = async () => {
    const [path, { keys }] = [`settled/${newKey()}`, await whole()];
    await act("Dismissed until it is asked again.", () => send("PUT", path, { keys }), () => send("DELETE", path));
  };
  // Only what the owner can see is marked. The filter finds the rest.
  const seen = [typical, ...others];
  const spam = () => act(`Marked ${count(seen.length, "message")} as spam.`, () => markSpam(seen, true), () => markSpam(seen, false));
  const unseen = distinct - seen.length;
  return h("li.card.topic",
    h("div.size", h("strong", number(asked)), asked === 1 ? "time" : "times"),
    h("div.about",
      written("h2", typical.text, typical.language),
      others.length > 0 && h("ul.others", others.map((each) => written("li", each.text, each.language)),
        unseen > 0 && h("li", `and ${count(unseen, "other wording")}`)),
      h("p.meta",
        [...new Set(seen.map((each) => each.language))].map((each) => tag(languageName(each))),
        down > 0 && tag(`${number(down)} rated down`, "bad"),
        h("a", { href: `#conversations/${typical.conversation}` }, `Asked ${ago(at)}`))),
    h("div.tools", button("Answer", answer, "primary"), button("Dismiss", dismiss), button("Spam", spam)));
}

export function spamPage({ signal }) {
  const [view, requests] = [new View(signal, SORTING), new View(signal)];
  const row = (messages, text, details) => h("li.row",
    h("div", written("p.clamped", text), h("p.meta", details)),
    button("Not spam", async () => {
      await markSpam(messages, false);
      view.again();
      requests.again();
    }));
  const link = ({ conversation, at }) => h("a", { href: `#conversations/${conversation}` }, ago(at));
  const rows = ({ wordings, marked }) => wordings.map((each) => row([each], each.text,
    [tag(marked.includes(each.key) ? "Marked by you" : "Caught by the filter"), h("span", count(each.asked, "time")), link(each)]));
  view.load("spam", {}, (data) => {
    if (!data.wordings.length) return !data.pending && empty("done", "No spam among the gaps", "Mark a topic or a request as spam, and messages like it land here.");
    return paged(h("ul.card.rows"), data, rows, (skip) => get("spam", { skip }, signal));
  });
  const requestRows = (data) => data.requests.map((each) => row(
    each.messages.map((text) => ({ ...each, text })), each.messages.join("\n"), [tag("Kept out of the inbox"), link(each)]));
  requests.load("inbox", { folder: "spam" }, (data) =>
    data.total > 0 && paged(h("ul.card.rows"), data, requestRows, (skip) => get("inbox", { folder: "spam", skip }, signal)));
  return frame("Spam stays out of the topics and the inbox. The filter learns from what you mark.", requests.node, view.node);
}
