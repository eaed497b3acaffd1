// Starts Chromium and both forms of the page. Run `src/web/build.sh site/index.html` first.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = new URL("../../", import.meta.url);
const program = `${process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("target", root))}/release/kta`;

export const staticFile = new URL("site/index.html", root);

export function kta(...args) {
  return execFileSync(program, args, { encoding: "utf8" });
}

export async function start() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  const server = spawn(program, ["serve", "--port", "0"]);
  const [firstLine] = await once(server.stdout, "data");
  const urls = { served: String(firstLine).trim(), static: staticFile.href };
  return { browser, urls, stop: () => (server.kill(), browser.close()) };
}

export function settled(page) {
  return page.waitForSelector('body:not([aria-busy="true"]) #app[data-link]');
}
