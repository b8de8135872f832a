import { effect } from "@preact/signals-core";
import { followAddress } from "./address.ts";
import { connectEngine } from "./engine/connect.ts";
import { followGestures } from "./gestures.ts";
import { notify } from "./notice.ts";
import { showScenePicker } from "./panel/scene-picker.ts";
import { showSettings } from "./panel/settings.ts";
import { offerSharing } from "./panel/sharing.ts";
import { showStatus } from "./status.ts";
import { recipe } from "./store.ts";
import { drawFrame, viewSize } from "./view.ts";

let dismissRefusal: (() => void) | undefined;
const engine = connectEngine(recipe, viewSize, {
  frame: drawFrame,
  refusal: (message) => void (dismissRefusal = notify(message)),
  notice: (message) => void notify(message),
});
effect(() => void (recipe.value && dismissRefusal?.()));

followAddress();
followGestures();
showScenePicker();
showSettings();
showStatus();
offerSharing(engine);
