import { messageOf } from "../recipe/refusal.ts";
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
  const notices = byId("notices");
  // All but an open sheet is inert, so a notice goes where it can be read and pressed.
  (document.querySelector("dialog[open]") ?? byId("stage")).append(notices);
  notices.replaceChildren(content);
  clearTimeout(timer);
  if (brief) timer = window.setTimeout(dismiss, BRIEF_MILLISECONDS);
  return dismiss;
}

/** Does something that a person asked for, and tells them if it fails. */
export function attempt(action: () => unknown): void {
  (async () => await action())().catch((error: unknown) => notify(messageOf(error)));
}
