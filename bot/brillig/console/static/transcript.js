// A turn as the owner reads it: what was said, and why the bot replied as it did.
import { button, h, tag, written } from "./dom.js";
import { duration, languageName, moment, percent } from "./format.js";
import { teach } from "./teach.js";

const OUTCOMES = {
  answered: ["Answered", "good"],
  clarify: ["Not sure", "warn"],
  unknown: ["Not answered", "bad"],
  error: ["Error", "bad"],
  asking: ["Asking"],
  chat: ["Small talk"],
  handoff: ["Handoff", "accent"],
};

// `press` makes the reply's buttons work; `tools` are further actions on the visitor's message.
export function exchange(event, { press, isOpen, tools } = {}) {
  const { text, reply, data = {}, at } = event;
  const isOwner = data.from === "owner";
  const offered = ({ title, payload }) => (press && payload ? button(title, () => press(payload), "small") : tag(title));
  const message = ({ text, buttons = [], sources = [], image }) => h(`div.bubble.${isOwner ? "owner" : "bot"}`, { title: moment(at) },
    isOwner && h("small", "You"),
    written("p", text, !isOwner && reply.language),
    image && h("small", `Image: ${image}`),
    sources.length > 0 && h("small", `From ${sources.map((each) => each.ref).join(", ")}`),
    buttons.length > 0 && h("div.offered", buttons.map(offered)));
  return h("div.exchange",
    text && h("div.bubble.visitor", { title: moment(at) }, written("p", text, reply.language)),
    reply.messages.map(message),
    text && reply.messages.length > 0 && reasons(event, isOpen, tools));
}

function reasons({ text, reply, data }, isOpen, tools) {
  const candidate = ([skill, , title, confidence]) =>
    h("li", h("b", percent(confidence, 1)), written("span", title), h("small", skill));
  const wordings = [{ text, language: reply.language }];
  return h("details.why", { open: isOpen },
    h("summary", h("span.rating"), tag(...(OUTCOMES[reply.outcome] ?? [reply.outcome])), h("span.more", "Why?")),
    h("div",
      h("p", `By ${reply.skill}, in ${languageName(reply.language)}, after ${duration(Number(data.ms?.toPrecision(2)))}: ${data.reason}.`),
      data.candidates?.length > 0 && h("ol", data.candidates.map(candidate)),
      !data.pressed && h("div.tools", button("Teach an answer", () => teach({ wordings }, () => {}), "small"), tools)));
}

export function showRating(node, up) {
  node.querySelector(".rating")?.replaceChildren(up ? tag("Rated up", "good") : tag("Rated down", "bad"));
}
