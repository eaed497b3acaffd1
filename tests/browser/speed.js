// Times both forms of the page in the browser, and fails if a target is missed.

import { FRONTS, settled, start } from "./harness.js";

const WIDE = "0-49jv+0-49ty+0-49pa+0-49iv";
const BATTLES = [
  { name: "known", query: "attacker=40jv&defender=30jv&fortified=true", most: 50 },
  { name: "ordinary", query: "attacker=20jv+4ty+2pa+2iv&defender=18-26jv+2-4ty+0-2pa&fortified=true", most: 50 },
  { name: "mixed", query: "attacker=25jv+3pa+2iv&defender=18-22+of+(6jv+2ty+1pa+1iv)&fortified=maybe", most: 50 },
  { name: "three fronts", query: `${FRONTS}&front1.attacker=1jv`, key: "front1.attacker", most: 300 },
  { name: "heavy", query: `attacker=${WIDE}&defender=${WIDE}`, most: Infinity },
];

// From a keystroke to the frame that shows its answer, and the longest that any frame waited.
async function measure(key) {
  const field = document.forms[0].elements[key];
  const answers = [];
  let longestFrame = 0;
  for (let count = 20; count < 41; count++) {
    await new Promise((typeAgain) => setTimeout(typeAgain, 150));
    const start = performance.now();
    field.value = field.value.replace(/\d+(?=\D*$)/, count);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    do {
      const before = performance.now();
      await new Promise(requestAnimationFrame);
      longestFrame = Math.max(longestFrame, performance.now() - before);
    } while (document.body.ariaBusy === "true");
    answers.push(performance.now() - start);
  }
  return { median: answers.sort((a, b) => a - b)[10], longestFrame };
}

const { browser, urls, stop } = await start();
for (const [form, url] of Object.entries(urls)) {
  for (const { name, query, key = "attacker.infantry", most } of BATTLES) {
    const page = await browser.newPage();
    await page.goto(`${url}?${query}`);
    await settled(page);
    const { median, longestFrame } = await page.evaluate(measure, key);
    const missed = median > most || longestFrame > 100;
    console.log(`${form}, ${name}: ${median.toFixed(0)} ms to answer, longest frame ${longestFrame.toFixed(0)} ms${missed ? " MISSED" : ""}`);
    if (missed) process.exitCode = 1;
    await page.close();
  }
}
await stop();
