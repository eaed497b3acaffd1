// Checking a roll, dividing a reserve, and the parts of one battle that need no notation.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { BATTLE, FRONTS, ROLL, STANDARD, kta, odds, scenarios, settled } from "./harness.js";

const scenario = await scenarios(STANDARD);

function rolled(seed, format) {
  const battle = ["-a", "40jv", "-d", "30jv", "--fortified", "--name", "Harju", "--set=modifiers.fortification=40"];
  return kta("roll", ...battle, "--seed", seed, "--format", format);
}

scenario("a roll's link shows what kta roll does, for any seed", ROLL, async ({ field, text, reload }) => {
  for (const seed of ["turn 7", "Vuoro 8: ä&ö"]) {
    await field("seed").fill(seed);
    await reload();
    const { seed_sha256, battles: [{ attacker, defender }] } = JSON.parse(rolled(seed, "json"));
    const shown = await text("#roll");
    assert.ok(shown.includes(`SHA-256: ${seed_sha256}`));
    for (const { luck } of [attacker, defender]) assert.match(shown, new RegExp(`${Math.abs(luck)} %`));
    const headline = await text("#verdict .lead");
    assert.ok(rolled(seed, "text").replace(/\s+/g, " ").includes(headline), headline);
    for (const { tcv } of [attacker, defender]) assert.ok(headline.includes(tcv));
  }
});

scenario("a battle goes along to the check of its roll, and Back returns", BATTLE, async ({ page, field, press, text, shown }) => {
  await press("Check a roll");
  assert.match(await text("#verdict"), /Give the seed/);
  await field("seed").fill("turn 7");
  assert.match(await text("#roll"), /40 infantry/);
  await page.goBack();
  await page.waitForSelector("[data-capture]");
  assert.equal(await shown(), odds("-a", "40jv", "-d", "30jv", "--fortified"));
});

function split(rows, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), "kta-"));
  const sheet = join(folder, "fronts.csv");
  writeFileSync(sheet, ["name,defender,fortified", ...rows].join("\n"));
  const answer = kta("split", sheet, "--reserve", "30jv 3ty 3pa 2iv", ...flags).replace(/\s+/g, " ");
  rmSync(folder, { recursive: true });
  return answer;
}

scenario("fronts are added, removed and linked, and match kta split", FRONTS, async ({ page, field, press, text, reload }) => {
  const matches = async (answer) => {
    assert.ok(answer.includes(await text("#verdict .lead")));
    for (const row of await page.locator("#split tbody tr").allInnerTexts()) {
      assert.ok(answer.includes(row.trim().replace(/\s+/g, " ")), row);
    }
  };
  const [harju, koski, salmi] = ["Harju,10jv,yes", "Koski,12-16jv,no", "Salmi,8jv 2pa,no"];
  await matches(split([harju, koski, salmi]));
  await page.locator("#front2").getByRole("button", { name: "Remove" }).click();
  await press("Add a front");
  await field("front4.name").fill("Niemi");
  await field("front4.defender").fill("20jv");
  await field("goal").selectOption("weakest");
  await reload();
  await matches(split([harju, salmi, "Niemi,20jv,no"], "--goal=weakest"));
  assert.equal(await page.locator("#split tbody tr").count(), 3);
});

scenario("a front opens as one battle with its share, and Back returns", FRONTS, async ({ page, shown }) => {
  const [, units] = await page.locator("#split tbody tr").first().locator("td, th").allInnerTexts();
  await page.locator("#front1").getByRole("button", { name: "Open as one battle" }).click();
  assert.equal(await shown(), odds("-a", units, "-d", "10jv", "--fortified"));
  await page.goBack();
  await page.waitForSelector("#front3");
});

scenario("a front's mistake stands beside its field", FRONTS, async ({ field, text }) => {
  await field("front2.defender").fill("16-12jv");
  assert.match(await text('[id="front2.defender-mistake"]'), /runs backwards/);
  assert.equal(await text("#split"), "");
});

scenario("a total and a maybe need no notation", "attacker=15jv&defender=6jv+2ty", async ({ field, press, unfold, shown, text, reload }) => {
  const isClose = async (...flags) => assert.ok(Math.abs((await shown()) - odds(...flags)) < 1e-12);
  await unfold("notation");
  await field("defender-total").fill("10-12");
  await press("Defender, Armour +1");
  await press("Attacker, Air: Maybe");
  await reload();
  const [mine, enemy] = ["15jv, maybe 1 air", "10-12 of (6jv 2ty 1pa)"];
  await isClose("-a", mine, "-d", enemy);
  await press("Swap sides");
  await isClose("-a", enemy, "-d", mine);
  await press("Defender, Air: Maybe");
  await isClose("-a", enemy, "-d", "15jv 1iv");
  await field("attacker-total").fill("14-16");
  assert.match(await text("#need"), /For 90 %|90 % .* cannot/);
});

scenario("advice is taken with one tap", BATTLE, async ({ page, shown, text }) => {
  await page.locator(".advice button").first().click();
  await settled(page);
  assert.ok((await shown()) >= 0.9);
  assert.equal(await page.locator(".advice button").count(), 0, await text("#need"));
});

scenario("the tab returns to all the fronts, which one battle's link does not hold", FRONTS, async ({ page, press, text, reload }) => {
  const before = await text("#split");
  await page.locator("#front2").getByRole("button", { name: "Open as one battle" }).click();
  await press("Attacker, Infantry +1");
  await reload();
  await page.waitForSelector('#app[data-unlinked*="Harju"]');
  assert.doesNotMatch(page.url(), /Harju/);
  await press("Several fronts");
  assert.equal(await text("#split"), before);
});

for (const [query, key, typed] of [[FRONTS, "front2.defender", "14jv 2pa"], [ROLL, "defender.artillery", "8-9"]]) {
  scenario(`on a phone ${key} stays still while the result above it comes and goes`, query, async ({ page, field }) => {
    const top = () => settled(page).then(async () => (await field(key).boundingBox()).y);
    await field(key).evaluate((input) => input.scrollIntoView({ block: "start" }));
    await field(key).selectText();
    const before = await top();
    for (const letter of typed) {
      await page.keyboard.type(letter);
      assert.ok(Math.abs((await top()) - before) < 2, letter);
    }
  }, { viewport: { width: 360, height: 740 } });
}
