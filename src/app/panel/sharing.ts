import type { Remote } from "comlink";
import { fileStem } from "../../formats/file-name.ts";
import { messageOf } from "../../recipe/refusal.ts";
import { linkTo } from "../address.ts";
import { byId, download } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import { notify } from "../notice.ts";
import { recipe } from "../store.ts";

function onClick(id: string, failure: string, action: () => Promise<void>): void {
  byId(id).onclick = () => action().catch((error: unknown) => notify(`${failure} ${messageOf(error)}`));
}

export function offerSharing(engine: Promise<Remote<Engine>>): void {
  onClick("copy-link", "The link was not copied, but it is in the address bar.", async () => {
    if (!recipe.value) return;
    await navigator.clipboard.writeText(linkTo(recipe.value));
    notify("Link copied.", { brief: true });
  });
  onClick("download", "The picture was not saved.", async () => {
    const { file, seed } = await (await engine).png();
    download(file, `${fileStem(seed)}.png`);
  });
}
