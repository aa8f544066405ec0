// These files are served as one script, in the order of pages.py, without whole-line comments.
// Nothing here parses markup: text can only become text.

const ICONS = {
  chat: "M12 4c5 0 9 3.3 9 7.5S17 19 12 19c-1 0-2-.1-3-.4L4 20l1.2-3.6C3.8 15 3 13.4 3 11.5 3 7.3 7 4 12 4zM8 11.5h.01M12 11.5h.01M16 11.5h.01",
  close: "M6 6l12 12M18 6 6 18",
  erase: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  send: "M12 19V5M6 11l6-6 6 6",
  thumb: "M7 10H3v10h4zl4-7c2 0 3 1.5 2.5 3.5L13 9h6c1.3 0 2.2 1.2 2 2.4l-1.5 7c-.2 1-1 1.6-2 1.6H7",
  source: "M14 3H6v18h12V7zv4h4M9 12h6M9 16h6",
  link: "M8 16l8-8M9 8h7v7",
};

// An element. Its parts are for the site's ::part() rules and for our own styles alike.
function element(tag, parts, attributes = {}, ...children) {
  const node = document.createElement(tag);
  if (parts) node.className = node.part = parts;
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

function button(parts, onclick, ...children) {
  return element("button", parts, { type: "button", onclick }, ...children);
}

let labels = {};

// Shows a label as the node's text, or in the attributes named, and again in a new language.
function labelled(node, key, ...attributes) {
  node.dataset.label = key;
  node.relabel = () => {
    for (const name of attributes) node.setAttribute(name, labels[key]);
    if (!attributes.length && node.textContent !== labels[key]) node.textContent = labels[key];
  };
  node.relabel();
  return node;
}

function iconButton(parts, name, key, onclick) {
  return labelled(button(parts, onclick, icon(name)), key, "aria-label", "title");
}

// Storage can be full or forbidden. The widget then lasts as long as the page.
function attempt(action) {
  try {
    return action();
  } catch {}
}
