// The fields follow the rules in force: here a site with a new arm, terrain and condition.

import assert from "node:assert/strict";

import { BATTLE, MARINES, ROLL, odds, scenarios, settled } from "./harness.js";

const scenario = await scenarios(MARINES);

scenario("a new arm, terrain and condition have fields", BATTLE, async ({ field, press, shown, reload }) => {
  await field("attacker.marines").fill("5");
  await press("Attacker, Marines +1");
  await field("terrain").selectOption("mountain");
  await field("river").selectOption("Maybe");
  const expected = odds(...MARINES.flags, "-a", "40jv 6mjv", "-d", "30jv", "--fortified", "--terrain=mountain", "--with=river=maybe");
  assert.equal(await shown(), expected);
  await reload();
  assert.equal(await shown(), expected);
});

scenario("a unit's values can be read, edited and reset", "attacker=5pa&defender=38jv&weather=bad", async ({ page, field, press, unfold, shown }) => {
  const before = await shown();
  await unfold("house-rules");
  await unfold("units.armour");
  assert.equal(await field("units.armour.normal.bad").getAttribute("placeholder"), "3");
  assert.equal(await field("units.armour.mountain.good").getAttribute("placeholder"), "0.5");
  await field("units.armour.normal.bad").fill("3.5");
  assert.equal(await shown(), odds(...MARINES.flags, "-a", "5pa", "-d", "38jv", "--weather=bad", "--set=units.armour.normal.bad=3.5"));
  await press("Reset the rules");
  assert.equal(await shown(), before);
  assert.doesNotMatch(page.url(), /units/);
});

scenario("an arm that the link declares has fields", `${BATTLE}&new.arms.cavalry={}&units.cavalry=2`, async ({ field, shown }) => {
  await field("defender.cavalry").fill("1");
  assert.equal(await shown(), odds("-a", "40jv", "-d", "34jv", "--fortified"));
});

scenario("a range beside a list of rolls has no odds, typed or linked", BATTLE, async ({ page, field, unfold, text, reload }) => {
  await unfold("house-rules");
  await field("luck.faces").fill("-10, 10");
  await field("luck.range").fill("5");
  const verdict = await text("#verdict");
  await reload();
  await settled(page);
  assert.match(verdict, /Correct the marked field/);
  assert.equal(await text("#verdict"), verdict);
});

scenario("a roll's link has the same result under any site's rules", ROLL, async ({ field, text }) => {
  assert.doesNotMatch(await text("#roll"), /marines/i);
  assert.equal(await field("attacker.marines").count(), 0);
});

scenario("the site's rules go along to the check of a roll, and back", "attacker=10mjv&defender=14jv&weather=good", async ({ page, field, press, text, shown }) => {
  const before = await shown();
  await press("Check a roll");
  await field("seed").fill("turn 7");
  assert.match(await text("#roll"), /10 marines/);
  await press("One battle");
  assert.equal(await shown(), before);
  assert.doesNotMatch(page.url(), /new\./);
});
