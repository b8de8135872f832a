import { withPatience } from "./patience.ts";

const PATIENCE_SECONDS = 10;

/** Older GPUs and phones offer only the compatibility level, which is all that Kerf needs. */
export async function adapterOf(gpu: GPU): Promise<GPUAdapter | null> {
  const request = (featureLevel: string) =>
    withPatience(PATIENCE_SECONDS, gpu.requestAdapter({ powerPreference: "high-performance", featureLevel }));
  return (await request("core")) ?? request("compatibility");
}
