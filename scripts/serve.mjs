#!/usr/bin/env node
// Serves the one-file page on localhost: `pathscope [--port N]`.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";

const DEFAULT_PORT = 8080;
const PAGE = new URL("../dist/index.html", import.meta.url);

const { values } = parseArgs({ options: { port: { type: "string", short: "p" } }, strict: false });
const asked = values.port ?? process.env.PORT;
if (values.help || values.h || (asked !== undefined && !(/^\d+$/.test(String(asked)) && Number(asked) < 65536))) {
  console.log(`Usage: pathscope [--port N]\nServes Pathscope on localhost, at port ${DEFAULT_PORT} or any free one.`);
  process.exit(values.help || values.h ? 0 : 2);
}

const server = createServer((_request, response) => {
  response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" });
  response.end(readFileSync(PAGE));
});
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Pathscope is at http://localhost:${port}/`);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && asked === undefined) return server.listen(0, "127.0.0.1");
  console.error(`Could not serve the page: ${error.message}`);
  process.exitCode = 1;
});
server.listen(Number(asked ?? DEFAULT_PORT), "127.0.0.1");
