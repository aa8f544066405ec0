// The dialog in which the owner writes an answer, or chooses one that the bot has.
import { get, newKey, send } from "./api.js";
import { attempt, choices, dialog, field, fill, h, toast, written } from "./dom.js";
import { count, number } from "./format.js";

// `wordings` are visitors' own, and `keys` the gaps that the answer closes. `lesson` is one to edit.
export function teach({ wordings = [], keys = [], lesson }, refresh) {
  const own = h("textarea", { rows: wordings.length ? 1 : 3, dir: "auto", value: lesson?.questions.join("\n") ?? "" });
  const answer = h("textarea", { rows: 5, dir: "auto", maxlength: 4000, value: lesson?.answer ?? "" });
  const boxes = wordings.map(() => h("input", { type: "checkbox", checked: true }));
  const questions = () => [...wordings.filter((_, at) => boxes[at].checked).map((each) => each.text), ...own.value.split("\n")];
  const picker = entryPicker(lesson, () => questions().find((each) => each.trim()) ?? "");
  const writing = field("Answer", answer, "Visitors get exactly these words.");
  let isNew;
  const choose = (chosen) => {
    isNew = chosen;
    [writing.hidden, picker.node.hidden] = [!isNew, isNew];
    if (!isNew) picker.search();
  };
  choose(!lesson?.entry);

  const save = async () => {
    const key = lesson?.key ?? newKey();
    const content = isNew ? { answer: answer.value } : { entry: picker.chosen() };
    await send("PUT", `lessons/${key}`, { questions: questions(), ...content });
    const unticked = wordings.filter((_, at) => !boxes[at].checked).map((each) => each.key);
    if (keys.length) await send("PUT", `settled/${key}`, { keys: keys.filter((each) => !unticked.includes(each)) });
    refresh();
    toast("Saved. The bot now gives this answer.", () => (lesson ? send("PUT", `lessons/${key}`, lesson) : forget(key)).then(refresh));
  };
  dialog(lesson ? "Edit the answer" : "Teach an answer", [
    boxes.length > 0 && h("fieldset.field", h("legend", "Questions that get this answer"),
      h("div.options", boxes.map((box, at) => h("label", box, written("span", wordings[at].text, wordings[at].language),
        wordings[at].asked > 1 && h("small", `${number(wordings[at].asked)}×`)))),
      h("small", "Ticked wordings are kept for good, and the first may be shown to other visitors. Untick any that is personal.",
        keys.length > boxes.length && ` Saving also closes the topic's ${count(keys.length - boxes.length, "other wording")}.`)),
    field(boxes.length ? "Other ways to ask (optional)" : "Questions", own, "One on each line, in any language."),
    choices("Kind of answer", [[true, "Write a new answer"], [false, "Use an existing answer"]], isNew, choose),
    writing,
    picker.node,
  ], "Save", save);
  (boxes.length && isNew ? answer : own).focus({ preventScroll: true });
}

// Gives the keys of the gaps that are open again.
export async function forget(key) {
  await send("DELETE", `lessons/${key}`);
  return (await send("DELETE", `settled/${key}`)).keys;
}

function entryPicker(lesson, question) {
  const list = h("div.options.entries");
  let chosen = lesson?.target, latest, timer;
  const option = (entry) => h("label",
    h("input", { type: "radio", name: "entry", checked: entry.id === chosen?.id, onchange: () => (chosen = entry) }),
    h("span", written("strong", entry.question), written("span.clamped", entry.answer)));
  const search = async () => {
    const text = (latest = input.value.trim() || question());
    const { entries } = await get("entries", { text });
    if (text !== latest) return;
    const others = entries.filter(({ id }) => id !== chosen?.id && id !== `taught:${lesson?.key}`);
    const shown = [chosen, ...others].filter(Boolean);
    fill(list, shown.length ? shown.map(option) : h("p.hint", "No answer matches."));
  };
  const input = h("input", {
    type: "search", placeholder: "Search the bot's answers", "aria-label": "Search the bot's answers",
    onkeydown: (event) => { if (event.key === "Enter") event.preventDefault(); },
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(attempt(search), 200);
    },
  });
  return { node: h("div.field", input, list), search: attempt(search), chosen: () => chosen?.id ?? "" };
}
