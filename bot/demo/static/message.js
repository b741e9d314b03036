// One message. simcord draws its header, text, embeds and buttons, and only this file calls its scripts.
import { renderNode } from "/simcord/components.js";
import { renderMessage } from "/simcord/messages.js";
import { byId, element, option } from "./elements.js";

const BUTTON = 2;
const IN_DISCORD = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+(?:\/\d+)?)/;
// The box into which Discord's desktop client fits a picture.
const [WIDEST, TALLEST] = [550, 350];

export const localeOf = (view) => (navigator.language.startsWith(view.language) ? navigator.language : view.language.replace("_", "-"));

/** `on.press(control, values)` and `on.type(line)` are what the reader can do with it. */
export function drawMessage(article, message, view, on) {
  const { command } = message;
  const interaction_header = command && {
    kind: "application_command", command_type: "chat_input", name: command.name, user: { name: command.user },
  };
  renderMessage(article, { ...message, interaction_header }, {
    locale: localeOf(view),
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    presentationTime: view.now,
  });
  const thread = view.channels.find(({ id }) => id === message.thread_id);
  article.append(element("div", { className: "extras" },
    ...message.files.map((file) => (file.size ? picture(file, view) : download(file))),
    ...message.rows.map((row) => element("div", { className: "component-row" }, ...row.map((each) => control(each, on)))),
    thread && element("a", { className: "thread-chip", href: `#${thread.id}` }, `${thread.name} ›`),
  ));
  article.classList.toggle("pinged", message.pinged);
  article.classList.toggle("private", message.ephemeral);
  article.querySelector(".message-ephemeral-note")?.replaceChildren(view.words.private);
  for (const link of article.querySelectorAll("a[href]")) leadHere(link, view);
  for (const code of article.querySelectorAll(".inline-code")) {
    if (!code.textContent.startsWith("/")) continue;
    code.classList.add("typable");
    code.onclick = () => on.type(code.textContent);
  }
}

function leadHere(link, view) {
  const place = IN_DISCORD.exec(link.href)?.[1];
  if (!place) return;
  const channel = view.channels.find(({ id }) => id === place.split("/")[0]);
  if (link.textContent === link.href) {
    link.textContent = `#${channel?.name ?? view.words.hidden}`;
    link.className = "mention";
  }
  link.href = `#${place}`;
  link.removeAttribute("target");
}

function picture({ address, description, size: [width, height] }, view) {
  const image = element("img", { src: address, alt: description, width, height, loading: "lazy" });
  const frame = element("button", { className: "picture" }, image);
  frame.style.setProperty("--fitted", `${Math.min(width, WIDEST, (TALLEST * width) / height)}px`);
  frame.onclick = () => {
    const whole = element("img", { src: address, alt: description });
    whole.onload = () => whole.scrollIntoView({ block: "center", inline: "center" });
    byId("zoom").replaceChildren(element("button", { ariaLabel: view.words.close }, "×"), whole);
    byId("zoom").showModal();
  };
  return frame;
}

function download({ address, name }) {
  return element("a", { className: "thread-chip", href: address, download: name }, `↓ ${name}`);
}

function control(component, on) {
  if (component.type === BUTTON) return renderNode(component, "", { onClick: () => on.press(component.custom_id) });
  // A menu remembers nothing, so picking the same entry again is a new press.
  const chosen = component.options.find((each) => each.default);
  const menu = element("button", { className: "menu", ariaHasPopup: "listbox", disabled: Boolean(component.disabled) },
    chosen?.label ?? component.placeholder);
  menu.onclick = () => {
    const picks = component.options.map(({ label, description, value }) =>
      option(label, description, () => on.press(component.custom_id, [value])));
    const dialog = byId("picks");
    dialog.replaceChildren(element("div", { role: "listbox", ariaLabel: component.placeholder }, ...picks));
    dialog.showModal();
    const { left, bottom } = menu.getBoundingClientRect();
    dialog.style.setProperty("--left", `${left}px`);
    dialog.style.setProperty("--top", `${Math.min(bottom + 4, innerHeight - dialog.offsetHeight - 8)}px`);
    picks[component.options.indexOf(chosen)]?.focus();
  };
  return menu;
}

for (const dialog of [byId("picks"), byId("zoom")]) dialog.onclick = () => dialog.close();
byId("picks").onkeydown = (event) => {
  const neighbour = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  if (!neighbour) return;
  event.preventDefault();
  event.target[neighbour]?.focus();
};
