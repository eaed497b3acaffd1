// What is copied, pinned and linked is the form, however late the answers come.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { BATTLE, STANDARD, odds, scenarios, settled } from "./harness.js";

const scenario = await scenarios(STANDARD);
const against30 = (attacker) => odds("-a", attacker, "-d", "30jv", "--fortified");

for (const [button, expected] of [["Copy link", /\?attacker=55\+infantry&/], ["Copy for the forum", /55 infantry/]]) {
  scenario(`"${button}" waits for the battle in the form`, BATTLE, async ({ page, field, press, line, clipboard }) => {
    await line("held");
    await field("attacker.infantry").fill("55");
    await press(button);
    assert.equal(await page.getByText("Copied").count(), 0);
    await line("open");
    await page.getByText("Copied").waitFor();
    assert.match(await clipboard(), expected);
  });
}

scenario("a download waits for the battle in the form", BATTLE, async ({ page, field, line }) => {
  await line("held");
  await field("attacker.infantry").fill("45");
  await page.getByText("Download CSV").click();
  const [download] = await Promise.all([page.waitForEvent("download"), line("open")]);
  assert.ok(readFileSync(await download.path(), "utf8").includes(String(against30("45jv")).slice(0, 6)));
});

scenario("a button acts on the form as it was when tapped", BATTLE, async ({ field, press, line, shown, text }) => {
  await line("held");
  await press("Pin to compare");
  await press("Attacker, Infantry +1");
  await press("Attacker, Infantry +1");
  await field("attacker.infantry").fill("25");
  await line("open");
  assert.equal(await shown(), against30("25jv"));
  assert.equal(await field("attacker.infantry").inputValue(), "25");
  assert.match(await text("#verdict"), /Pinned plan: 52\.8 %/);
});

scenario("a failure hides the old odds, copies nothing, and is retried", BATTLE, async ({ page, field, press, line, shown }) => {
  await line("cut");
  await field("attacker.infantry").fill("45");
  await press("Copy link");
  await page.getByText("No answer came, so").waitFor();
  assert.equal(await page.locator("[data-capture]").count(), 0);
  assert.ok(await page.locator("#odds").isHidden());
  await line("open");
  assert.equal(await shown(), against30("45jv"));
  assert.equal(await page.getByText("Copied").count(), 0);
});

scenario("a request that hangs times out and is retried", BATTLE, async ({ field, line, shown }) => {
  await line("lost");
  await field("attacker.infantry").fill("45");
  assert.equal(await shown(), against30("45jv"));
}, { only: "served" });

scenario("a refused clipboard shows the text to copy", BATTLE, async ({ page, press }) => {
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await press("Copy link");
  assert.equal(await page.locator("#verdict textarea").inputValue(), page.url());
});

scenario("an address that the browser refused catches up", BATTLE, async ({ page, field }) => {
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await field("attacker.infantry").fill("45");
  await settled(page);
  assert.match(page.url(), /attacker=40/);
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/attacker=45/);
});

scenario("what is typed in a form that is being left makes no front", BATTLE, async ({ page, field, press, line }) => {
  await line("held");
  await press("Several fronts");
  await field("attacker.air").fill("9");
  await press("Attacker, Armour +1");
  await line("open");
  await settled(page);
  assert.equal(await page.locator(".front").count(), 2);
});
