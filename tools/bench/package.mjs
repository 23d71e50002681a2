// Times the npm package beside the command without AVX, turn about, on files of one puzzle a line.
//
//   node tools/bench/package.mjs puzzles.txt...

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { load } from "../../build-web/package/index.js";

const ROUNDS = 5;
const COMMAND = fileURLToPath(new URL("../../build/gavotte", import.meta.url));
const gavotte = await load();

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

for (const file of process.argv.slice(2)) {
  const puzzles = readFileSync(file, "utf8").match(/^[^#\s].*/gm);
  const words = ["check", file, "--threads", "1", "--format", "jsonl"];
  const rounds = Array.from({ length: ROUNDS }, () => [
    millisecondsOf(() => gavotte.check(puzzles)),
    millisecondsOf(() => spawnSync(COMMAND, words, { stdio: "ignore", env: { GAVOTTE_ISA: "baseline" } })),
  ]);
  const [ours, native] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const rate = Math.round((1000 * puzzles.length) / ours);
  console.log(`${file}: ${rate} puzzles a second, ${(native / ours).toFixed(2)} of the command's speed`);
}
