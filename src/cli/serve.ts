import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError } from "commander";
import sirv from "sirv";
import { SECURITY_POLICY } from "./security-policy.ts";
import { Refusal } from "../recipe/refusal.ts";

/** From the folder that this command is built into. */
const PAGE = "../../dist";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("It must be a whole number up to 65535, or 0 for any that is free.");
}

async function serve({ port }: { port: number }): Promise<void> {
  const files = sirv(fileURLToPath(new URL(PAGE, import.meta.url)), {
    etag: true,
    maxAge: 0,
    // A worker takes its policy from this header, and not from the page.
    setHeaders: (response) => response.setHeader("Content-Security-Policy", SECURITY_POLICY),
  });
  const server = createServer(files).listen(port, "localhost");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Refusal(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  console.log(`Kerf is at http://localhost:${(server.address() as AddressInfo).port}/`);
  await once(server, "close");
}

export const serveCommand = new Command("serve")
  .description("serve the page to this machine, until Ctrl-C")
  .option("--port <n>", "0 for any that is free", parsePort, 4173)
  .action(serve);
