// The figures of a period, and their course.
import { View } from "./api.js";
import { choices, empty, h, heading, written } from "./dom.js";
import { count, duration, languageName, number, percent } from "./format.js";

const HOUR = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", timeZone: "UTC" });
const DAY = new Intl.DateTimeFormat([], { day: "numeric", month: "short", timeZone: "UTC" });

let days = 7;

export function overviewPage({ bot, signal }) {
  const view = new View(signal);
  const periods = [[1, "Today"], [7, "7 days"], [30, "30 days"], [90, "90 days"], [365, "A year"]]
    .filter((_, at, all) => at < 2 || all[at - 1][0] < bot.retention_days);
  const show = (chosen) => view.load("overview", { days: (days = chosen) }, render);
  show(days);
  return { node: h("div.page", heading("Overview", "", choices("Period", periods, days, show)), view.node) };
}

function render({ total, series, languages, questions, pending }) {
  if (!total.messages) {
    return !pending && empty("overview", "No messages in this period", "Figures appear here as visitors write.");
  }
  const missed = total.questions - total.answered;
  return [
    h("div.grid",
      chart("Conversations", number(total.conversations), count(total.messages, "message"), series,
        (each) => [[each.conversations, "main"]], (each) => count(each.conversations, "conversation")),
      chart("Answered", percent(total.answered, total.questions),
        missed ? h("a", { href: "#gaps" }, `${number(missed)} not answered`) : "of the questions", series,
        (each) => (each.questions ? [[each.answered / each.questions, "main"], [1 - each.answered / each.questions, "rest"]] : []),
        (each) => `${percent(each.answered, each.questions)} of ${count(each.questions, "question")}`, "100%"),
      chart("Rated helpful", percent(total.up, total.up + total.down), key(["good", `${number(total.up)} up`], ["bad", `${number(total.down)} down`]),
        series, (each) => [[each.up, "good"], [each.down, "bad"]], (each) => `${each.up} up, ${each.down} down`),
      chart("Time to reply", duration(total.median_ms), key(["main", "median"], ["rest", `95% within ${duration(total.slow_ms)}`]),
        series, (each) => [[each.median_ms, "main"], [each.slow_ms - each.median_ms, "rest"]],
        (each) => `median ${duration(each.median_ms)}, 95% within ${duration(each.slow_ms)}`,
        duration(Math.max(...series.map((each) => each.slow_ms)))),
      ranking("Top questions", questions, number),
      ranking("Languages", languages.map(([tag, n]) => [languageName(tag), n]), (n) => percent(n, total.messages))),
  ];
}

function key(...items) {
  return items.map(([kind, text]) => h("span.key", h(`i.${kind}`), text));
}

// Stacked columns. `parts` gives a period's [value, kind] pairs, from the bottom up.
function chart(title, figure, note, series, parts, describe, topLabel) {
  const top = Math.max(...series.map((each) => parts(each).reduce((sum, [value]) => sum + value, 0)));
  const when = (each) => (days === 1 ? HOUR : DAY).format(each.clock * 1000);
  const label = (each) => `${when(each)}: ${describe(each)}`;
  const readout = h("span.readout");
  const column = (each) => h("div.column", { onpointerenter: () => (readout.textContent = label(each)) },
    parts(each).filter(([value]) => value > 0).map(([value, kind]) => {
      const bar = h(`i.${kind}`);
      bar.style.height = `${(100 * value) / top}%`;
      return bar;
    }));
  const summary = series.filter((each) => each.messages).map(label).join("; ");
  return h("section.card.chart", { onpointerleave: (event) => event.pointerType === "mouse" && readout.replaceChildren() },
    h("h2", title),
    h("p.figure", h("strong", figure), h("span", note)),
    h("div.scale", { "aria-hidden": "true" }, h("span", top > 0 && (topLabel ?? number(top))), readout),
    h(`div.columns.${series.length > 60 ? "dense" : ""}`, { role: "img", "aria-label": summary }, series.map(column)),
    h("div.scale", { "aria-hidden": "true" }, [0, series.length >> 1, -1].map((at) => h("span", when(series.at(at))))));
}

function ranking(title, rows, format) {
  const row = ([name, value]) => {
    const bar = h("i");
    bar.style.width = `${(100 * value) / rows[0][1]}%`;
    return h("li", bar, written("span", name), h("b", format(value)));
  };
  return h("section.card", h("h2", title), rows.length ? h("ol.ranking", rows.map(row)) : h("p.hint", "None yet."));
}
