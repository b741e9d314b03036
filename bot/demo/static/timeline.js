// The welcome and the messages of the open channel, and which of them is in sight.
import { byId, element, redraw } from "./elements.js";
import { drawMessage } from "./message.js";

const timeline = byId("timeline");
const articles = new Map();
let shown = null;
let pressed = null;
// What stays in sight as fonts load and the window changes, until the reader scrolls.
let followed = null;

/** `on.press(message, control, values)`, `on.send(line, person)` and `on.type(line)` are what the reader can do. */
export function drawTimeline(view, on) {
  const place = `${view.person} ${view.channel}`;
  const hasMoved = place !== shown;
  const isAtEnd = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 80;
  if (hasMoved) articles.clear();
  shown = place;

  let news = null;
  const wanted = view.messages.map((message) => {
    const isNew = !articles.has(message.id);
    const article = articleFor(message.id, "channel-message");
    const press = (control, values) => {
      pressed = article;
      on.press(message.id, control, values);
    };
    const minute = JSON.stringify(message).includes('"style":"R"') && view.now.slice(0, 16);
    const hasChanged = redraw(article, [message, view.language, minute], () =>
      drawMessage(article, message, view, { press, type: on.type }));
    if (isNew ? hasMoved || isAtEnd || followed || pressed || message.ephemeral : hasChanged && article === pressed) {
      news = article;
    }
    return article;
  });
  if (view.welcome) wanted.unshift(welcome(view.welcome, on));
  if (!wanted.length) wanted.push(Object.assign(articleFor("empty", "channel-empty"), { textContent: view.words.empty }));

  for (const child of [...timeline.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((article, index) => {
    if (timeline.children[index] !== article) timeline.insertBefore(article, timeline.children[index] ?? null);
  });
  if (news && news !== pressed) pressed = null;
  follow(news ?? (hasMoved ? wanted[0] : followed));
}

/** Bring a message, or "welcome", into sight. With no id, the last message. */
export function reveal(id) {
  follow(articles.get(id) ?? timeline.lastElementChild);
}

function articleFor(id, className) {
  if (!articles.has(id)) {
    articles.set(id, element("article", { className }));
    resizes.observe(articles.get(id));
  }
  return articles.get(id);
}

function welcome(content, on) {
  const article = articleFor("welcome", "welcome");
  const offer = ({ label, line, person }, index) => element("button", {
    className: `component-button button-style-${index ? 2 : 1}`,
    title: line,
    onclick: () => {
      pressed = article;
      on.send(line, person);
    },
  }, label);
  const card = ({ title, summary, offers }) => element("section", { ariaLabel: title },
    element("h3", {}, title), element("p", {}, summary), element("div", { className: "component-row" }, ...offers.map(offer)));
  redraw(article, content, () => article.replaceChildren(
    element("h2", {}, content.title),
    element("p", {}, content.text),
    element("div", { className: "games" }, ...content.games.map(card)),
    element("p", {}, content.tip),
  ));
  return article;
}

/** Of something too tall for the window, a post shows its buttons, and a panel or the welcome its first words. */
function follow(article) {
  followed = article?.isConnected ? article : null;
  if (!followed) return;
  const isTall = article.offsetHeight > timeline.clientHeight;
  article.scrollIntoView({ block: isTall ? "end" : "nearest" });
  const firstWords = article.querySelector(".private > :is(.message-content, .embed-card), .welcome > h2");
  if (isTall && firstWords?.getBoundingClientRect().top < timeline.getBoundingClientRect().top) firstWords.scrollIntoView();
}

let height = timeline.clientHeight;
const resizes = new ResizeObserver(() => {
  // A notice or a keyboard takes its room from the top, since the buttons are at the bottom.
  timeline.scrollTop += Math.max(0, height - timeline.clientHeight);
  height = timeline.clientHeight;
  follow(followed);
});
resizes.observe(timeline);
for (const gesture of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  timeline.addEventListener(gesture, () => (followed = null), { passive: true });
}
