// Signs in, draws the frame, and shows the page that the address names.
import { get, send } from "./api.js";
import { conversationsPage } from "./conversations.js";
import { attempt, button, field, fill, h, icon } from "./dom.js";
import { languageNames } from "./format.js";
import { gapsPage, spamPage } from "./gaps.js";
import { inboxPage, watchInbox } from "./inbox.js";
import { filesPage, taughtPage } from "./knowledge.js";
import { overviewPage } from "./overview.js";
import { trialPage } from "./trial.js";

const SECTIONS = [
  ["overview", "Overview"], ["gaps", "Gaps"], ["inbox", "Inbox"],
  ["conversations", "Conversations"], ["knowledge", "Knowledge"], ["try", "Try it"],
];
// Each page, and the section that it belongs to.
const PAGES = {
  overview: [overviewPage, "overview"],
  gaps: [gapsPage, "gaps"],
  spam: [spamPage, "gaps"],
  inbox: [inboxPage, "inbox"],
  conversations: [conversationsPage, "conversations"],
  knowledge: [taughtPage, "knowledge"],
  files: [filesPage, "knowledge"],
  try: [trialPage, "try"],
};

const app = document.getElementById("app");
let session = null; // ends all that runs while signed in

function showSignIn(message) {
  session?.abort();
  session = null;
  document.title = "Sign in · Console";
  const secret = h("input", { type: "password", autocomplete: "current-password", required: true });
  const problem = h("p.problem", { role: "alert" }, message);
  const submit = async () => {
    await send("POST", "sign-in", { secret: secret.value });
    showConsole(await get("bot"));
  };
  fill(app, h("main.sign-in",
    h("form.card", { onsubmit: attempt(submit, (error) => fill(problem, error.message)) },
      h("img", { src: "console/icon.svg", alt: "", width: 44, height: 44 }),
      h("h1", "Sign in to the console"),
      field("Admin token", secret),
      problem,
      h("button.button.primary", "Sign in"),
      h("p.hint", "The token is the server's ", h("code", "BRILLIG_ADMIN_TOKEN"), ". Without one, run ",
        h("code", "brillig console DIR"), " on the server for a sign-in link."))));
  secret.focus();
}

function showConsole(bot) {
  session?.abort();
  const { signal } = (session = new AbortController());
  Object.assign(languageNames, bot.languages);
  const main = h("main");
  const badge = h("span.badge", { hidden: true });
  const links = SECTIONS.map(([name, label]) =>
    h("a", { href: `#${name}` }, icon(name), h("span", label), name === "inbox" && badge));
  const signOut = async () => {
    session.abort();
    await send("POST", "sign-out");
    showSignIn();
  };
  fill(app, h("div.frame",
    h("header.side",
      h("div.brand", h("img", { src: "console/icon.svg", alt: "", width: 28, height: 28 }), h("strong", bot.name)),
      h("nav.sections", { "aria-label": "Sections" }, links),
      button("Sign out", signOut, "quiet")),
    main));

  let page, shown;
  const route = () => {
    const [wanted, part] = location.hash.slice(1).split("/");
    const name = Object.hasOwn(PAGES, wanted) ? wanted : "overview";
    const [make, section] = PAGES[name];
    if (name !== shown?.name) {
      page?.abort();
      page = new AbortController();
      shown = { name, ...make({ bot, signal: AbortSignal.any([signal, page.signal]) }) };
      fill(main, shown.node);
      fill(document.getElementById("toast"));
      scrollTo(0, 0);
      main.querySelector("h1").focus({ preventScroll: true });
    }
    shown.select?.(/^[\w.-]+:[\w.-]+$/.test(part) ? part : null);
    links.forEach((link, at) => link.setAttribute("aria-current", SECTIONS[at][0] === section && "page"));
  };
  addEventListener("hashchange", route, { signal });
  route();

  document.title = `${bot.name} · Console`;
  watchInbox(signal, ({ waiting, total }) => {
    fill(badge, String(waiting || total));
    badge.hidden = !total;
    badge.classList.toggle("urgent", waiting > 0);
    document.title = `${waiting ? `(${waiting}) ` : ""}${bot.name} · Console`;
  });
}

async function start() {
  const key = /^#key=(.+)/.exec(location.hash)?.[1];
  let problem;
  if (key) {
    history.replaceState(null, "", location.pathname);
    await send("POST", "sign-in", { secret: key }).catch((error) => (problem = error.message));
  }
  await get("bot").then(showConsole, (error) => showSignIn(problem ?? (error.status !== 401 && error.message)));
}

addEventListener("signedout", () => session && showSignIn("You have been signed out."));
addEventListener("hashchange", () => location.hash.startsWith("#key=") && start());
start();
