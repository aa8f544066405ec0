// A box in which the owner asks the bot, and sees why it answers as it does.
import { newKey, send } from "./api.js";
import { button, composer, empty, fill, h, heading } from "./dom.js";
import { exchange } from "./transcript.js";

export function trialPage() {
  const log = h("div.scroller", { role: "log", tabindex: 0, "aria-label": "Messages" });
  let key;
  const begin = () => {
    key = newKey();
    fill(log, empty("try", "Ask as a visitor would", "Nothing here counts in the figures or the gaps. Skills do run for real."));
  };
  const ask = async (text) => {
    const event = await send("POST", `try/${key}`, { text });
    log.querySelector(".empty")?.remove();
    for (const open of log.querySelectorAll("details")) open.open = false;
    log.append(exchange(event, { press: ask, isOpen: true }));
    log.scrollTop = log.scrollHeight;
  };
  begin();
  return {
    node: h("div.page.tall", heading("Try it", "", button("Start over", begin)),
      h("div.card.thread", log, h("footer", composer("Ask a question", ask)))),
  };
}
