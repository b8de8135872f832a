import { button, byId, element } from "../dom.ts";

/** Opens a dialog over the page. It is gone once it closes. */
export function showSheet(title: string, tools: Node[], content: HTMLElement): HTMLDialogElement {
  const sheet = element("dialog", { ariaLabel: title });
  const close = button("Close", "Close (Escape)", () => sheet.close());
  sheet.append(element("header", { className: "row" }, element("h2", {}, title), ...tools, close), content);
  sheet.onclick = ({ target }) => target === sheet && sheet.close();
  sheet.onclose = () => {
    byId("stage").append(byId("notices"));
    sheet.remove();
  };
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}
