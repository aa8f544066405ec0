const LIST_ITEM = /^\s*(?:[-*•]|(\d{1,3})[.)])\s+(.+)/;
// An address ends at a space, or where Thai, Tibetan, Chinese, Japanese or Korean goes on without.
const ADDRESS = /((?:https?:\/\/|\bwww\.)[^\s<>"“”«»\u0e00-\u0fff\u3000-\ud7af\uff00-\uffef]+|\b[\w.+-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)+)/i;
const TIBETAN = /[\u0f00-\u0fff]/;

function safeAddress(address, schemes = /^(https?|mailto|tel):$/) {
  const url = address && attempt(() => new URL(address, document.baseURI));
  return url && schemes.test(url.protocol) ? url.href : null;
}

function link(parts, href, ...children) {
  return element("a", parts, { href, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

// Leaves out the punctuation of the sentence around an address, but not brackets of its own.
function trimAddress(found) {
  let end = found.length;
  let unopened = found.split(")").length - found.split("(").length;
  while (/[.,;:!?'’\]،؟]/.test(found[end - 1]) || (found[end - 1] === ")" && unopened-- > 0)) end--;
  return found.slice(0, end);
}

function withLinks(line) {
  return line.split(ADDRESS).flatMap((piece, position) => {
    if (position % 2 === 0) return piece;
    const shown = trimAddress(piece);
    const scheme = /^https?:/i.test(piece) ? "" : /^www\./i.test(piece) ? "https://" : "mailto:";
    const href = safeAddress(scheme + shown);
    if (!href) return piece;
    const node = link("link", href, shown);
    node.dir = "ltr";
    return [node, piece.slice(shown.length)];
  });
}

// Paragraphs and lists. Numbers stay as written; a lone "1." or "-" is no list.
function blocks(text) {
  const lines = text.trim().split(/\r?\n/);
  const items = lines.map((line) => LIST_ITEM.exec(line));
  const nodes = [];
  let list;
  lines.forEach((line, at) => {
    const item = (items[at - 1] || items[at + 1]) && items[at];
    const tag = item && (item[1] ? "ol" : "ul");
    if (!item) {
      list = null;
      nodes.push(element("p", "", { dir: "auto" }, withLinks(line)));
      return;
    }
    if (list?.localName !== tag) nodes.push((list = element(tag, "list", { dir: "auto" })));
    list.append(element("li", "", { value: item[1] }, withLinks(item[2])));
  });
  return nodes;
}

// A quote can be in another language than the turn, and Tibetan needs taller lines.
function languageOf(text, language) {
  return TIBETAN.test(text) ? "bo" : /^(bo|und)$/.test(language) ? "" : language;
}

function choice({ title, payload, url }, send, language) {
  const href = safeAddress(url);
  const text = element("span", "", { dir: "auto", lang: languageOf(title, language) }, title);
  if (url) return href ? link("button", href, text, icon("link")) : text;
  return button("button", () => send(payload, title), text);
}

function source({ title, ref, url }) {
  const href = safeAddress(url);
  const text = element("bdi", "", { title: ref }, title);
  return element("li", "source", {}, icon("source"), href ? link("link", href, text) : text);
}

function botMessage({ text, buttons, image }, language, send) {
  const src = safeAddress(image, /^https?:$/);
  const picture = src && element("img", "image", { referrerpolicy: "no-referrer", loading: "lazy", src });
  return [
    text && element("div", "bubble bot", { lang: languageOf(text, language) }, blocks(text)),
    picture && labelled(picture, "image", "alt"),
    buttons?.length && element("div", "buttons", {}, buttons.map((each) => choice(each, send, language))),
  ];
}

function visitorMessage(text, language) {
  const bubble = element("div", "bubble visitor", { dir: "auto", lang: languageOf(text, language) }, text);
  return element("div", "said", {}, labelled(element("span", "unseen"), "you"), bubble);
}

function thumbs(number, rate) {
  return element("div", "thumbs", {}, [true, false].map((up) => {
    const key = up ? "helpful" : "unhelpful";
    const node = iconButton(`thumb ${key}`, "thumb", key, () => rate(number, up));
    node.rates = [number, up];
    return node;
  }));
}

function reply({ number, messages, language, outcome, human }, name, { send, rate }) {
  const speaker = human ? labelled(element("span", "staff"), "staff") : element("span", "unseen", {}, name);
  const node = element("div", "reply", {}, speaker);
  // The thumbs go under the answer, which a repeated question may follow.
  const quoted = messages.findLastIndex((each) => each.sources.length);
  const rated = human || (quoted < 0 && outcome !== "answered") ? -1 : Math.max(quoted, 0);
  messages.forEach((message, at) => {
    const sources = message.sources.length &&
      labelled(element("ul", "sources", {}, message.sources.map(source)), "sources", "aria-label");
    const isRated = at === rated;
    const about = (sources || isRated) && element("div", "about", {}, sources, isRated && thumbs(number, rate));
    const [bubble, picture, buttons] = botMessage(message, language, send);
    node.append(element("div", "message", {}, bubble, picture, about, buttons));
  });
  return node;
}
