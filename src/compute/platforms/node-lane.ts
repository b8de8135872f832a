import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { Lane } from "../cpu/lane.ts";

expose(new Lane(), nodeEndpoint(parentPort!));
