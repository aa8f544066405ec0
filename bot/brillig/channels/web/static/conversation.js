const REQUEST_MS = 60000;
// The server's heartbeat comes every 20 s.
const SILENCE_MS = 50000;

// The body goes as plain text, which spares a cross-origin page the preflight request.
async function post(server, path, body, options) {
  const response = await fetch(`${server}api/chat${path}`, {
    method: "POST",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_MS),
    ...options,
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const retryAfter = 1000 * response.headers.get("Retry-After") || 0;
  throw Object.assign(new Error(error), { status: response.status, retryAfter });
}

// Spread out, so that widgets do not all come back to a restarted server at once.
function backoff(failures) {
  return Math.min(250 * 2 ** failures, 10000) * (0.5 + Math.random());
}

// One user's conversation. The server's numbered log is the truth, and `view` shows it.
class Conversation {
  // The session, the last entry seen and the thumbs: what the browser keeps for every tab.
  saved = {};
  cursor = 0;
  failures = 0;
  queue = Promise.resolve();
  listening = new AbortController();

  constructor(server, user, identity, view) {
    Object.assign(this, { server, user, view, key: `brillig ${server} ${identity}` });
    const { signal } = this.listening;
    addEventListener("storage", () => this.load(), { signal });
    addEventListener("online", () => this.follow(), { signal });
    document.addEventListener("visibilitychange", () => this.load() || this.follow(), { signal });
  }

  leave() {
    this.failedMessages = [];
    this.listening.abort();
    this.saved = {};
    this.follow();
  }

  // Requests that were under way can still come back after that.
  get isLeft() {
    return this.listening.signal.aborted;
  }

  async call(path, body, options) {
    if (this.isLeft) throw new Error("another user has signed in");
    try {
      return await post(this.server, path, { user: this.user, ...body }, options);
    } catch (error) {
      if (error.status === 401 && !this.isLeft) this.view.expired();
      throw error;
    }
  }

  // Takes over what other tabs have saved. True if that is another session.
  load() {
    const stored = !this.isUnstored && attempt(() => JSON.parse(localStorage[this.key] || "{}"));
    return this.adopt(stored || this.saved);
  }

  save(saved) {
    this.isUnstored = !attempt(() => {
      if (saved.session) localStorage[this.key] = JSON.stringify(saved);
      else localStorage.removeItem(this.key);
      return true;
    });
    this.adopt(saved);
  }

  adopt(saved) {
    if (this.isLeft) return false;
    const isOther = saved.session !== this.saved.session;
    this.saved = saved;
    if (isOther) {
      this.cursor = 0;
      this.view.clear();
      this.follow();
    }
    this.view.mark();
    return isOther;
  }

  // These wait in their own tab, so that going to another page of the site does not lose them.
  get failedMessages() {
    return attempt(() => JSON.parse(sessionStorage[this.key])) || [];
  }

  set failedMessages(messages) {
    attempt(() => {
      if (messages.length && !this.isLeft) sessionStorage[this.key] = JSON.stringify(messages);
      else sessionStorage.removeItem(this.key);
    });
  }

  forget(session) {
    this.load();
    if (this.saved.session === session) this.save({});
  }

  see(number) {
    if (this.saved.session && number > (this.saved.seen || 0)) this.save({ ...this.saved, seen: number });
  }

  // Only a tab in sight holds a connection: browsers allow six to a server. The rest catch up.
  async follow() {
    this.following?.abort();
    clearTimeout(this.timer);
    const following = (this.following = new AbortController());
    const { session } = this.saved;
    if (!session || document.hidden) return this.view.connected(true);
    const after = (delay) => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.follow(), delay);
    };
    let refusal = {};
    try {
      after(SILENCE_MS);
      const response = await this.call("/events", { session, after: this.cursor }, { signal: following.signal });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = "", chunk; !(chunk = await reader.read()).done && !following.signal.aborted; ) {
        after(SILENCE_MS);
        const frames = (rest + chunk.value).split("\n\n");
        rest = frames.pop();
        for (const frame of frames) if (frame.startsWith("data:")) this.receive(JSON.parse(frame.slice(5)));
      }
    } catch (error) {
      refusal = error;
    }
    if (following.signal.aborted) return;
    clearTimeout(this.timer);
    if (refusal.status === 401) return;
    // A proxy's own 404, while the server is away, has no message and must not cost the history.
    if (refusal.status === 404 && refusal.message) return this.forget(session);
    this.view.connected(this.failures < 2);
    after((refusal.retryAfter || 0) + backoff(this.failures++));
  }

  receive({ cursor, entries, reset, more }) {
    const isHistory = !this.cursor || reset || this.isInHistory;
    this.isInHistory = isHistory && more;
    if (reset) {
      this.view.clear();
      this.save({ session: this.saved.session });
    }
    this.cursor = cursor;
    this.failures = 0;
    this.view.connected(true);
    this.view.show(entries, isHistory);
  }

  // Messages go one at a time, in order. A retry has the same id, so nothing is done twice.
  send(message) {
    const sent = this.queue.then(() => this.deliver(message));
    this.queue = sent.catch(() => {});
    return sent;
  }

  async deliver(message, mayStartOver = true) {
    if (!this.saved.session) {
      const started = await (await this.call("/start", {})).json();
      // Another tab may have been quicker.
      this.load();
      if (!this.saved.session && !this.isLeft) this.save(started);
    }
    const { session } = this.saved;
    try {
      // With keepalive, the message is not lost when the visitor follows a link.
      const answer = await (await this.call("", { session, ...message }, { keepalive: true })).json();
      if (this.failures) this.follow();
      return session === this.saved.session && answer;
    } catch (error) {
      if (error.status !== 404 || !error.message || !mayStartOver) throw error;
      this.forget(session);
      return this.deliver(message, false);
    }
  }

  async rate(number, up) {
    const { session } = this.saved;
    await this.call("/rate", { session, number, up });
    if (session === this.saved.session) {
      this.save({ ...this.saved, ratings: { ...this.saved.ratings, [number]: up } });
    }
  }

  async erase() {
    await this.queue;
    const { session } = this.saved;
    if (session) await this.call("/erase", { session });
    this.forget(session);
  }
}
