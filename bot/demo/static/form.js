// A form that the bot has opened in answer to a press.
import { byId, element } from "./elements.js";

const dialog = byId("form");

/** `submit(values)` gets the text of each field, by its id. */
export function showForm({ title, components }, words, submit) {
  const field = ({ label, component: { custom_id, value, placeholder, required, max_length } }) => element("label", {}, label,
    element("input", { name: custom_id, value: value ?? "", placeholder: placeholder ?? "", required, maxLength: max_length }));
  const button = (style, properties, label) =>
    element("button", { className: `component-button button-style-${style}`, ...properties }, label);
  const form = element("form", { method: "dialog", autocomplete: "off" },
    element("h2", {}, title),
    ...components.map(field),
    element("footer", {},
      button(2, { type: "button", onclick: () => dialog.close() }, words.cancel),
      button(1, {}, words.send)));
  form.onsubmit = () => submit(Object.fromEntries(new FormData(form)));
  dialog.ariaLabel = title;
  dialog.replaceChildren(form);
  dialog.showModal();
}
