import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";

import { kta, settled, start, staticFile } from "./harness.js";

const { browser, urls, stop } = await start();
after(stop);

const BATTLE = "attacker=40+infantry&defender=30+infantry&fortified=true";

function odds(...flags) {
  return JSON.parse(kta("odds", ...flags, "--format", "json")).battles[0].exact.capture;
}

async function shown(page) {
  await settled(page);
  return Number(await page.getAttribute("[data-capture]", "data-capture"));
}

test("the static file is under 2 MB", () => assert.ok(statSync(staticFile).size < 2e6));

for (const [form, url] of Object.entries(urls)) {
  // Every test also fails on a script error, a dialog, or a request to anywhere else.
  const scenario = (name, query, steps, options = {}) =>
    test(`${form}: ${name}`, async () => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-GB", permissions, offline: form === "static", ...options });
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => faults.push(dialog.message()));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()));
      await page.goto(`${url}?${query}`);
      await settled(page);
      await steps(page, (key) => page.locator(`[name="${key}"]`), (name) => page.getByRole("button", { name, exact: true }).click());
      await context.close();
      assert.deepEqual(faults, []);
    });

  scenario("a typed battle matches kta odds, and its link opens it again", "attacker=none", async (page, field) => {
    await field("attacker.infantry").pressSequentially("22");
    await field("attacker.air").fill("3");
    await field("defender.infantry").pressSequentially("18-24");
    await field("terrain").selectOption("city");
    await field("fortified").check();
    await page.getByText("House rules").click();
    await field("modifiers.fortification").fill("12,5");
    const expected = odds("-a", "22jv 3iv", "-d", "18-24jv", "--terrain=city", "--fortified", "--set=modifiers.fortification=12.5");
    assert.equal(await shown(page), expected);
    await page.reload();
    assert.equal(await shown(page), expected);
    assert.equal(await field("defender.infantry").inputValue(), "18-24");
  });

  scenario("swapping moves the armies and hopelessness", `${BATTLE}&defender-hopeless=true`, async (page, field, press) => {
    await field("attacker.infantry").fill("15");
    await press("Swap sides");
    assert.equal(await shown(page), odds("-a", "30jv", "-d", "15jv", "--fortified", "--attacker-hopeless"));
    assert.equal(await field("defender.infantry").inputValue(), "15");
    assert.ok((await field("attacker-hopeless").isChecked()) && !(await field("defender-hopeless").isChecked()));
  });

  scenario("a mistake is shown beside its field and stays as typed", BATTLE, async (page, field, press) => {
    await field("defender.armour").fill("12-8");
    await press("Attacker, Infantry +1");
    await settled(page);
    await page.reload();
    await settled(page);
    assert.match(await page.textContent('[id="defender.armour-mistake"]'), /runs backwards/);
    assert.equal(await field("defender.armour").inputValue(), "12-8");
    await field("defender.armour").fill("");
    assert.equal(await shown(page), odds("-a", "41jv", "-d", "30jv", "--fortified"));
    assert.equal(await field("defender.armour").getAttribute("aria-invalid"), "false");
  });

  scenario("markup in a name stays text", BATTLE, async (page, field, press) => {
    const name = '=<img src=x onerror=alert(1)>[url]"';
    await field("name").fill(name);
    await settled(page);
    await page.reload();
    await settled(page);
    assert.equal(await field("name").inputValue(), name);
    assert.equal(await page.locator("img").count(), 0);
    await press("Copy for the forum");
    const post = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(post, kta("odds", "-a", "40jv", "-d", "30jv", "--fortified", "--name", name, "--format", "bbcode"));
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /\n"'=<img src=x .*0\.5276/);
  });

  scenario("the keyboard steps, and no quick press is lost", BATTLE, async (page, field) => {
    await field("attacker.infantry").focus();
    for (const key of [...Array(12).fill("ArrowUp"), "ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.equal(await shown(page), odds("-a", "51jv", "-d", "30jv", "--fortified"));
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.name), "attacker.artillery");
  });

  scenario("pin, examples, simulate and copy link", BATTLE, async (page, field, press) => {
    await press("Pin to compare");
    await page.getByText("Examples").click();
    await press("Air support");
    assert.equal(await shown(page), odds("-a", "10jv 4iv", "-d", "20jv"));
    assert.ok(!(await field("fortified").isChecked()));
    await press("Simulate 10 million");
    await settled(page);
    const simulated = kta("simulate", "-a", "10jv 4iv", "-d", "20jv").match(/^Capture +([\d.]+ %)/m)[1];
    assert.match(await page.textContent("#odds"), new RegExp(`Pinned.*52\\.8 %[^]*${simulated}`));
    await press("Copy link");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  });

  const phone = { locale: "fi-FI", viewport: { width: 360, height: 740 }, colorScheme: "dark" };
  scenario("a Finnish phone gets Finnish that fits, and a switch", "attacker=100-120jv+9pa+9iv&defender=99jv", async (page, _, press) => {
    assert.equal(await page.title(), "Taistelulaskuri");
    await page.getByText("Omat säännöt").click();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await press("In English");
    await settled(page);
    await page.reload();
    await settled(page);
    assert.equal(await page.getAttribute("html", "lang"), "en");
  }, phone);
}
