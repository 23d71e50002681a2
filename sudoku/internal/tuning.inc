// The numbers that trade one cost against another in the Sudoku library.
//
// No value within its range changes a verdict. docs/extending.md says how to
// measure a change.
//
// TUNABLE(type, name, default, least, most, meaning)

// The 9x9 kernels.

TUNABLE(int, kFewestSlicedLanes, 48, 1, 128,
        "With fewer searches under way, the single kernel runs them. A round "
        "of the sliced kernel costs about as much as so many of the single "
        "one.")
TUNABLE(int, kNodesPerTurn, 64, 1, 1024,
        "The single kernel spends so many nodes on one search. Then it looks "
        "at the limits, and turns to the next.")
TUNABLE(uint64_t, kPatience, 4096, 1, 1 << 20,
        "After so many nodes without a solution, a puzzle moves to exact "
        "cover. The kernels branch only on cells, which now and then takes "
        "very long.")
TUNABLE(uint64_t, kPatienceWhileCounting, 64, 1, 1024,
        "After two solutions they wait so many times as long, since moving "
        "would throw the count away.")
TUNABLE(uint64_t, kCoverNodesBeforeAllLanes, 5000, 0, 1 << 20,
        "If exact cover has not settled such a puzzle within so many nodes, "
        "all lanes of the kernel share its tree.")
TUNABLE(uint64_t, kRoundsOfAllLanes, 80'000, 0, 1 << 20,
        "They get so many rounds, or about a second. Then exact cover begins "
        "again, and goes on to the end.")

// Models of variants.

TUNABLE(int, kLargestSizeWithSetStates, 9, 0, 9,
        "Up to this size, the automata of sandwiches and X-sums remember "
        "which digits they have read. Beyond it they would have too many "
        "states.")
TUNABLE(int64_t, kMovesToDeterminise, 500, 0, 100'000,
        "A pattern or automaton is made deterministic if that takes at most so "
        "many moves for each cell. Otherwise it is used as it is.")
TUNABLE(size_t, kMostCombinations, 20'000, 1, 1'000'000,
        "A cage with so many combinations of digits is encoded by its partial "
        "sums instead.")
TUNABLE(size_t, kSolversKept, 4, 1, 64,
        "So many exact-cover models are kept, since a file may alternate "
        "between a few sizes or rules.")

// Propagation.

TUNABLE(size_t, kMostSumsToDeriveFrom, 500, 0, 10'000,
        "If a puzzle has more sums, no further ones are derived from them.")
TUNABLE(size_t, kMostDerivedTerms, 6, 1, 16,
        "A derived sum is kept if it has at most so many terms. Longer ones "
        "cost more time than they save nodes.")
TUNABLE(size_t, kMostSumsToCrowd, 40, 0, 1000,
        "A puzzle's own sums with more terms than that are added to each "
        "other, if there are at most so many of them.")
TUNABLE(double, kCrowdSlackShare, 0.5, 0, 2,
        "Such a total is kept if its slack for each term is less than this "
        "share of a single sum's.")
TUNABLE(int, kMostSlackForCombinations, 1, 0, 4,
        "Where the total of some cells is known to within this, their "
        "combinations of digits are tried one by one. Otherwise only their "
        "bounds are narrowed.")
TUNABLE(double, kInitialWeight, 30, 1, 1000,
        "Before the search, each constraint shares out among its cells the "
        "weight of so many failures.")
TUNABLE(double, kBumpGrowth, 1.001, 1, 2,
        "Each failure weighs so many times as much as the one before. By "
        "default the last thousand or so decide the order of the cells.")
TUNABLE(double, kHandicapOfTwoPlaces, 1.4, 0, 100,
        "A digit with two places in a house is guessed in place of the best "
        "cell, if the weight of its own cell is so many times the best cell's "
        "weight per candidate.")
TUNABLE(double, kFailuresToRestart, 30, 1, 1e9,
        "The search first restarts after so many failures without a solution.")
TUNABLE(double, kRestartGrowth, 1.3, 1.05, 4,
        "Each restart takes so many times as many as the one before.")
TUNABLE(uint64_t, kEdgesPerNode, 500, 1, 1 << 20,
        "So many edges of automata count as much as a node towards a turn.")
TUNABLE(uint64_t, kPropagatedNodesPerCheck, 256, 1, 1 << 16,
        "The nodes between looks at the limits.")
TUNABLE(uint64_t, kPropagatedBeforeCover, 100'000, 0, 1 << 30,
        "Where rules merely say that cells differ, exact cover takes over "
        "after so many nodes.")
TUNABLE(uint64_t, kPropagatedOnLargeGrids, 2000, 0, 1 << 30,
        "The same beyond 16x16, where its clause learning soon has the "
        "advantage.")
TUNABLE(uint64_t, kFirstPropagationTurn, 500'000, 1, 1 << 30,
        "Under other rules, clause learning joins in after so many nodes, or "
        "a second or more. It seldom wins sooner. Turns then double.")
TUNABLE(uint64_t, kPropagatedNodesPerConflict, 25, 1, 1024,
        "It gets one conflict for every so many nodes of a turn, which is "
        "about a third of the time.")

// Batches.

TUNABLE(size_t, kRecordsInFlight, 49'152, 1, 1 << 20,
        "The most records in all batches together, which bounds the memory.")
TUNABLE(int, kMostSpareBatches, 8, 1, 64,
        "Each thread has a batch, and there are two spare ones for each, up "
        "to so many. So a slow batch holds nobody up.")
TUNABLE(double, kBatchSeconds, 0.1, 0.001, 10,
        "A batch should take about so long, to keep output and progress "
        "moving.")
TUNABLE(size_t, kBatchGrowth, 16, 2, 1024,
        "The first batch is small, for a prompt first answer. Each is at most "
        "so many times as large as the last.")
TUNABLE(size_t, kLargestQuickBatch, 1024, 1, 1 << 16,
        "The most puzzles in a batch of quick ones, so that it stays in the "
        "cache.")
TUNABLE(double, kQuickPuzzleSeconds, 3e-7, 1e-9, 1,
        "For puzzles that take longer, that limit grows in proportion. They "
        "want a long batch, since the kernel's lanes fall idle towards its "
        "end.")
TUNABLE(size_t, kLargestBatch, 8192, 1, 1 << 20,
        "The most puzzles in any batch.")

// Repair.

TUNABLE(int64_t, kMostHittingSetSteps, 2'000'000, 1, 1 << 30,
        "After so many steps, the search for the fewest clues gives way to a "
        "greedy one.")
TUNABLE(size_t, kMostFixes, 20, 1, 1000,
        "At most so many fixes of several clues are listed. More would help "
        "nobody to choose.")
TUNABLE(size_t, kCluesCompared, 32, 1, 1024,
        "The greedy search compares so many clues before it adds one.")
TUNABLE(size_t, kCellsInTrialBatch, 16'384, 1, 1 << 20,
        "In the search for redundant clues, puzzles with about so many cells "
        "in all share one batch of trials.")
TUNABLE(uint64_t, kCountedPerClue, 200, 2, 1 << 20,
        "It counts up to so many solutions with each, which is enough to tell "
        "a good clue from a poor one.")

// Generating.

TUNABLE(int, kCellsPerSeedDigit, 6, 2, 81,
        "A grid is seeded with a random digit in one of so many cells. More "
        "digits would often leave it unsolvable, and fewer would make the "
        "grids alike.")
TUNABLE(size_t, kPercentRemovedAtOnce, 42, 0, 100,
        "One check tries to remove this share of a full grid's clues. On 9x9 "
        "that works about two times in three.")
TUNABLE(size_t, kMostAttemptsAtOnce, 4096, 1, 1 << 16,
        "The most attempts in a batch. The kernel's lanes fall idle towards "
        "its end, so each should have many.")
TUNABLE(int, kMostCountedBits, 14, 2, 30,
        "The search for a pattern's digits counts solutions up to 2 to this "
        "power.")
TUNABLE(int, kPatternSteps, 20'000, 1, 1 << 30,
        "It begins afresh after so many steps.")
TUNABLE(int, kCageStepsPerRow, 8, 1, 1024,
        "The search for cages with one solution takes so many steps for each "
        "row of the grid.")
TUNABLE(int, kCageStepsPerChange, 4, 1, 1024,
        "After a change for the sake of the grade, it takes so many.")
TUNABLE(int, kIdleRedrawsPerRow, 6, 1, 1024,
        "It begins afresh after so many such changes for each row of the grid "
        "have brought the grade no nearer.")
TUNABLE(uint64_t, kNodesOfExpertCages, 8, 1, 1 << 20,
        "For an expert puzzle it enlarges cages until their proof takes so "
        "many nodes, and only then rates them.")
TUNABLE(uint64_t, kNodesOfExtremeCages, 64, 1, 1 << 20,
        "The same for an extreme one.")
TUNABLE(int, kMostIdleTrades, 100, 1, 1 << 20,
        "The search for clues begins afresh after so many trades have brought "
        "their number and the grade no nearer.")
TUNABLE(int, kTradesPerCell, 150, 1, 10'000,
        "A jigsaw's regions trade cells so often for each cell of the grid, "
        "which leaves no trace of the boxes.")
TUNABLE(uint64_t, kLayoutNodesPerCandidate, 8, 1, 1024,
        "An invented layout is dropped if one check of it takes more nodes "
        "for each digit of each cell.")
TUNABLE(int, kMostFailedRemovals, 30, 1, 1024,
        "Where removing a clue would make a puzzle too hard for its grade, "
        "the generator gives up after so many such clues in a row.")

// Explaining.

TUNABLE(int, kMostLoopSteps, 20'000, 1, 1 << 30,
        "The search for a unique loop stops after so many steps from one "
        "cell, since large grids have very many long paths.")
TUNABLE(int, kMostCellsInMind, 12, 1, 100,
        "A rule with more open cells is only narrowed, and no digit is tried "
        "in it.")
TUNABLE(int64_t, kWorkOnOneRule, 20'000, 1, 1 << 30,
        "Trying digits in one rule stops after about so many cells, "
        "combinations and edges of automata.")
TUNABLE(size_t, kMostAnalysesKept, 100'000, 1, 1 << 30,
        "So many answers on what a rule allows are remembered, at some 200 "
        "bytes each.")
