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

for (const file of process.argv.slice(2)) {
  const puzzles = readFileSync(file, "utf8").match(/^[^#\s].*/gm);
  const words = ["check", file, "--threads", "1", "--format", "jsonl"];
  let [ours, native] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; ++round) {
    ours = Math.min(
      ours,
      millisecondsOf(() => gavotte.check(puzzles)),
    );
    native = Math.min(
      native,
      millisecondsOf(() => spawnSync(COMMAND, words, { stdio: "ignore", env: { GAVOTTE_ISA: "baseline" } })),
    );
  }
  const rate = Math.round((1000 * puzzles.length) / ours);
  console.log(`${file}: ${rate} puzzles a second, ${(native / ours).toFixed(2)} of the command's speed`);
}
