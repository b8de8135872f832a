import { expose } from "comlink";
import { Lane } from "../cpu/lane.ts";

expose(new Lane());
