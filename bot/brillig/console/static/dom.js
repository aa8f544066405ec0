// Pages are built from nodes, never from markup, so that no visitor's text can become any.

// h("a.button.small", {href}, "text", child, [more], condition && child)
export function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("on") || key === "value" || key === "checked") node[key] = value;
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

const ICONS = {
  overview: "M4 20V11M10 20V4M16 20v-6M21 20H3",
  gaps: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8M12 16.8v.1",
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5",
  conversations: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  knowledge: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  try: "M7 4l13 8-13 8z",
  back: "M15 5l-7 7 7 7",
  done: "M5 13l4 4L19 7",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

// Text that a visitor or the owner wrote, in its own direction and font.
export function written(name, text, language) {
  return h(`${name}.written`, { dir: "auto", lang: language !== "und" && language }, text);
}

// Runs an action once at a time, and shows its failure.
export function attempt(action, show = (error) => toast(error.message)) {
  let isBusy = false;
  return async (event) => {
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await action();
    } catch (error) {
      if (error.name !== "AbortError") show(error);
    } finally {
      isBusy = false;
    }
  };
}

export function button(label, action, kind = "") {
  return h(`button.button.${kind}`, { type: "button", onclick: attempt(action) }, label);
}

export function tag(text, kind = "") {
  return h(`span.tag.${kind}`, text);
}

export function empty(name, title, text) {
  return h("div.empty", icon(name), h("h2", title), h("p", text));
}

export function heading(title, text, ...tools) {
  return h("header.heading", h("div", h("h1", { tabindex: -1 }, title), text && h("p", text)), h("div.tools", tools));
}

export function tabs(label, links) {
  const here = location.hash;
  const link = ([href, text]) => h("a", { href, "aria-current": href === here && "page" }, text);
  return h("nav.tabs", { "aria-label": label }, links.map(link));
}

// A row of buttons of which one is pressed.
export function choices(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) => h("button", {
    type: "button",
    "aria-pressed": String(value === chosen),
    onclick(event) {
      for (const each of buttons) each.setAttribute("aria-pressed", each === event.currentTarget);
      choose(value);
    },
  }, text));
  return h("div.choices", { role: "group", "aria-label": label }, buttons);
}

let toastTimer;

export function toast(text, undo) {
  const box = document.getElementById("toast");
  const takeBack = async () => {
    await undo();
    toast("Undone.");
  };
  fill(box, h("div", h("span", text), undo && button("Undo", takeBack)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(box), undo ? 12_000 : 5_000);
}

// A form in a dialog, which stays open with its error if `submit` fails.
export function dialog(title, body, label, submit, kind = "primary") {
  const problem = h("p.problem", { role: "alert" });
  const finish = async () => {
    await submit();
    node.close();
  };
  const node = h("dialog", { "aria-label": title, onclose: () => node.remove() },
    h("form", { onsubmit: attempt(finish, (error) => fill(problem, error.message)) },
      h("h2", title),
      h("div.fields", body),
      h("footer", problem, button("Cancel", () => node.close()), h(`button.button.${kind}`, label))));
  document.body.append(node);
  node.showModal();
}

export function field(label, input, hint) {
  return h("label.field", h("span", label), input, hint && h("small", hint));
}

// A box to write in, where Enter sends.
export function composer(label, send, maxlength) {
  const submit = attempt(async () => {
    const text = input.value;
    if (!text.trim()) return;
    await send(text);
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  });
  const input = h("textarea", {
    rows: 1, dir: "auto", placeholder: label, "aria-label": label, maxlength,
    onkeydown(event) {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229) submit(event);
    },
  });
  return h("form.composer", { onsubmit: submit }, input, h("button.button.primary", "Send"));
}
