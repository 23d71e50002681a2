// Drives the Puzzle place of the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { drop, open, PATIENCE_MS } from "./browser.mjs";

const EMPTY = ".".repeat(16);
const PROPER = "1.....2..3.....4";
const AMBIGUOUS = "1.....2..3......";
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const addressOf = (record) => `#puzzle/z${deflateSync(JSON.stringify(record)).toString("base64url")}`;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const tool = (page, name) => page.getByRole("radio", { name, exact: true });
const cell = (page, name) => page.locator(`#pz-${name}`);
const label = (page, name) => cell(page, name).getAttribute("aria-label");

/** Waits until no work is left, and gives the verdict. */
async function verdict(page) {
  await page.waitForFunction(() => document.querySelector("#pz-grid") && !document.querySelector(".pz .task"));
  return page.getByRole("status", { name: "Verdict" }).textContent();
}

async function begin(t, record, options) {
  const page = await open(t, addressOf(record), options);
  await verdict(page);
  return page;
}

/** The puzzle, as the address has it. The address follows the board a little later than the tab's storage does. */
async function record(page) {
  await verdict(page);
  for (const deadline = Date.now() + PATIENCE_MS; ;) {
    const [hash, kept] = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return [location.hash, JSON.parse(sessionStorage.getItem("gavotte-puzzle"))];
    });
    const data = hash.slice("#puzzle/z".length);
    const found = data && inflateSync(Buffer.from(data, "base64url")).toString();
    if (found === JSON.stringify(kept.drafts[kept.at])) return JSON.parse(found);
    assert.ok(Date.now() < deadline, `The address still has ${found}`);
  }
}

async function middleOf(page, name) {
  // A change on its way may move the cells, and if it is slow, a notice covers them.
  await page.locator(".pz-waiting[aria-busy=false]").waitFor({ state: "attached" });
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, ...names) {
  for (const name of names) {
    const { x, y } = await middleOf(page, name);
    await page.mouse.move(x, y, { steps: 4 });
    if (name === names[0]) await page.mouse.down();
  }
  await page.mouse.up();
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function paste(page, text) {
  await button(page, "Open").click();
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await button(page.getByRole("dialog"), "Open").click();
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

test("a first visit shows a proper puzzle, its grade and its steps", async (t) => {
  const page = await open(t, "");
  assert.equal(await verdict(page), "One solution");
  assert.match(await page.getByRole("region", { name: "Findings" }).textContent(), /medium/);
  assert.match(await label(page, "r1c1"), /^r1c1, solved as \d, Thermometer$/);

  await button(page, "Walk through the steps").click();
  const heading = page.getByRole("region", { name: "Steps" }).getByRole("heading");
  const drawing = () => page.locator(".pz-drawing").innerHTML();
  assert.match(await heading.textContent(), /^Step 1 of \d+: \w/);
  const first = await drawing();
  await button(page, "Next").click();
  assert.match(await heading.textContent(), /^Step 2 of/);
  assert.notEqual(await drawing(), first);
  await page.getByRole("grid").press("End");
  assert.match(await heading.textContent(), /^Step (\d+) of \1:/);
  await press(page, "Escape");
  assert.equal(await heading.count(), 0);
});

test("the mouse draws each shape of rule", async (t) => {
  const page = await begin(t, { puzzle: EMPTY });
  await tool(page, "Thermometer").click();
  await drag(page, "r1c1", "r2c2", "r2c4", "r2c3");
  await tool(page, "Arrow").click();
  for (const name of ["r4c4", "r4c3", "r3c3"]) await cell(page, name).click();
  await button(page, "Add").click();
  await tool(page, "Killer cage").click();
  await drag(page, "r3c1", "r4c1");
  await press(page, "9 9 Enter");
  assert.match(await page.getByRole("alert").textContent(), /no 2 different digits add up to 99$/);
  await page.getByRole("textbox", { name: "Sum" }).fill("5");
  await press(page, "Enter");
  await tool(page, "V").click();
  await drag(page, "r1c3", "r1c4");
  await tool(page, "Odd").click();
  for (const name of ["r1c1", "r1c2", "r1c1"]) await cell(page, name).click();
  await tool(page, "Sandwich").click();
  await cell(page, "r0c2").click();
  await press(page, "0 Enter");
  await tool(page, "Little killer").click();
  await drag(page, "r2c0", "r3c1");
  await press(page, "4 Enter");
  await button(page, "Anti-king").click();
  assert.deepEqual((await record(page)).rules, {
    thermometers: [["r1c1", "r2c2", "r2c3"]],
    arrows: [{ circle: ["r4c4"], line: ["r4c3", "r3c3"] }],
    cages: [{ cells: ["r3c1", "r4c1"], sum: 5 }],
    xv_pairs: [{ cells: ["r1c3", "r1c4"], sum: 5 }],
    odd_cells: ["r1c2"],
    sandwiches: [{ from: "r0c2", sum: 0 }],
    little_killers: [{ cells: ["r3c1", "r4c2"], sum: 4 }],
    anti_king: true,
  });
  await page.getByRole("region", { name: "Rules" }).getByRole("button", { name: "Remove Arrow" }).click();
  assert.equal((await record(page)).rules.arrows, undefined);
});

test("the engine takes what every tool draws by keyboard", async (t) => {
  const page = await begin(t, { puzzle: ".".repeat(36) });
  const names = await page.getByRole("radio").evaluateAll((all) => all.map((one) => one.labels[0].textContent));
  const keys = {
    "Killer cage": "Shift+ArrowRight 5 Enter ArrowLeft",
    "KenKen cage": "Shift+ArrowRight 6 * Enter ArrowLeft",
    V: "Shift+ArrowDown ArrowUp",
    Quadruple: "Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft 1 2 Enter ArrowUp",
    "Little killer": "ArrowUp Space ArrowDown ArrowRight Space 9 Enter ArrowLeft",
  };
  for (const name of ["Odd", "Even", "Min", "Max"]) keys[name] = "Space";
  for (const name of ["Sandwich", "X-sum", "Skyscraper"]) keys[name] = "ArrowUp Space 3 Enter ArrowDown";
  for (const name of ["White dot", "Black dot", "X", "Greater"]) keys[name] = "Shift+ArrowRight ArrowLeft";
  await page.getByRole("grid").focus();
  for (const name of names.slice(1)) {
    await press(page, `] ${keys[name] ?? "Space ArrowRight ArrowRight Space Shift+ArrowRight Enter"}`);
    if (!keys[name]) await press(page, "ArrowLeft ArrowLeft ArrowLeft");
  }
  await verdict(page);
  const listed = await page.getByRole("region", { name: "Rules" }).locator("li b").allTextContents();
  assert.deepEqual(listed.sort(), names.slice(1).sort());
});

test("the keyboard enters clues, and undo, the address and a reload keep them", async (t) => {
  const page = await begin(t, { puzzle: EMPTY });
  await page.getByRole("grid").focus();
  await press(page, "1 ArrowDown ArrowRight ArrowRight 2 ArrowDown ArrowLeft 3 ArrowDown ArrowRight ArrowRight 4");
  assert.equal(await verdict(page), "One solution");
  assert.equal(await page.getByRole("grid").getAttribute("aria-activedescendant"), "pz-r4c4");
  await press(page, "Delete Control+z Control+z");
  assert.equal((await record(page)).puzzle, AMBIGUOUS);

  await page.reload();
  assert.equal(await verdict(page), "More than one solution");
  await page.getByRole("link", { name: "Collection" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Puzzle" }).click();
  assert.equal((await record(page)).puzzle, AMBIGUOUS);
  await button(page, "Redo").click();
  assert.equal((await record(page)).puzzle, PROPER);

  const other = await open(t, new URL(page.url()).hash);
  assert.equal(await verdict(other), "One solution");
  await other.evaluate((grid) => (location.hash = `puzzle/${grid}`), AMBIGUOUS);
  await other.getByText("More than one solution", { exact: true }).waitFor();
  await other.evaluate((hash) => (location.hash = hash), addressOf({ puzzle: PROPER }).slice(0, -6));
  assert.match(await other.getByRole("alert").textContent(), /damaged/);
  assert.equal(await label(other, "r1c1"), "r1c1, clue 1");
  await paste(other, page.url());
  await other.getByRole("gridcell", { name: "r4c4, clue 4" }).waitFor();
});

test("a finger enters clues and draws, and the page fits a phone", async (t) => {
  const page = await begin(t, { puzzle: EMPTY }, PHONE);
  await cell(page, "r2c2").tap();
  await button(page, "3").tap();
  await tool(page, "Renban").tap();
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await middleOf(page, "r1c1"));
  await touch("touchMove", await middleOf(page, "r3c1"));
  await touch("touchEnd");
  await page.getByRole("button", { name: "Remove Renban" }).waitFor();
  const { puzzle, rules } = await record(page);
  assert.equal(puzzle, ".....3..........");
  assert.deepEqual(rules, { renban_lines: [["r1c1", "r2c1", "r3c1"]] });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("an improper puzzle shows its faults, and a click mends it", async (t) => {
  const page = await begin(t, { puzzle: AMBIGUOUS });
  const fixes = page.getByRole("group", { name: "Fixes" }).getByRole("button");
  assert.match(await label(page, "r4c4"), /^r4c4, can be 2 3 4/);
  assert.ok((await page.getByRole("gridcell", { name: /in one solution and/ }).count()) >= 4);
  await button(page, "Find clues to add").click();
  await fixes.first().click();
  assert.equal(await verdict(page), "One solution");

  await paste(page, JSON.stringify({ puzzle: PROPER, rules: { even_cells: ["r1c1"], odd_cells: ["r3c2"] } }));
  await page.getByText("No solution", { exact: true }).waitFor();
  await verdict(page);
  const fault = await page.getByRole("group", { name: "At fault" }).textContent();
  assert.match(fault, /Clue r1c1.*Even/);
  assert.doesNotMatch(fault, /Odd/);
  assert.equal(await label(page, "r1c1"), "r1c1, clue 1, at fault, Even");
  await fixes.first().click();
  assert.equal(await verdict(page), "One solution");
});

test("rules as JSON are added, or refused beside their field", async (t) => {
  const page = await begin(t, { puzzle: EMPTY, rules: { odd_cells: ["r1c1"] } });
  const rules = page.getByRole("region", { name: "Rules" });
  const add = async (text) => {
    await page.getByLabel("Rules as JSON").fill(text);
    await button(page, "Add these rules").click();
    await verdict(page);
    return (await rules.getByRole("alert").allTextContents()).join();
  };
  await page.getByText("Any other rule, as JSON").click();
  assert.match(await add("{"), /JSON/);
  assert.equal(await add('{"wiggles": true}'), "Unknown rule 'wiggles'");
  assert.equal(await add('{"odd_cells": ["r2c2"], "regex_lines": [{"cells": ["r1c2"], "pattern": "4"}]}'), "");
  assert.deepEqual((await record(page)).rules.odd_cells, ["r1c1", "r2c2"]);
  assert.match(await label(page, "r1c2"), /solved as 4/);
});

test("an answer that comes late is not shown, and a search can be stopped", async (t) => {
  const page = await begin(t, { puzzle: AMBIGUOUS });
  // The answer to the next check is kept from the page until `release`.
  const holdNextCheck = () =>
    page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      window.release = undefined;
      Worker.prototype.postMessage = function (job) {
        if (job.command === "check") {
          Worker.prototype.postMessage = post;
          const [deliver, replies] = [this.onmessage, []];
          this.onmessage = (reply) => {
            replies.push(reply);
            if (reply.data.outcome) window.release = () => replies.forEach(deliver);
          };
        }
        post.call(this, job);
      };
    });
  await cell(page, "r4c4").click();
  await holdNextCheck();
  await press(page, "4");
  await page.waitForFunction(() => window.release);
  assert.equal(await label(page, "r1c2"), "r1c2, blank");
  await press(page, "Delete");
  assert.equal(await verdict(page), "More than one solution");
  await page.evaluate(() => window.release());
  assert.equal(await verdict(page), "More than one solution");

  await holdNextCheck();
  await press(page, "4");
  await page.waitForFunction(() => window.release);
  await button(page, "Stop").click();
  assert.equal(await verdict(page), "Not checked");
  await button(page, "Search on").click();
  assert.equal(await verdict(page), "One solution");
});

test("unread drawings become rules or are waived", async (t) => {
  const page = await begin(t, { puzzle: EMPTY });
  const grid = [0, 1, 2, 3].map((row) =>
    [...AMBIGUOUS.slice(4 * row, 4 * row + 4)].map((clue) => (clue === "." ? {} : { value: +clue, given: true })),
  );
  grid[0][1].c = "#A8A8A8";
  const line = [
    { lines: [["R4C3", "R4C4"]], outlineC: "#FF80FF", width: 0.4 },
    { lines: [["R1C1", "R2C1"]], outlineC: "#5BF247", width: 0.4 },
  ];
  await paste(page, JSON.stringify({ size: 4, grid, line, ruleset: "Digits rise along the pink line." }));
  const unread = page.getByRole("region", { name: "Not read" });
  assert.match(await unread.textContent(), /Digits rise along the pink line/);
  assert.equal(await verdict(page), "Undecided");
  for (const [where, rule] of [
    ["r4c3", "Thermometer"],
    ["r1c2", "Even"],
  ]) {
    await unread.getByLabel(`At ${where}`).selectOption(rule);
    await unread.getByRole("button", { name: "Use", disabled: false }).click();
    await verdict(page);
  }
  const { rules, meta, unread: left } = await record(page);
  assert.deepEqual(rules, { thermometers: [["r4c3", "r4c4"]], even_cells: ["r1c2"] });
  assert.deepEqual(meta.line, line.slice(1));
  assert.deepEqual(left, { ruleset: "prose", line: "drawing" });
  await button(page, "Waive line").click();
  await button(page, "Waive ruleset").click();
  await unread.waitFor({ state: "detached" });
  await page.reload();
  assert.equal(await verdict(page), "One solution");
});

test("a dropped file is opened without the field that is in its way", async (t) => {
  const page = await begin(t, { puzzle: EMPTY });
  const dialog = page.getByRole("dialog");
  await drop(page, "marked.json", JSON.stringify({ puzzle: PROPER, marked: ["r1c1", "r2c2"] }));
  assert.match(await dialog.getByRole("alert").textContent(), /field 'marked': .* not known$/);
  await button(dialog, "Read it without “marked”").click();
  await dialog.waitFor({ state: "detached" });
  assert.equal(await verdict(page), "One solution");
  assert.equal(await page.evaluate(() => document.activeElement.id), "pz-grid");
  assert.equal(await page.getByText("marked.json").count(), 0);
});

test("hostile text stays text", async (t) => {
  const text = '</text></svg></section><img src="x" id="planted"><script>window.planted = 1</script>';
  const meta = { title: text, author: text, ruleset: text, text: [{ cells: ["R1C2"], value: text.slice(23, 49) }] };
  const page = await begin(t, { index: 1, puzzle: PROPER, meta, unread: { ruleset: "prose", text: "drawing" } });
  assert.equal(await page.locator(".pz-bar h2").textContent(), `${text} by ${text}`);
  assert.equal(await page.locator(".pz-prose").textContent(), text);
  assert.ok((await page.locator(".pz-drawing").textContent()).includes(meta.text[0].value));
  await button(page, "Walk through the steps").click();
  await page.getByText("Step 1 of 12").waitFor();
  await paste(page, JSON.stringify({ puzzle: PROPER, rules: { "<img id=planted>": true } }));
  assert.match(await page.getByRole("dialog").getByRole("alert").textContent(), /<img id=planted>/);
  assert.equal(await page.evaluate(() => window.planted), undefined);
  assert.equal(await page.locator("#puzzle-place :is(img, script)").count(), 0);
});

test("puzzles come from files, the generator and empty grids, and go out again", async (t) => {
  const page = await begin(t, { puzzle: EMPTY });
  const dialog = page.getByRole("dialog");
  const afterDialog = () => dialog.waitFor({ state: "detached" }).then(() => record(page));
  await button(page, "New").click();
  await button(page, "16 × 16").click();
  await dialog.waitFor({ state: "detached" });
  await page.getByRole("grid").press("g");
  await page.getByRole("gridcell", { name: "r1c1, clue G" }).waitFor();

  await button(page, "Generate").click();
  await page.getByLabel("Size").selectOption("25");
  await page.getByLabel("Grade").selectOption("extreme");
  await button(dialog, "Generate").click();
  await button(dialog, "Stop").click();
  await page.getByLabel("Kind").selectOption("killer");
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Grade").selectOption("any");
  await button(dialog, "Generate").click();
  assert.ok((await afterDialog()).rules.cages.length > 0);
  assert.equal(await verdict(page), "One solution");

  await button(page, "Open").click();
  await dialog.locator("input[type=file]").setInputFiles(new URL("../../data/variants.json", import.meta.url).pathname);
  await dialog.getByRole("button", { name: "killer" }).click();
  const { puzzle, rules } = await afterDialog();
  await button(page, "Export").click();
  const [written] = JSON.parse(await saved(page, "Save as JSON"));
  assert.deepEqual([written.id, written.puzzle, written.rules], ["killer", puzzle, rules]);
  assert.match(written.solution, /^[1-6]{36}$/);
  assert.match(await saved(page, "Save as SVG"), /^<svg /);
  await verdict(page);
  const link = await page.getByRole("textbox", { name: "Link to f-puzzles" }).inputValue();
  await press(page, "Escape");
  await button(page, "Undo").click();
  await paste(page, link);
  assert.deepEqual((await afterDialog()).rules, rules);
});
