// Drives the Exact cover place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open } from "./browser.mjs";

/** Far too many packings to count. */
const ENDLESS = "region 30x30\npieces pentominoes any\n";

async function start(t, options) {
  const page = await open(t, "#cover", options);
  const place = page.locator("#cover-place");
  const answer = place.getByRole("region", { name: "Answer" });
  return {
    page,
    place,
    answer,
    editor: place.getByRole("textbox"),
    button: (name) => place.getByRole("button", { name, exact: true }),
    example: (label) => place.getByLabel("Example").selectOption({ label }),
    headline: (name) => answer.getByRole("heading", { name, exact: true }).waitFor(),
    says: (text) => answer.getByText(text, { exact: true }).waitFor(),
    options: () => answer.locator("li code").allInnerTexts(),
    choose: (name, content) =>
      place.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
  };
}

test("the problems among the examples are solved, priced and explained", async (t) => {
  const { answer, button, example, headline, says, options } = await start(t);
  await headline("Solutions");
  assert.deepEqual(await options(), ["C E F", "A D", "B G"]);
  await button("Next").click();
  await says("1 of 1");

  await example("A rota with costs");
  await says("3 options, cost 7");
  assert.deepEqual(await options(), ["mon bob room:A", "tue bob", "wed ann room:A"]);
  await button("Next").click();
  await says("3 options, cost 8");
  await says("2 of 3");

  await example("A menu, in JSON");
  await says("Set lunch: salad pasta tea");

  await example("Exams, with no solution");
  await headline("No solution");
  await button("Count").click();
  await button("See why").click();
  await answer.getByText("These 4 items cannot all be satisfied").waitFor();
  assert.doesNotMatch(await answer.innerText(), /english/);
});

test("paging shows each solution once", async (t) => {
  const { answer, editor, button, example, headline, says, options } = await start(t);
  await example("Eight queens");
  await headline("92 solutions");
  // The ways to pair six things, times two options that read alike.
  const items = [..."abcdef"];
  const pairs = items.flatMap((one, at) => items.slice(at + 1).map((other) => `${one} ${other}`));
  await editor.fill([`${items.join(" ")} z`, ...pairs, "z", "z"].join("\n"));
  await button("Solutions").click();
  const seen = new Map();
  for (let number = 1; number <= 30; number++) {
    if (number > 1) await button("Next").click();
    await answer.getByRole("list", { name: `Solution ${number}`, exact: true }).waitFor();
    const key = (await options()).sort().join();
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  await says("30 of 30");
  assert.deepEqual([...seen.values()], Array(15).fill(2));
});

test("tilings are counted and drawn", async (t) => {
  const { answer, button, example, headline, says } = await start(t);
  const picture = async (name) => {
    const image = answer.getByRole("img", { name, exact: true });
    await image.evaluate((element) => element.decode());
    return decodeURIComponent(await image.getAttribute("src"));
  };
  await example("A board with a hole");
  await says("1 of 65");
  const first = await picture("Solution 1");
  await button("Next").click();
  const second = await picture("Solution 2");
  assert.equal(second.match(/<title>/g).length, 12);
  assert.notEqual(first, second);
  assert.match(second, /^data:image\/svg\+xml,<svg xmlns="[^"]*" viewBox="0 0 252 252"/);

  await example("The Soma cube");
  await button("Count").click();
  await headline("11,520 packings");
  await says("240 distinct under symmetry");
  await example("Your own pieces");
  await says("1 of 18");
  await example("Dominoes, with no solution");
  await headline("No packing");
  await example("Pentominoes");
  await button("Find one").click();
  await headline("A packing");
});

test("other lattices, wraps and mirror images", async (t) => {
  const { place, answer, button, example, headline, says } = await start(t);
  await example("Triangles");
  await says("1 of 100 so far");
  await button("Count").click();
  await says("156 distinct under symmetry");
  await place.getByLabel("Mirror images are distinct").check();
  await says("312 distinct under rotation");
  await place.getByLabel("Mirror images are distinct").uncheck();
  await button("Pieces").click();
  await answer.getByRole("img", { name: "The pieces" }).evaluate((image) => image.decode());

  await example("Round a tube");
  await says("1 of 7");
  await example("Cells that may stay empty");
  await headline("Distinct packings");
  await example("Hexagons");
  await button("Count").click();
  await says("12,290 distinct under symmetry");
});

test("a BurrTools file is opened, with each of its problems", async (t) => {
  const { place, answer, button, headline, choose } = await start(t);
  const problem = (count) => `<problem><shapes><shape id="1" count="${count}"/></shapes><result id="0"/></problem>`;
  const file = (grid) =>
    gzipSync(`<puzzle version="2"><gridType type="${grid}"/><shapes>
      <voxel x="2" y="2" z="2" type="0">++++++++</voxel>
      <voxel x="2" y="1" z="1" type="0" name="&lt;img src=x&gt;">##</voxel>
      </shapes><problems>${problem(4)}${problem(1)}</problems></puzzle>`);
  await choose("spheres.xmpuzzle", file(2));
  await place.getByRole("alert").getByText("the grid of spheres is not supported").waitFor();
  await choose("box.xmpuzzle", file(0));
  await place.getByText("Read as a tiling").waitFor();
  await button("Count").click();
  await headline("9 packings");
  await answer.getByText("whether they come apart is not tested").waitFor();
  await place.getByLabel("Problem in the file").selectOption("2");
  await headline("12 packings");
  await button("Find one").click();
  await answer.getByRole("img", { name: "Solution 1" }).evaluate((image) => image.decode());
  assert.equal(await place.locator("img").count(), 1);
});

test("a problem is counted up to symmetry", async (t) => {
  const { place, example, headline, says } = await start(t);
  await example("Eight queens");
  await headline("92 solutions");
  await place.getByLabel("Distinct under symmetry").check();
  await says("12 distinct under symmetry");
});

test("a fault stands by its line, text stays text, and a reload loses nothing", async (t) => {
  const { page, place, answer, editor, button, example, headline, options } = await start(t);
  await editor.fill("a b\na\nb c\n");
  await place.getByRole("alert").getByText("line 3: unknown item 'c'").waitFor();
  await button("Go to line 3").click();
  assert.equal(await editor.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)), "b c");
  assert.ok(await button("Count").isDisabled());

  const hostile = "<img src=x onerror=alert(1)>";
  const own = `{"primary": ["a"], "options": [{"name": "${hostile}", "items": ["a"], "cost": 9007199254740993}]}`;
  await editor.fill(own);
  await page.reload();
  assert.equal(await editor.inputValue(), own);
  await button("Cheapest").click();
  await headline("Cheapest first");
  assert.deepEqual(await options(), [`${hostile}: a`]);
  assert.match(await answer.innerText(), /cost 9,007,199,254,740,993/);
  assert.equal(await place.locator("img").count(), 0);

  await example("Eight queens");
  await example("A rota with costs");
  await page.reload();
  await button("Back to my earlier text").click();
  assert.equal(await editor.inputValue(), own);
});

test("files are opened as what they are, and counts are exact", async (t) => {
  const { place, editor, button, headline, choose } = await start(t);
  await choose("strip.txt", "region 2x10\npieces dominoes any\n");
  await place.getByText("Read as a tiling").waitFor();
  await button("Count").click();
  await headline("89 packings");

  const items = Array.from({ length: 70 }, (_, at) => `i${at}`);
  const long = gzipSync([`| ${"long ".repeat(50_000)}`, items.join(" "), ...items, ...items].join("\n"));
  await choose("cut.dlx.gz", long.subarray(0, 100));
  await place.getByRole("alert").getByText("The file is truncated").waitFor();
  await choose("twice.dlx.gz", long);
  await place.getByText("70 items and 140 options").waitFor();
  await button("Count").click();
  await headline(`${(2n ** 70n).toLocaleString("en")} solutions`);
  await button("Close the file").click();
  assert.match(await editor.inputValue(), /^region 2x10/);
});

test("a long search ends at Stop, at its time limit, or at an edit", async (t) => {
  const { place, answer, editor, button, headline, says } = await start(t);
  await place.getByLabel("Read as").selectOption("tiling");
  await editor.fill(ENDLESS);
  await button("Count").click();
  await button("Stop").click();
  await says("Stopped.");

  await button("Count").click();
  await says("Searching…");
  await editor.fill("region 2x3\npieces dominoes any\n");
  await button("Stop").waitFor({ state: "detached" });
  assert.equal(await answer.getByRole("heading").count(), 0);
  await button("Count").click();
  await headline("3 packings");

  await editor.fill(ENDLESS);
  assert.equal(await answer.getByRole("heading").count(), 0);
  await place.getByLabel("Time limit").selectOption("1");
  await button("Count").click();
  await headline("Out of time");
});

test("it fits a phone", async (t) => {
  const { page, place, example, says } = await start(t, { viewport: { width: 360, height: 740 } });
  await example("The Soma cube");
  await says("1 of 100 so far");
  await place.getByText("How to write a tiling").click();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
