// Serves the built site under a path, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { after, before } from "node:test";

const { chromium } = createRequire(new URL("../../tools/web/", import.meta.url))("playwright-core");
const SITE = process.env.GAVOTTE_SITE ?? new URL("../../build-web/site", import.meta.url).pathname;
const PATH = "/some/where/";
// A plain file server knows no type for WebAssembly.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** For any one wait. A busy machine takes minutes to audit the largest collection. */
export const PATIENCE_MS = 240_000;

let server;
let browser;

before(async () => {
  server = createServer(async (request, response) => {
    const name = request.url.startsWith(PATH) ? request.url.slice(PATH.length) || "index.html" : "missing";
    const content = await readFile(`${SITE}/${name}`).catch(() => null);
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
});

after(async () => {
  await browser.close();
  server.close();
});

/** The test fails if the page throws, logs an error, or asks another host for anything. */
export async function open(test, hash, options = {}) {
  const site = `http://127.0.0.1:${server.address().port}${PATH}`;
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on(
    "request",
    (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()),
  );
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(site + hash);
  return page;
}

/** Drops a file on the page's heading, which is outside every place. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
}
