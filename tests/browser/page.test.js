// One battle, from typing it to posting it.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { BATTLE, STANDARD, kta, odds, scenarios, settled } from "./harness.js";

const scenario = await scenarios(STANDARD);

test("static: the file is under 2 MB, and says that it is loading before its module comes", () => {
  assert.ok(statSync(STANDARD.file).size < 2e6);
  assert.match(readFileSync(STANDARD.file, "utf8").split('id="worker"')[0], /Loading… Ladataan…/);
});

scenario("a typed battle matches kta odds, and its link opens it again", "attacker=none", async ({ field, unfold, shown, reload }) => {
  await field("attacker.infantry").pressSequentially("22");
  await field("attacker.air").fill("3");
  await field("defender.infantry").pressSequentially("18-24");
  await field("terrain").selectOption("city");
  await field("fortified").selectOption("Yes");
  await unfold("house-rules");
  await field("modifiers.fortification").fill("12,5");
  const expected = odds("-a", "22jv 3iv", "-d", "18-24jv", "--terrain=city", "--fortified", "--set=modifiers.fortification=12.5");
  assert.equal(await shown(), expected);
  await reload();
  assert.equal(await shown(), expected);
  assert.equal(await field("defender.infantry").inputValue(), "18-24");
});

scenario("an uncertain enemy survives steppers, a link and swapping", "attacker=30jv&defender=none", async ({ field, press, unfold, shown, text, reload }) => {
  await unfold("notation");
  await field("defender-in-words").pressSequentially("18-22 of (6 jv, 2 ty)");
  await field("defender.air").pressSequentially("0 or 3");
  await field("fortified").selectOption("30%");
  await press("Defender, Air +1");
  await press("Defender, Infantry +1");
  const enemy = "1 jv, 18-22 of (6 jv, 2 ty), 0 or 4 air";
  const isClose = async (...flags) => assert.ok(Math.abs((await shown()) - odds(...flags, "--fortified=30%")) < 1e-12);
  await isClose("-a", "30jv", "-d", enemy);
  assert.match(await text("#odds"), /Best case[^]*Worst case[^]*weak[^]*strong[^]*matters most[^]*assumed/i);
  await reload();
  await isClose("-a", "30jv", "-d", enemy);
  assert.equal(await field("defender.air").inputValue(), "0 or 4");
  await press("Swap sides");
  await isClose("-a", enemy, "-d", "30jv");
});

scenario("swapping moves the armies and hopelessness", `${BATTLE}&hopeless=defender`, async ({ field, press, shown }) => {
  await field("attacker.infantry").fill("15");
  await press("Swap sides");
  assert.equal(await shown(), odds("-a", "30jv", "-d", "15jv", "--fortified", "--attacker-hopeless"));
  assert.equal(await field("defender.infantry").inputValue(), "15");
  assert.equal(await field("attacker-hopeless").inputValue(), "true");
  assert.equal(await field("defender-hopeless").inputValue(), "");
});

for (const [example, change] of [["Lone flanker", /flankers have joined/], ["Desperate counterattack", /Nobody is hopeless/]]) {
  scenario(`swapping "${example}" says what changed, and again undoes it`, BATTLE, async ({ press, unfold, shown, text }) => {
    await unfold("examples");
    await press(example);
    const first = await shown();
    await press("Swap sides");
    assert.match(await text("#verdict"), change);
    assert.notEqual(await shown(), first);
    await press("Swap sides");
    assert.equal(await shown(), first);
  });
}

scenario("Back undoes an example and a swap", BATTLE, async ({ page, field, press, unfold, shown }) => {
  await field("attacker.infantry").fill("44");
  await press("Swap sides");
  await unfold("examples");
  await press("Air support");
  await settled(page);
  for (const count of ["30", "44"]) {
    await page.goBack();
    await page.waitForFunction((count) => document.forms[0].elements["attacker.infantry"].value === count, count);
  }
  assert.equal(await shown(), odds("-a", "44jv", "-d", "30jv", "--fortified"));
});

scenario("an example's name goes with its first edit", BATTLE, async ({ page, field, press, unfold }) => {
  const post = () => settled(page).then(() => page.getAttribute("#copy-forum", "data-copy"));
  await unfold("examples");
  await press("Fortified city");
  assert.match(await post(), /Fortified city/);
  await field("terrain").selectOption("broken");
  assert.doesNotMatch(await post(), /Fortified city/);
  assert.doesNotMatch(page.url(), /Fortified/);
});

scenario("the headline says whose win, and why air takes nothing", "attacker=20iv&defender=60jv&side=defender", async ({ text }) => {
  assert.match(await text("#verdict"), /Attacker higher[^]*air alone takes nothing/);
});

scenario("the reserve and the prices take what they suggest", BATTLE, async ({ field, unfold, text }) => {
  await unfold("stock");
  const advice = await text("#need");
  await field("reserve").fill("any");
  await field("cost").fill("1");
  assert.equal(await text("#need"), advice);
});

scenario("a mistake is shown beside its field and stays as typed", BATTLE, async ({ field, press, shown, text, reload }) => {
  await field("defender.armour").fill("12-8");
  await press("Attacker, Infantry +1");
  await reload();
  assert.match(await text('[id="defender.armour-mistake"]'), /runs backwards/);
  assert.equal(await field("defender.armour").inputValue(), "12-8");
  await field("defender.armour").fill("");
  assert.equal(await shown(), odds("-a", "41jv", "-d", "30jv", "--fortified"));
  assert.equal(await field("defender.armour").getAttribute("aria-invalid"), "false");
});

scenario("a fold's heading shows what is inside", BATTLE, async ({ field, unfold, text }) => {
  await unfold("flank");
  await field("flank.armour").fill("2");
  assert.match(await text("#flank-fold summary"), /2 armour/);
  await field("flank.armour").fill("two");
  await unfold("flank");
  assert.match(await text("#flank-fold summary"), /has a mistake/);
});

scenario("markup in a name stays text", BATTLE, async ({ page, field, press, clipboard, reload }) => {
  const name = '=<img src=x onerror=alert(1)>[url]"';
  await field("name").fill(name);
  await reload();
  await settled(page);
  assert.equal(await field("name").inputValue(), name);
  assert.equal(await page.locator("img").count(), 0);
  await press("Copy for the forum");
  await page.getByText("Copied").waitFor();
  assert.equal(await clipboard(), kta("odds", "-a", "40jv", "-d", "30jv", "--fortified", "--name", name, "--format", "bbcode"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /\n"'=<img src=x .*0\.5276.*,40 infantry,30 infantry,/);
});

scenario("the keyboard steps, and no quick press is lost", BATTLE, async ({ page, field, shown }) => {
  await field("attacker.infantry").focus();
  for (const key of [...Array(12).fill("ArrowUp"), "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await shown(), odds("-a", "51jv", "-d", "30jv", "--fortified"));
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.name), "attacker.artillery");
});

scenario("a junk pin gets a message", `${BATTLE}&pin=junk`, async ({ text }) => {
  assert.match(await text("#verdict"), /pinned plan cannot be read/);
  assert.doesNotMatch(await text("#odds"), /Two plans/);
});

scenario("a link cut short gets a message", BATTLE.slice(0, -9), async ({ text }) => {
  assert.match(await text("#verdict"), /cut short/);
});

const WIDE = "0-999jv+0-999ty+0-999pa+0-999iv";
scenario("a battle too large to count is simulated by itself", `attacker=${WIDE}&defender=${WIDE}`, async ({ text }) => {
  assert.match(await text("[data-simulated]"), /\d–\d/);
});

const phone = { viewport: { width: 360, height: 740 } };
scenario("on a phone, house rules, the pin and a simulation show by the headline", `${BATTLE}&modifiers.fortification=40`, async ({ page, field, press, text }) => {
  await press("Pin to compare");
  await field("attacker.infantry").fill("50");
  await press("Simulate 10 million");
  assert.match(await text("#verdict"), /Simulated 10,000,000[^]*Pinned plan: 34\.6 %[^]*House rules/);
  const { y, height } = await page.locator("#verdict").boundingBox();
  assert.ok(y >= 0 && y + height < 300);
  await press("Load the pinned plan");
  await settled(page);
  assert.equal(await field("attacker.infantry").inputValue(), "40");
}, phone);

scenario("a Finnish phone gets Finnish that fits, and a switch", "do=example:Fog+of+war", async ({ page, press, unfold, reload }) => {
  assert.equal(await page.title(), "Taistelulaskuri");
  await unfold("house-rules");
  await unfold("units.armour");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const cut = (tables) => tables.filter((table) => table.scrollWidth > table.clientWidth).length;
  assert.equal(await page.locator(".table").evaluateAll(cut), 0);
  const smallest = (texts) => Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  assert.ok((await page.locator("small, td, th").evaluateAll(smallest)) >= 12);
  // Older phones lack light-dark(), and would leave the headline without a background.
  assert.doesNotMatch(await page.locator("head").innerHTML(), /light-dark\(/);
  assert.equal(await page.locator("#verdict").evaluate((verdict) => getComputedStyle(verdict).backgroundColor), "rgb(21, 24, 28)");
  await press("In English");
  await reload();
  await settled(page);
  assert.equal(await page.getAttribute("html", "lang"), "en");
}, { ...phone, locale: "fi-FI", colorScheme: "dark" });

scenario("on a phone the fields stay under the finger, and the advice comes before the buttons", BATTLE, async ({ page, field, press }) => {
  const top = (locator) => settled(page).then(async () => (await locator.boundingBox()).y);
  const before = await top(field("attacker.armour"));
  for (let taps = 0; taps < 5; taps++) {
    await press("Attacker, Armour +1");
    assert.ok(Math.abs((await top(field("attacker.armour"))) - before) < 1);
  }
  await field("defender.infantry").fill("28-");
  assert.ok(Math.abs((await top(field("attacker.armour"))) - before) < 1);
  assert.ok((await top(page.locator("#need"))) < (await top(page.locator("#buttons"))));
}, phone);

scenario("a defender is told the chance to hold", `${BATTLE}&side=defender`, async ({ text }) => {
  assert.match(await text("#verdict"), /You hold it 47\.2 %/);
});
