import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const PAGE = `<!doctype html><meta charset="utf-8"><body><script src="script.js"></script><script>
  Promise.resolve().then(main).catch(String).then((result) => fetch("result", { method: "POST", body: JSON.stringify(result) }));
</script>`;

/**
 * Serves a page that calls a script's `main`, and gives what that returns.
 * @param open Opens an address in a browser, and gives a function that closes it.
 * @param serveRest Answers the page's other requests.
 */
export async function resultOf(open, script, serveRest = (_, response) => response.end()) {
  const server = createServer();
  const result = new Promise((resolve) =>
    server.on("request", async (request, response) => {
      if (request.url === "/result") resolve(await json(request));
      if (request.url === "/") response.setHeader("content-type", "text/html").end(PAGE);
      else if (request.url === "/script.js") response.setHeader("content-type", "text/javascript").end(script);
      else serveRest(request, response);
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = await open(new URL(`http://127.0.0.1:${server.address().port}/`));
  return result.finally(close).finally(() => server.close());
}
