// The answers that the owner taught, and what was read from the files.
import { View, address, paged, send } from "./api.js";
import { button, empty, h, heading, tabs, tag, toast, written } from "./dom.js";
import { count, number } from "./format.js";
import { forget, teach } from "./teach.js";

const PER_PAGE = 100;

function frame(text, view, ...tools) {
  const links = tabs("Knowledge", [["#knowledge", "Taught answers"], ["#files", "Files"]]);
  return { node: h("div.page", heading("Knowledge", text, tools), links, view.node) };
}

// Draws a long list a part at a time.
function inParts(list, items, draw) {
  const part = (from) => ({ from, next: from + PER_PAGE < items.length ? from + PER_PAGE : null });
  return paged(list, part(0), ({ from }) => items.slice(from, from + PER_PAGE).map(draw), part);
}

export function taughtPage({ signal }) {
  const view = new View(signal);
  const refresh = () => view.again();
  view.load("lessons", {}, ({ lessons }) => (lessons.length
    ? inParts(h("ul.cards"), lessons, (lesson) => lessonCard(lesson, refresh))
    : empty("knowledge", "Nothing taught yet", "Answer a topic under Gaps, or add an answer here.")));
  return frame("A taught answer goes before those in your files, and never expires.", view,
    h("a.button", { href: address("lessons.csv"), download: true }, "Export as CSV"),
    button("Add an answer", () => teach({}, refresh), "primary"));
}

function lessonCard(lesson, refresh) {
  const { key, questions, answer, entry, target } = lesson;
  const remove = async () => {
    const keys = await forget(key);
    refresh();
    toast("Removed.", async () => {
      await send("PUT", `lessons/${key}`, lesson);
      await send("PUT", `settled/${key}`, { keys });
      refresh();
    });
  };
  return h("li.card.topic",
    h("div.about",
      written("h2", questions[0]),
      written("p.answer", answer || target?.answer),
      h("p.meta",
        questions.length > 1 && tag(count(questions.length, "wording")),
        entry && (target ? h("span", `Added to “${target.question}” in ${target.file}`) : tag("Its answer is gone: choose another", "bad")))),
    h("div.tools", button("Edit", () => teach({ lesson }, refresh)), button("Remove", remove)));
}

export function filesPage({ signal }) {
  const view = new View(signal, "Looking for contradictions…");
  view.load("files", {}, ({ files, problems, more_problems }) => [
    problems.length > 0 && h("section.card.block", h("h2", "Problems"), inParts(h("ul.problems"), problems, problemRow),
      more_problems > 0 && h("p.hint", `And ${number(more_problems)} more, which brillig check lists.`)),
    files.length ? filesTable(files, problems) : empty("knowledge", "No files", "Put sheets and documents in the bot's knowledge folder."),
  ]);
  return frame("What the bot read from its folder. It picks up every change by itself.", view);
}

function problemRow({ file, line, message, severity }) {
  return h("li", tag(severity, { error: "bad", warning: "warn" }[severity]),
    h("div", h("code", line ? `${file}:${line}` : file), written("p", message)));
}

function filesTable(files, problems) {
  const troubled = new Set(problems.filter((each) => each.severity !== "note").map((each) => each.file));
  const row = ({ file, entries, passages, products }) => h("tr",
    h("th", { scope: "row" }, file, " ", (troubled.has(file) || troubled.has(`knowledge/${file}`)) && tag("see problems", "warn")),
    [entries, passages, products].map((value) => h("td", value ? number(value) : "–")));
  const [body, more] = inParts(h("tbody"), files, row);
  const head = h("thead", h("tr", ["File", "Answers", "Passages", "Products"].map((name) => h("th", { scope: "col" }, name))));
  return [h("div.card.sheet", h("table", head, body)), more];
}
