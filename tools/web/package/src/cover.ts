// The questions on exact cover, as methods.

import type { CallOptions, CoverOptions, MemoOptions, Problem, ProblemOptions } from "./options.js";
import type {
  CoverConflict,
  CoverCount,
  CoverEstimate,
  CoverMarginal,
  CoverRecord,
  CoverSolution,
  CoverVerdict,
} from "./records.js";
import { fileOfProblem, type Service } from "./service.js";

/** JSON has them as strings, since they may have any number of digits. */
export function withBigCounts<Found extends CoverRecord>(record: Found): Found {
  const counts = Object.entries(record).filter(([name]) => name === "count" || name === "distinct");
  return { ...record, ...Object.fromEntries(counts.map(([name, digits]) => [name, BigInt(digits as string)])) };
}

export class Cover {
  readonly #service: Service;

  constructor(service: Service) {
    this.#service = service;
  }

  /** `distinct` also counts up to the problem's symmetries. `noSymmetry` does not use those to save work. */
  count(
    problem: Problem,
    options: CoverOptions & MemoOptions & { distinct?: boolean; noSymmetry?: boolean; shard?: string } = {},
  ): CoverCount {
    return withBigCounts(this.#one<CoverCount>("count", problem, options));
  }

  /** One solution, or up to `limit`, or `all`. With `distinct`, no two are the same under symmetry. */
  solve(
    problem: Problem,
    options: CoverOptions & { limit?: number; all?: boolean; distinct?: boolean; shard?: string } = {},
  ): CoverSolution[] {
    return this.#many("solve", problem, options);
  }

  /** The cheapest solution, or the `top` few. */
  best(problem: Problem, options: CoverOptions & { top?: number; start?: readonly number[] } = {}): CoverSolution[] {
    return this.#many("best", problem, options);
  }

  /** Solutions drawn uniformly at random. */
  sample(problem: Problem, options: CoverOptions & { count?: number; seed?: number | bigint } = {}): CoverSolution[] {
    return this.#many("sample", problem, options);
  }

  /** For each option, the solutions that use it. */
  marginals(problem: Problem, options: CoverOptions = {}): CoverMarginal[] {
    return this.#many<CoverMarginal>("marginals", problem, options).map(withBigCounts);
  }

  /** Why there is no solution. */
  why(problem: Problem, options: CoverOptions = {}): CoverConflict {
    return this.#one("why", problem, options);
  }

  estimate(problem: Problem, options: CoverOptions & { probes?: number; seed?: number | bigint } = {}): CoverEstimate {
    return this.#one("estimate", problem, options);
  }

  verify(problem: Problem, solution: readonly number[], options?: ProblemOptions): CoverVerdict {
    const all = { ...options, options: solution };
    return this.#one("verify", problem, all);
  }

  /** The problem in another form, by default Knuth's. */
  convert(problem: Problem, options: ProblemOptions & { to?: string } = {}): string {
    return this.#service.text("cover convert", fileOfProblem(problem), options);
  }

  #one<Found>(question: string, problem: Problem, options: CallOptions): Found {
    return this.#service.one(`cover ${question}`, fileOfProblem(problem), options);
  }

  #many<Found>(question: string, problem: Problem, options: CallOptions): Found[] {
    return this.#service.whole(`cover ${question}`, fileOfProblem(problem), options);
  }
}
