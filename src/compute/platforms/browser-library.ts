// The worker's code is inside the bundle, so that no bundler has a file to find.
import LaneWorker from "./browser-lane.ts?worker&inline";
import { browserPlatform } from "./browser.ts";

export const platformWith = (threads?: number) => browserPlatform(() => new LaneWorker(), threads);
