// Starts Chromium and both forms of the page, under the standard rules and under house rules.
//
// The static pages must be built first, as .ci/run does. KTA names another program than the
// release build, and KTA_FORMS=served leaves the static pages out.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const root = new URL("../../", import.meta.url);
const program = process.env.KTA ?? `${process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("target", root))}/release/kta`;
const forms = (process.env.KTA_FORMS ?? "served,static").split(",");

export const STANDARD = { flags: [], file: new URL("site/index.html", root) };
export const MARINES = {
  flags: ["--rules", fileURLToPath(new URL("scenarios/rules/marines.toml", root))],
  file: new URL("site/marines.html", root),
};

export const BATTLE = "attacker=40+infantry&defender=30+infantry&fortified=true";
export const ROLL = `job=roll&seed=turn+7&name=Harju&${BATTLE}&modifiers.fortification=40&lang=en`;
export const FRONTS = [
  "job=fronts&reserve=30jv+3ty+3pa+2iv",
  "front1.name=Harju&front1.defender=10jv&front1.fortified=true",
  "front2.name=Koski&front2.defender=12-16jv",
  "front3.name=Salmi&front3.defender=8jv+2pa",
].join("&");

export function kta(...args) {
  return execFileSync(program, args, { encoding: "utf8" });
}

export function odds(...flags) {
  return JSON.parse(kta("odds", ...flags, "--format", "json")).battles[0].exact.capture;
}

export function installed(command) {
  return execFileSync("which", [command], { encoding: "utf8" }).trim();
}

export async function serve(site = STANDARD) {
  const server = spawn(program, ["serve", "--port", "0", ...site.flags]);
  const [firstLine] = await once(server.stdout, "data");
  const all = { served: String(firstLine).trim(), static: site.file.href };
  return { urls: Object.fromEntries(forms.map((form) => [form, all[form]])), stop: () => void server.kill() };
}

export async function start(site = STANDARD) {
  const executablePath = process.env.CHROMIUM ?? installed("chromium");
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  const { urls, stop } = await serve(site);
  return { browser, urls, stop: () => (stop(), browser.close()) };
}

export const SETTLED = 'body:not([aria-busy="true"]) #app[data-link]:not([data-unfinished])';

export function settled(page) {
  return page.waitForSelector(SETTLED);
}

// Runs in the page. Questions to the server or the worker wait while `line` is "held", and fail
// while it is "cut". One that is "lost" is never answered.
function tapLine() {
  window.line = "open";
  const released = async () => {
    while (window.line === "held") await new Promise((again) => setTimeout(again, 10));
  };
  const realFetch = window.fetch;
  window.fetch = async (url, options) => {
    await released();
    if (window.line === "cut") throw new TypeError("Failed to fetch");
    if (window.line !== "lost") return realFetch(url, options);
    window.line = "open";
    return new Promise((_, reject) => options.signal.addEventListener("abort", reject));
  };
  const realPost = Worker.prototype.postMessage;
  Worker.prototype.postMessage = async function (message) {
    await released();
    if (window.line === "cut") this.dispatchEvent(new Event("error"));
    else realPost.call(this, message);
  };
}

// What a player can do and see.
function playerOf(page) {
  return {
    page,
    field: (key) => page.locator(`[name="${key}"]`),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    unfold: (id) => page.locator(`[id="${id}-fold"] > summary`).click(),
    line: (state) => page.evaluate((state) => (window.line = state), state),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    reload: () => settled(page).then(() => page.reload()),
    text: (selector) => settled(page).then(async () => (await page.textContent(selector)).replaceAll("\u00a0", " ")),
    shown: () => settled(page).then(async () => Number(await page.getAttribute("[data-capture]", "data-capture"))),
  };
}

// Gives a function that declares one test on each form of the page. Every such test also fails on
// a script error, a dialog, or a request to anywhere else.
export async function scenarios(site) {
  const { browser, urls, stop } = await start(site);
  after(stop);
  return (name, query, steps, { only, ...options } = {}) => {
    for (const [form, url] of Object.entries(urls).filter(([form]) => !only || form === only)) {
      test(`${form}: ${name}`, async (t) => {
        const permissions = ["clipboard-read", "clipboard-write"];
        const context = await browser.newContext({ locale: "en-GB", permissions, offline: form === "static", ...options });
        t.after(() => context.close());
        await context.addInitScript(tapLine);
        const page = await context.newPage();
        const faults = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("dialog", (dialog) => faults.push(dialog.message()));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()));
        await page.goto(`${url}?${query}`);
        await settled(page);
        await steps(playerOf(page));
        assert.deepEqual(faults, []);
      });
    }
  };
}
