// The frame: who and where the reader is, and the talk with the demo. The address ends in #channel/message.
import { startComposer } from "./composer.js";
import { byId, element, redraw } from "./elements.js";
import { showForm } from "./form.js";
import { localeOf } from "./message.js";
import { drawTimeline, reveal } from "./timeline.js";

const [IDLE_POLL_MS, BUSY_POLL_MS, NOTICE_MS] = [600, 100, 3000];
const FORBIDDEN = 403;
let view = null;
let person = sessionStorage.getItem("person") ?? "";
let pending = 0;
let latest = 0;
let timer;

const place = () => location.hash.slice(1).split("/");

/** Undefined if there is no answer, which the page then explains. */
async function ask(path, body, query = {}) {
  const address = `${path}?${new URLSearchParams({ person, channel: place()[0], ...query })}`;
  try {
    const response = await fetch(address, body && { method: "POST", body: JSON.stringify(body) });
    // A demo that has been started again has a new secret.
    byId("stopped").hidden = response.status !== FORBIDDEN;
    if (response.ok) return await response.json();
    if (response.status !== FORBIDDEN) notify(view?.words.failed ?? response.statusText);
  } catch {
    byId("stopped").hidden = false;
  }
}

async function refresh() {
  clearTimeout(timer);
  const [turn, from] = [++latest, location.hash];
  const fresh = await ask("/view", null, { seen: view?.stamp ?? "" });
  if (turn !== latest) return;
  timer = setTimeout(refresh, pending ? BUSY_POLL_MS : IDLE_POLL_MS);
  if (!fresh || location.hash !== from) return;
  view = fresh;
  person = view.person;
  if (place()[0] !== view.channel) history.replaceState(null, "", `#${view.channel}`);
  drawFrame();
  drawTimeline(view, on);
}

/** Whether it was done. The answer comes when the bot is idle, and the page shows its work meanwhile. */
async function act(path, body) {
  const from = location.hash;
  notify("");
  byId("working").hidden = !++pending;
  clearTimeout(timer);
  timer = setTimeout(refresh, BUSY_POLL_MS);
  const answer = await ask(path, body);
  // A mistyped line is explained until it is changed.
  if (answer?.error) (path === "/send" ? notify : notifyBriefly)(answer.error);
  if (answer?.form) showForm(answer.form, view.words, (values) => act("/submit", { form: answer.form.custom_id, values }));
  if (answer?.go && location.hash === from) history.pushState(null, "", `#${answer.go}`);
  await refresh();
  byId("working").hidden = !--pending;
  return Boolean(answer && !answer.error);
}

function become(name) {
  person = name;
  sessionStorage.setItem("person", name);
  refresh();
}

function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
}

function notifyBriefly(text) {
  notify(text);
  setTimeout(() => byId("notice").textContent === text && notify(""), NOTICE_MS);
}

function showMenu(isOpen) {
  document.body.classList.toggle("menu-open", isOpen);
  byId("menu").ariaExpanded = String(isOpen);
}

function drawFrame() {
  const { words, channels } = view;
  document.documentElement.lang = view.language;
  for (const each of document.querySelectorAll("[data-word]")) {
    redraw(each, words[each.dataset.word], () => (each.textContent = words[each.dataset.word]));
  }
  for (const each of document.querySelectorAll("[data-label]")) each.ariaLabel = words[each.dataset.label];
  byId("line").placeholder = words.compose;
  fill(byId("person"), view.people, view.person);
  fill(byId("language"), view.languages, view.language);
  const when = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  byId("today").textContent = new Date(view.now).toLocaleString(localeOf(view), when);

  const here = channels.find(({ id }) => id === view.channel);
  Object.assign(byId("title"), { textContent: here.name, className: here.kind });
  byId("menu").classList.toggle("unread", channels.some(({ unread }) => unread));
  const link = ({ id, name, kind, unread, pings }) => element("a",
    { href: `#${id}`, title: name, className: `${kind} ${unread ? "unread" : ""}`, ariaCurrent: id === here.id ? "page" : null },
    element("span", {}, name),
    unread && element("b", { title: words.unread }, pings && String(pings)));
  redraw(byId("places"), [channels, here.id, words], () => byId("places").replaceChildren(
    element("a", { href: `#${channels[0].id}/welcome`, className: "start" }, words.start),
    ...channels.slice(0, -1).map(link),
    element("h3", {}, words.dms),
    link(channels.at(-1)),
  ));
}

function fill(select, labels, chosen) {
  redraw(select, [labels, chosen], () => select.replaceChildren(
    ...Object.entries(labels).map(([value, label]) => new Option(label, value, value === chosen, value === chosen))));
}

async function arrive() {
  showMenu(false);
  notify("");
  await refresh();
  if (place()[1]) reveal(place()[1]);
}

const on = {
  press: (message, control, values) => act("/press", { message, control, values }),
  send: (text, sender = person) => {
    become(sender);
    return act("/send", { text });
  },
  type: startComposer({
    send: (text) => {
      reveal();
      return on.send(text);
    },
    suggest: (text) => ask("/suggest", { text }),
  }),
};

byId("person").onchange = ({ target }) => become(target.value);
byId("language").onchange = ({ target }) => act("/language", { text: target.value });
byId("skip").onclick = async () => {
  showMenu(false);
  if (await act("/skip", {})) notifyBriefly(view.words.skipped);
};
byId("menu").onclick = () => showMenu(true);
byId("shade").onclick = () => showMenu(false);
// A link to where the reader already is changes no address, but still closes the list and finds its message.
document.addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && arrive());
addEventListener("hashchange", arrive);
arrive();
