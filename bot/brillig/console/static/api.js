// Talks to the server. Addresses are relative, so the console works under any prefix.
import { button, fill, h } from "./dom.js";

const RETRY_MS = 2000;

export const address = (path, query = {}) => {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return `console/api/${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
};

async function call(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch (error) {
    throw error.name === "AbortError" ? error : new Error("The server cannot be reached.");
  }
  if (response.ok) return response.json();
  if (response.status === 401) dispatchEvent(new Event("signedout"));
  const cause = (await response.json().catch(() => ({}))).error ?? `the server answered ${response.status}`;
  throw Object.assign(new Error(`${cause[0].toUpperCase()}${cause.slice(1)}.`), { status: response.status });
}

export const get = (path, query, signal) => call(address(path, query), { signal });

export function send(method, path, body = {}) {
  const headers = { "Content-Type": "application/json", "X-Brillig-Console": "1" };
  return call(address(path), { method, headers, body: JSON.stringify(body) });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Keys sort by age.
export const newKey = () => `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

// Repeats `step` until the signal ends it, whatever fails.
export async function keep(step, signal, report) {
  while (!signal.aborted) {
    try {
      await step();
      report(null);
    } catch (error) {
      if (signal.aborted || report(error)) return;
      await pause(RETRY_MS);
    }
  }
}

// A part of a page that shows what the server has, and asks again while that is `pending`.
export class View {
  constructor(signal, busyText = "Catching up with the newest messages…") {
    Object.assign(this, { signal, busyText, status: h("p.status", { role: "status" }), body: h("div") });
    this.node = h("div.view", this.status, this.body);
  }

  async load(path, query, render) {
    const run = (this.again = () => this.load(path, query, render));
    let asked, shown;
    try {
      for (let round = 0; ; round++) {
        const data = await get(path, { ...query, asked }, this.signal);
        if (run !== this.again) return;
        const content = JSON.stringify({ ...data, asked: null });
        if (content !== shown) fill(this.body, render(data));
        [asked, shown] = [data.asked, content];
        fill(this.status, data.pending && round > 0 && h("span.busy", this.busyText));
        if (!data.pending) return;
        await pause(Math.min(250 * (round + 1), 1500));
      }
    } catch (error) {
      if (!this.signal.aborted) fill(this.status, h("span.problem", error.message), button("Try again", run, "small"));
    }
  }
}

// A list with a button for more. `draw` gives a page's items, and `fetchPage` takes its `next`.
export function paged(list, first, draw, fetchPage) {
  let next;
  const add = (page) => {
    list.append(...draw(page));
    ({ next } = page);
    more.hidden = next == null;
  };
  const more = button("Show more", async () => add(await fetchPage(next)), "more");
  add(first);
  return [list, more];
}
