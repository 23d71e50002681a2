// The packed package, installed outside the checkout, beside the native command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EMPTY = ".".repeat(81);
const THREE_OPTIONS = "a b\na\nb\na b\n";

const folder = mkdtempSync(join(tmpdir(), "gavotte-"));
after(() => rmSync(folder, { recursive: true }));
execFileSync("npm", ["install", "--offline", "--no-audit", "--prefix", folder, join(ROOT, "build-web/gavotte.tgz")]);
const installed = join(folder, "node_modules/gavotte");
const { load, PuzzleFile } = await import(pathToFileURL(join(installed, "index.js")));
const gavotte = await load();

const data = (name) => readFileSync(join(ROOT, "data", name));
const native = (words, input) =>
  spawnSync(join(ROOT, "build/gavotte"), words.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 }).stdout;
const nativeRecords = (words, input) => native(`${words} --format jsonl`, input).trim().split("\n").map(JSON.parse);

/** Runs a program where a user's would be. */
function runProgram(program, ...flags) {
  writeFileSync(join(folder, "main.mjs"), program);
  return execFileSync(process.execPath, [...flags, "main.mjs"], { cwd: folder, encoding: "utf8" });
}

test("it is small, and runs nothing when it is installed", () => {
  assert.ok(readFileSync(join(ROOT, "build-web/gavotte.tgz")).length <= 1_500_000);
  const { scripts, dependencies, version } = JSON.parse(readFileSync(join(installed, "package.json")));
  assert.deepEqual([scripts, dependencies], [undefined, undefined]);
  assert.ok(native("--version").includes(` ${version} `));
});

test("every question gets the command's records", () => {
  const made = gavotte.generate({ count: 150, seed: 1 }).map(({ puzzle }, index) => {
    const damage = [puzzle, puzzle.replace(/\d/, "."), puzzle.replace(".", "5")];
    return damage[index % 3];
  });
  const files = [made.join("\n"), data("faults.json"), data("variants.json")];
  for (const question of ["check", "solve", "count", "candidates", "repair", "rate", "explain", "dedupe"]) {
    for (const content of files) {
      assert.deepEqual(
        gavotte[question](new PuzzleFile(content, "<stdin>")),
        nativeRecords(question, content),
        question,
      );
    }
  }
});

test("every engine finds what Dancing Links does", () => {
  const puzzles = gavotte.generate({ count: 20, seed: 2 }).map(({ puzzle }) => puzzle.replace(/\d/, "."));
  const counts = (engine) => gavotte.count(puzzles, { engine, limit: 50 }).map(({ count }) => count);
  for (const engine of ["auto", "simd", "backtrack", "sat"]) assert.deepEqual(counts(engine), counts("dlx"), engine);
});

test("a seed gives the command's puzzles", () => {
  for (const options of [
    { grade: "hard" },
    { clues: "36-40" },
    { variant: "killer", size: 6 },
    { variant: "kenken" },
  ]) {
    const flags = Object.entries(options)
      .map(([name, value]) => `--${name} ${value}`)
      .join(" ");
    assert.deepEqual(
      gavotte.generate({ ...options, count: 2, seed: 2n ** 63n }),
      nativeRecords(`generate ${flags} --count 2 --seed ${2n ** 63n}`),
    );
  }
  assert.throws(() => gavotte.generate({ size: 4, grade: "extreme", maxAttempts: 20 }), { code: "undecided" });
});

test("drawings, books and files are the command's", () => {
  const file = new PuzzleFile(data("variants.json"));
  assert.equal(
    gavotte.book(file, { page: "6x9in", blackInk: true }),
    native("print --page 6x9in --black-ink", file.content),
  );
  assert.equal(gavotte.sheet(file), native("print", file.content));
  assert.equal(`${gavotte.draw(PUZZLE)}\n`, native("print --bare", PUZZLE));
  for (const format of ["csv", "fpuzzles"]) {
    assert.equal(gavotte.convert(file, { format }), native(`convert --format ${format}`, file.content));
  }
  // More than the command keeps in memory.
  assert.ok(gavotte.book(Array(1500).fill(PUZZLE), { noGrades: true }).length > 8 << 20);
});

test("one puzzle gives one record, and a list a list", () => {
  const digits = [...PUZZLE].map((digit) => Number(digit) || 0);
  const rows = Array.from({ length: 9 }, (_, row) => digits.slice(9 * row, 9 * row + 9).map((digit) => digit || null));
  const forms = [PUZZLE, digits, Uint8Array.from(digits), rows, { id: 7, puzzle: rows }, gavotte.check(PUZZLE)];
  for (const form of forms) assert.equal(gavotte.check(form).puzzle, PUZZLE);
  assert.deepEqual(
    gavotte.check(forms).map(({ puzzle }) => puzzle),
    forms.map(() => PUZZLE),
  );
  assert.deepEqual([gavotte.check([]), gavotte.check([digits]).length], [[], 1]);
  for (const bytes of [
    gzipSync(PUZZLE),
    Buffer.from(`\ufeff${PUZZLE}`, "utf16le"),
    `<a><game data="${PUZZLE}"/></a>`,
    `- puzzle: "${PUZZLE}"`,
  ]) {
    assert.equal(gavotte.check(new PuzzleFile(bytes))[0].verdict, "unique");
  }
});

test("a hint names mistakes, or leads to a digit", () => {
  assert.deepEqual(gavotte.hint(PUZZLE, `1${PUZZLE.slice(1)}`).mistakes, ["r1c1"]);
  assert.equal(gavotte.hint({ puzzle: PUZZLE }, EMPTY).steps.at(-1).place.length, 1);
});

test("exact cover and tilings count in bigint", () => {
  const { cover } = gavotte;
  for (const form of [THREE_OPTIONS, gzipSync(THREE_OPTIONS), Buffer.from(`\ufeff${THREE_OPTIONS}`, "utf16le")]) {
    assert.equal(cover.count(form).count, 2n);
  }
  const items = Array.from({ length: 70 }, (_, item) => `i${item}`);
  const vast = [items.join(" "), ...items, ...items, ...items].join("\n");
  assert.equal(cover.count(vast).count, 3n ** 70n);
  assert.equal(cover.marginals(vast)[0].count, 3n ** 69n);
  assert.deepEqual(cover.sample(vast, { seed: 1, count: 2 }), nativeRecords("cover sample --seed 1 --count 2", vast));
  assert.deepEqual(cover.best(data("rota.dlx"), { top: 2 }), nativeRecords("cover best --top 2", data("rota.dlx")));
  assert.equal(cover.solve(cover.convert(THREE_OPTIONS, { to: "json" }), { all: true }).length, 2);
  assert.deepEqual(cover.why("a b c\na b\nb c").conflict, ["a", "c"]);
  assert.deepEqual(
    [[2], [0]].map((options) => cover.verify(THREE_OPTIONS, options).claimed),
    ["correct", "wrong"],
  );
  assert.equal(cover.estimate(THREE_OPTIONS).solutions, 2);
  assert.equal(gavotte.tile(data("soma.tile")).distinct, 240n);
  assert.equal(gavotte.drawTilings(data("soma.tile")), native("tile --format svg", data("soma.tile")));
});

test("tilings have lattices, shards and an exact-cover form", () => {
  const tiling = "lattice hexagonal\nregion 4x7\npieces tetrahexes";
  assert.equal(gavotte.tile(tiling).distinct, 9n);
  assert.equal(gavotte.tile("region 3x20\npieces pentominoes", { rotationsOnly: true }).distinct, 4n);
  assert.equal(gavotte.tile(tiling, { shard: "1/2" }).count + gavotte.tile(tiling, { shard: "2/2" }).count, 18n);
  assert.equal(gavotte.drawPieces(tiling), native("tile --pieces --format svg", tiling));
  const problem = gavotte.convertTiling(tiling);
  assert.equal(gavotte.cover.count(problem, { noSymmetry: true }).count, 18n);
  assert.equal(gavotte.cover.count(problem, { distinct: true }).distinct, 9n);
  assert.equal(gavotte.cover.solve(problem, { distinct: true, all: true }).length, 9);
});

test("bad input gives a malformed record or a typed error", () => {
  const bad = ["12345", "", null, undefined, 5, {}, [1, 2], "\ud800\0", "[".repeat(100_000)];
  assert.deepEqual(
    gavotte.check([...bad, PUZZLE]).map(({ verdict }) => verdict),
    [...bad.map(() => "malformed"), "unique"],
  );
  const loop = {};
  loop.self = loop;
  const cutShort = gzipSync(`${PUZZLE}\n`.repeat(1000)).subarray(0, -9);
  for (const [call, message] of [
    [() => gavotte.check(PUZZLE, { timeOut: 1 }), /no such option/],
    [() => gavotte.check(PUZZLE, { rules: { wobble: true } }), /wobble/],
    [() => gavotte.check(loop), /circular/],
    [() => gavotte.check(new PuzzleFile("words")), /no puzzle/],
    [() => gavotte.check(new PuzzleFile(cutShort, "cut.gz")), /cut.gz/],
    [() => gavotte.book([PUZZLE, "123"]), /3 cells/],
    [() => gavotte.cover.count("a b\nc"), /line 2: unknown item 'c'/],
  ]) {
    assert.throws(call, { name: "GavotteError", code: "input", message });
    assert.equal(gavotte.check(PUZZLE).verdict, "unique");
  }
});

test("a limit or a callback ends a search, and no part passes for the whole", () => {
  const endless = { limit: 1e15 };
  assert.equal(gavotte.count(EMPTY, { ...endless, timeout: 0.05 }).verdict, "undecided");
  assert.throws(() => gavotte.count(EMPTY, { ...endless, onProgress: () => false }), { code: "cancelled" });
  const problem = gavotte.convert(EMPTY, { to: "dlx" });
  assert.throws(() => gavotte.cover.count(problem, { maxNodes: 1000 }), { code: "undecided" });
  assert.throws(
    () => gavotte.cover.solve(problem, { all: true, maxNodes: 200_000 }),
    (error) => error.partial.length > 0,
  );
  // A callback may use the package, and what it throws reaches the caller.
  const onProgress = () => {
    throw new Error(gavotte.check(PUZZLE).verdict);
  };
  assert.throws(() => gavotte.count(EMPTY, { ...endless, onProgress }), { message: "unique" });
  assert.equal(gavotte.check(PUZZLE).verdict, "unique");
});

test("it works on after memory has run out", () => {
  const program = `
    import { load, PuzzleFile } from "gavotte";
    const gavotte = await load();
    const puzzle = "${PUZZLE}";
    for (const call of [
      () => gavotte.check(new PuzzleFile(new Uint8Array(1 << 26))),
      () => gavotte.book(Array(20000).fill(puzzle), { noGrades: true }),
      () => gavotte.cover.count("a b\\n" + "a b\\n".repeat(3e6)),
    ]) {
      try { call(); } catch (error) { console.log(error.code, gavotte.check(puzzle).verdict); }
    }`;
  assert.equal(runProgram(program, "--wasm-max-mem-pages=640"), "memory unique\n".repeat(3));
});

test("it runs in a worker", () => {
  const program = `
    import { isMainThread, Worker } from "node:worker_threads";
    import { load } from "gavotte";
    if (isMainThread) new Worker(new URL(import.meta.url));
    else console.log((await load()).check("${PUZZLE}").verdict);`;
  assert.equal(runProgram(program), "unique\n");
});

test("the examples in the manual print what they say, and have their types", () => {
  const pages = ["docs/javascript.md", "tools/web/package/README.md"].map((page) =>
    readFileSync(join(ROOT, page), "utf8"),
  );
  const programs = pages.flatMap((page) => [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, program]) => program));
  assert.ok(programs.length >= 2);
  const names = programs.map((program, index) => {
    const said = [...program.matchAll(/console\.log.*; +\/\/ (.*)/g)].map(([, line]) => line);
    assert.deepEqual(runProgram(program).trimEnd().split("\n"), said);
    writeFileSync(join(folder, `example${index}.mts`), `${program}\n// @ts-expect-error\ngavotte.check([""]).verdict;`);
    return `example${index}.mts`;
  });
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const checked = spawnSync(join(ROOT, "tools/web/node_modules/.bin/tsc"), [...flags, ...names], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.deepEqual([checked.status, checked.stdout], [0, ""]);
});
