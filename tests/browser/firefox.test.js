// The main flow of each job in Firefox, which Playwright can drive only in a build of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import puppeteer from "puppeteer-core";

import { BATTLE, FRONTS, ROLL, SETTLED, installed, odds, serve } from "./harness.js";

const { urls, stop } = await serve();
after(stop);
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? installed("firefox-esr") });
after(() => browser.close());

for (const [form, url] of Object.entries(urls)) {
  test(`${form}: a battle, its fronts and a roll in Firefox`, async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const read = (selector, reader) => page.waitForSelector(SETTLED).then(() => page.$eval(selector, reader));
    const shown = () => read("[data-capture]", (lead) => Number(lead.dataset.capture));
    const verdict = () => read("#verdict", (verdict) => verdict.textContent);

    await page.goto(`${url}?${BATTLE}&lang=en`);
    assert.equal(await shown(), odds("-a", "40jv", "-d", "30jv", "--fortified"));
    await page.type('[name="defender.armour"]', "0-2");
    await page.click('[value="more:attacker.infantry"]');
    const expected = odds("-a", "41jv", "-d", "30jv 0-2pa", "--fortified");
    assert.equal(await shown(), expected);
    await page.goto(`${url}${await page.evaluate(() => location.search)}&utm_source=forum`);
    assert.equal(await shown(), expected);

    await page.goto(`${url}?${FRONTS}&lang=en`);
    assert.match(await verdict(), /The best split takes/);
    await page.goto(`${url}?${ROLL}`);
    assert.match(await read("#roll", (roll) => roll.textContent), /SHA-256: [0-9a-f]{64}[^]* wins /);
    assert.deepEqual(faults, []);
    await page.close();
  });
}
