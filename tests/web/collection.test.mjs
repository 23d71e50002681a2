// Drives the Collection place.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { drop, open } from "./browser.mjs";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EVIL = "........7....7.3.8...5.4.6........8.71..9...58...159..3..........894.63..276.3...";
const SMALL = "1.....2..3.....4";

async function start(t, options) {
  const page = await open(t, "#collection", options);
  const place = page.locator("#collection-place");
  const button = (name) => place.getByRole("button", { name, exact: true });
  const rows = place.getByRole("rowgroup").getByRole("row");
  return {
    page,
    place,
    button,
    rows,
    choose: (name, content) =>
      place.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
    /** Waits for the first row and then for the end of all work. */
    async settled() {
      await rows.first().waitFor();
      await button("Stop").waitFor({ state: "detached" });
    },
    column: (name) => rows.locator(`.cell-${name}`).allInnerTexts(),
    async download(form) {
      await place.getByLabel("Download as").selectOption(form);
      const [file] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
      return readFile(await file.path(), "utf8");
    },
  };
}

test("the sample is audited, filtered, sorted, mended and restored", async (t) => {
  const { page, place, button, rows, settled, column, download } = await start(t);
  await button("Try a sample").click();
  await settled();
  assert.match(await place.getByLabel("File").innerText(), /read as json, puzzle from 'puzzle'/i);
  const groups = async () => (await place.getByLabel("Show").getByRole("button").allInnerTexts()).join(", ");
  const before = "all 27, unique 23, multiple 1, unsolvable 2, malformed 1, wrong solution 1, copies 2";
  assert.equal(await groups(), before);

  await button("copies 2").click();
  assert.deepEqual(await column("number"), ["6", "19"]);
  assert.deepEqual(await column("copy"), ["1", "2"]);
  await button("all 27").click();
  await button("Grade").click();
  await button("Grade").click();
  assert.match((await column("grade"))[0], /^extreme/);
  await place.getByLabel("Search").fill("KILLER");
  assert.equal(await rows.count(), 1);
  await place.getByLabel("Search").fill("no such thing");
  await button("Show all").click();

  await button("Drop 2 copies").click();
  await button("Fix 4 puzzles").click();
  await place.getByText("Dropped 2 copies. Fixed 4 puzzles.").waitFor();
  await settled();
  assert.match(await groups(), /^all 25, unique 24, malformed 1, (copies \d, )?fixed 4$/);
  const records = JSON.parse(await download("json"));
  assert.equal(records.length, 25);
  assert.doesNotMatch(records.find(({ id }) => id === "day-5").puzzle, /^\.99/);

  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const question = await asking;
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  page.once("dialog", (dialog) => dialog.dismiss());
  await button("Close").click();

  await button("Undo").click();
  await button("Undo").click();
  await settled();
  assert.equal(await groups(), before);
});

test("downloads lose no record, field or digit, and users' text stays text", async (t) => {
  const { page, place, button, rows, choose, settled, download } = await start(t);
  const hostile = "<img src=x onerror=alert(1)>";
  const lines = [
    `{"id":12345678901234567890123,"puzzle":"11....2..3.....4","weight":0.10000000000000000000001}`,
    JSON.stringify({ id: hostile, puzzle: EASY, city: "Zürich" }),
    `${hostile} is no JSON`,
  ];
  await choose("<b>set.jsonl.gz", gzipSync(Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le")));
  await settled();
  await button("Fix 1 puzzle").click();
  await rows.getByText("Fixed: removed 1 at r1c2").waitFor();
  await rows.getByText("12345678901234567890123").waitFor();
  await rows.getByText(hostile, { exact: true }).waitFor();
  await rows.nth(2).click();
  assert.equal(await place.getByLabel("What the file has").inputValue(), lines[2]);
  assert.equal(await place.locator("img, h2 b").count(), 0);
  await page.keyboard.press("Escape");

  for (const form of ["json", "jsonl", "csv"]) {
    const text = await download(form);
    for (const part of ["12345678901234567890123", "0.10000000000000000000001", SMALL, "Zürich", lines[2]]) {
      assert.ok(text.includes(part), `${form} lacks ${part}`);
    }
  }
  assert.equal(await download("line"), `${SMALL}\n${EASY}\n# malformed: ${lines[2]}\n`);
  assert.match(await download("verdicts"), /,unique,[^]*,unique,[^]*,malformed,/);

  await button("unique 2").click();
  await button("No.").click();
  await place.getByLabel("Which puzzles").selectOption("shown");
  assert.equal(await download("line"), `${EASY}\n${SMALL}\n`);
});

test("a refused reading is put right in the settings", async (t) => {
  const { page, place, button, rows, choose, settled, column } = await start(t);
  await choose("words.txt", "Nothing to see");
  await place.getByRole("alert").getByText("no puzzle found").waitFor();

  await choose("two.json", JSON.stringify([{ id: 1, x: EASY, y: EVIL, marked: ["r1c1", "r2c2"] }]));
  await place.getByRole("alert").getByText("choose with “Puzzle field”").waitFor();
  await place.getByLabel("Puzzle field").fill("y");
  await place.getByLabel("Fields to ignore").fill("x, marked");
  await button("Read again").click();
  await place.getByText("puzzle from 'y'").waitFor();
  await settled();
  assert.deepEqual(await column("verdict"), ["unique"]);
  assert.equal(await place.getByRole("alert").count(), 0);

  const note = "Digits in touching cells must not be primes.";
  await choose("prose.json", JSON.stringify({ puzzle: `1${".".repeat(15)}`, note }));
  await place.getByText("Not read, and may hold a rule: note").waitFor();
  await place.getByLabel("Fields to ignore").fill("note");
  await button("Read again").click();
  await button("multiple 1").waitFor();

  await choose("letters.txt", "W.....X..Y.....Z");
  await place.getByLabel("Symbols").fill("WXYZ");
  await button("Read again").click();
  await place.getByRole("cell", { name: "easy" }).waitFor();
  await rows.first().click();
  await page.getByRole("gridcell", { name: "r1c1, clue W" }).click();
  await page.keyboard.press("z");
  await page.getByRole("gridcell", { name: "r1c1, clue Z" }).waitFor();
  await page.reload();
  await page.getByRole("gridcell", { name: "r1c1, clue Z" }).waitFor();
});

test("pasted and dropped puzzles are read, and a row opens in Puzzle", async (t) => {
  const { page, place, button, rows, settled, column } = await start(t);
  await place.getByLabel("Or paste puzzles").fill(`${EVIL}\n${EVIL}`);
  await button("Read the text").click();
  await settled();
  assert.deepEqual(await column("copy"), ["", "1"]);

  await drop(page, "dropped.csv", `id,puzzle\nfirst,1${".".repeat(15)}\n`);
  await rows.getByRole("button", { name: "Open first" }).press("Enter");
  await page.locator("#puzzle-place").getByText("More than one solution", { exact: true }).first().waitFor();
  assert.match(page.url(), /#puzzle/);
});

test("the book has its title, size and answers, and a bad size is refused", async (t) => {
  const { page, place, button, settled } = await start(t);
  await button("Try a sample").click();
  await settled();
  await place.getByLabel("Page size").fill("huge");
  await button("Make the book").click();
  await place.getByLabel("Book", { exact: true }).getByRole("alert").getByText("Page size").waitFor();

  await place.getByLabel("Page size").fill("6x9in");
  await place.getByLabel("Book title").fill("<i>Winter</i>");
  await place.getByLabel("Black ink").check();
  await button("Make the book").click();
  const book = place.frameLocator("iframe");
  await book.getByText("<i>Winter</i>").first().waitFor();
  await book.getByText("Answers").first().waitFor();
  assert.match(await place.getByLabel("Warnings").innerText(), /^No\. 10 \(day-10\): wrong claimed solution/);
  await place.locator("iframe").evaluate(({ contentWindow }) => {
    contentWindow.print = () => (document.title = "printed");
  });
  await button("Print").click();
  assert.equal(await page.title(), "printed");
  const saving = place.getByRole("dialog").getByRole("button", { name: "Download" });
  const [file] = await Promise.all([page.waitForEvent("download"), saving.click()]);
  assert.equal(file.suggestedFilename(), "sample-book.html");
  assert.match(await readFile(await file.path(), "utf8"), /size: 6in 9in/);
});

test("100,000 puzzles scroll, sort, stop and download, and give way to a newer file", async (t) => {
  const { place, button, rows, choose, settled, column, download } = await start(t);
  const lines = Array.from({ length: 100_000 }, (_, at) => `p${at + 1},${at === 77_776 ? `55${EASY.slice(2)}` : EVIL}`);
  await choose("many.csv", `id,puzzle\n${lines.join("\n")}`);
  await place.getByText("Grading…").waitFor();
  await button("Stop").click();
  await place.getByText("Stopped before the end.").waitFor();
  await button("unique 99,999").waitFor();
  await button("copies 99,998").waitFor();

  await place.getByRole("table").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await rows.getByText("p100000").waitFor();
  assert.ok((await rows.count()) < 60);
  await button("Verdict").click();
  await rows.first().getByText("p77777").waitFor();
  await button("Puzzle").click();
  assert.deepEqual((await column("id")).slice(8, 10), ["p9", "p10"]);
  assert.equal((await download("jsonl")).trimEnd().split("\n").length, 100_000);

  await button("Go on").click();
  await place.getByText("Grading…").waitFor();
  await choose("one.txt", SMALL);
  await button("all 1").waitFor();
  await settled();
  assert.match((await column("grade")).join(), /^easy\s+1\.2$/);
});

test("it fits a phone", async (t) => {
  const { page, button, settled } = await start(t, { viewport: { width: 360, height: 740 } });
  await button("Try a sample").click();
  await settled();
  await button("Settings").click();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
