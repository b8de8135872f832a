import { byId, element } from "./dom.ts";

const BRIEF_MILLISECONDS = 3500;

interface NoticeOptions {
  /** It goes away by itself. */
  brief?: boolean;
  action?: { label: string; run(): void };
}

let timer: number | undefined;

/** Shows one line over the picture, in place of the last. The returned function takes it away again. */
export function notify(message: string, { brief, action }: NoticeOptions = {}): () => void {
  const content = element("div", { className: "notice" }, element("p", {}, message));
  const dismiss = () => content.remove();
  if (action)
    content.append(element("button", { className: "primary", onclick: () => (dismiss(), action.run()) }, action.label));
  else if (!brief) content.append(element("button", { onclick: dismiss }, "Dismiss"));
  byId("notices").replaceChildren(content);
  clearTimeout(timer);
  if (brief) timer = window.setTimeout(dismiss, BRIEF_MILLISECONDS);
  return dismiss;
}
