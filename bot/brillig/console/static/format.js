// Numbers, times and names as people read them.

export const number = (value) => value.toLocaleString();
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const percent = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");
export const duration = (ms) => (ms == null ? "–" : ms < 1000 ? `${number(ms)} ms` : `${number(ms / 1000)} s`);
export const moment = (at) => new Date(at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export function ago(at) {
  const minutes = Math.floor((Date.now() / 1000 - at) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)} h ago` : `${count(Math.floor(minutes / 1440), "day")} ago`;
}

// Filled in by the server, as browsers lack the names of some languages.
export const languageNames = {};
export const languageName = (tag) => languageNames[tag] ?? tag;

export function channelName(conversation) {
  const channel = conversation.split(":")[0];
  return { web: "Website", telegram: "Telegram", rest: "API" }[channel] ?? channel;
}

export const visitorName = (conversation, name) => name || `Visitor ${conversation.split(":")[1].slice(0, 5)}`;
