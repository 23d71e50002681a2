// The numbers that trade one cost against another in the exact-cover library.
//
// No value within its range changes which solutions exist. Some change their
// order or the count of nodes. Limits on input are in size_limits.h. The
// numbers that fix the shards, and those that inner loops need at compile time,
// stand next to their code. docs/extending.md says how to measure a change.
//
// TUNABLE(type, name, default, least, most, meaning)

// Choosing an engine.

TUNABLE(int32_t, kItemsWorthIndexing, 1024, 0, 10'000'000,
        "With more items, Dancing Links keeps an index of their degrees, and "
        "does not scan them all at each node.")
TUNABLE(int64_t, kMaxMaskWords, 1 << 22, 0, 1 << 24,
        "The bitset engine takes no problem whose masks need more 64-bit "
        "words. Beyond 32 MiB, every step would wait for memory.")
TUNABLE(int64_t, kMostWordsWithoutLists, 1 << 20, 0, 1 << 24,
        "If its masks would need more, a rare colour gets a list instead.")
TUNABLE(int32_t, kGreatestKeptDegree, 32'000, 2, 32'000,
        "It keeps degrees in 16 bits. An item with so many options is counted "
        "afresh at each node.")

// The bitset engine. It may count a small subtree by a sweep, which makes no
// effort to choose items well. Now and then it tries both ways on one subtree.

TUNABLE(uint64_t, kLongestSweepTrial, 4096, 1, 1 << 20,
        "The most nodes that the sweep gets in such a trial.")
TUNABLE(uint64_t, kUnfinishedTrialFactor, 4, 1, 64,
        "A sweep that does not finish its trial is taken to need so many "
        "times its nodes.")
TUNABLE(uint64_t, kNodesPerSolutionWhenDense, 16, 1, 1024,
        "A tree with a solution in every so many nodes has few dead ends, so "
        "choosing items well gains nothing. It is swept, and never weighted.")
TUNABLE(uint64_t, kSweptPerWalked, 5, 0, 1024,
        "The sweep visits so many nodes in the time of one ordinary node.")

// The weighted engine.

TUNABLE(int32_t, kMostItemsForWeightedBitsets, 600, 0, 16'383,
        "With more primary items it runs on Dancing Links, which then makes "
        "forced moves sooner than bitsets do.")
TUNABLE(float, kBumpGrowth, 1.001F, 1, 2,
        "Each failure weighs so many times as much as the one before. By "
        "default the last thousand or so decide the order of the items.")
TUNABLE(float, kWeightNoise, 0.01F, 0, 1,
        "A search with restarts adds random noise of up to this to each "
        "item's first weight of 1.")
TUNABLE(uint64_t, kFailuresPerRun, 100, 1, 1'000'000,
        "The failures between restarts are this, times a term of Luby's "
        "sequence.")
TUNABLE(float, kOwnBidIgnored, 0.93F, 0, 1,
        "When belief propagation sums an option's rivals for an item, it "
        "leaves out this share of the option's own message. The textbook has "
        "1, which grows too sure of itself where items form short cycles.")
TUNABLE(float, kLeastDoubt, 0.02F, 0.001F, 1,
        "This is added to the chance that an option is wrong, so that the "
        "weights decide among options that are all but certain.")
TUNABLE(size_t, kOptionsSweptPerNode, 16, 1, 1024,
        "Updating the beliefs of so many options takes about as long as a "
        "node, and counts as one.")

// Whether a count or a list branches by weights.

TUNABLE(double, kLeastNodesToWeigh, 3e7, 0, 1e30,
        "Weights get a trial only if the plain tree seems to have so many "
        "nodes.")
TUNABLE(uint64_t, kLongestWeightsTrial, 30'000, 1, 1'000'000,
        "The most nodes for that trial, and for each estimate that follows "
        "it.")
TUNABLE(uint64_t, kWeightsTrialEntries, 900'000'000, 1, 1'000'000'000'000,
        "The trial's nodes times the problem's entries stay below this, since "
        "large problems have dear nodes.")
TUNABLE(int, kWeightsSavingNeeded, 3, 0, 1000,
        "Weights are used if the tree seems so many times as large without "
        "them.")

// Looking at the limits: often enough that a deadline is met closely, and
// seldom enough to hide the cost of the clock.

TUNABLE(uint64_t, kSolverNodesPerCheck, 1024, 1, 1 << 16,
        "The most nodes between looks, in a search on one thread. No turn of "
        "a tree search is shorter.")
TUNABLE(uint64_t, kDriverNodesPerCheck, 4096, 1, 1 << 16,
        "The same for each job of a search on many threads.")
TUNABLE(uint64_t, kMemoNodesPerCheck, 512, 1, 1 << 16,
        "The same for the memo table, whose nodes are the dearest.")
TUNABLE(uint64_t, kEntriesPerCheck, 50'000'000, 1, 1'000'000'000,
        "One node may touch every entry, so the nodes between looks times the "
        "entries stay below this.")
TUNABLE(uint64_t, kCheapNodesPerCheck, 16'384, 1, 1 << 20,
        "The most nodes between looks for the sweep and for parity, whose nodes "
        "take as long on any problem.")

// Threads.

TUNABLE(uint64_t, kNodesPerJob, 16'384, 1, 1 << 30,
        "A job gives its untried branches away after so many nodes.")
TUNABLE(uint64_t, kJobNodesPerEntry, 8, 0, 1024,
        "It gets so many more for each entry, since starting a job takes time "
        "in proportion to those.")
TUNABLE(uint64_t, kCountingJobFactor, 8, 1, 1024,
        "A job that only counts is so many times as long, since its nodes are "
        "cheaper.")
TUNABLE(size_t, kLargestSolutionBatch, 256, 1, 1 << 16,
        "A thread hands over up to so many solutions at once, to spare the "
        "lock.")
TUNABLE(size_t, kMostHeldWords, 1 << 22, 1, 1 << 30,
        "Solutions that wait for an earlier job may take so many 32-bit "
        "words. Then their threads wait too.")
TUNABLE(size_t, kWordsPerHeldSolution, 16, 0, 64,
        "What such a solution takes beyond a word for each of its options.")

// Finding one or two solutions. The plain search gets one turn in each round,
// and a share is a number of such turns. Turns double from round to round.

TUNABLE(uint64_t, kFirstSearchTurn, 8192, 1, 1 << 20,
        "The nodes of the first turn. Most problems end within it, and never "
        "pay for setting up another method.")
TUNABLE(uint64_t, kFirstTurnPerItem, 2, 0, 64,
        "The first turn has so many more nodes for each item, so that it can "
        "reach a leaf.")
TUNABLE(uint64_t, kFirstRestartShare, 2, 1, 64,
        "The first share of a search with restarts. It doubles in each round.")
TUNABLE(uint64_t, kFirstBeliefShare, 16, 1, 64,
        "The same, if beliefs guide the search.")
TUNABLE(uint64_t, kFirstMemoryShare, 2, 1, 64,
        "The same, if it remembers the failures of earlier runs instead.")
TUNABLE(uint64_t, kFirstShareForTwo, 1, 1, 64,
        "The first share of each, if two solutions are wanted. That mostly "
        "ends in a proof that there is only one, at which clause learning is "
        "better.")
TUNABLE(uint64_t, kMostRestartShare, 32, 1, 256,
        "The share of a search with restarts grows no further.")
TUNABLE(uint64_t, kMostBeliefShare, 64, 1, 256,
        "The same, if beliefs guide a search for one solution.")
TUNABLE(uint64_t, kBlockByBlockShare, 64, 0, 1024,
        "The share of solving blocks one by one. It is large, since that "
        "gives up at the first block that fails.")
TUNABLE(uint64_t, kEarlyRelaxationShare, 16, 0, 1024,
        "The share of branch and bound on a problem with multiplicities, from "
        "the first round on.")
TUNABLE(int, kRoundsBeforeRelaxing, 3, 0, 64,
        "On other problems it has a share of 1, after so many rounds.")
TUNABLE(uint64_t, kTurnsForRelaxedRoot, 16, 1, 1024,
        "Until branch and bound has first branched, it may take up to so many "
        "turns in a row.")
TUNABLE(int, kMadeUpCosts, 1000, 1, 1'000'000,
        "It gives the options random costs from 1 to this.")
TUNABLE(uint64_t, kMemoProofShare, 256, 0, 1024,
        "The share of the memo table. It is large, since a table that saves "
        "no work gives up early.")
TUNABLE(size_t, kMemoBytesToRefute, 128 << 20, 0, 1 << 30,
        "The memory of that table.")
TUNABLE(uint64_t, kNodesPerConflict, 8, 1, 1024,
        "Clause learning gets one conflict for every so many nodes of a turn. "
        "A conflict takes as long as some hundred nodes, so learning gets "
        "most of the time.")
TUNABLE(size_t, kEntriesToDelayLearning, 50'000, 0, 200'000'000,
        "From so many entries on, building the clauses takes longer than a "
        "few rounds do.")
TUNABLE(int, kRoundsOfDelayedLearning, 2, 0, 64,
        "Clause learning then sits out so many rounds.")

// Clause learning.

TUNABLE(size_t, kMostPairwise, 32, 0, 1024,
        "Among up to so many options, 'at most one' is a clause for each "
        "pair, which propagates best. Beyond that, a counter is much smaller.")
TUNABLE(int64_t, kMostClauses, 16'000'000, 0, 100'000'000,
        "CaDiCaL gets no problem with more clauses. Each takes about 150 "
        "bytes.")
TUNABLE(int64_t, kMostClausesInTurns, 3'000'000, 0, 100'000'000,
        "The same, if it only takes turns and was not asked for by name.")
TUNABLE(int64_t, kLeastClausesInBackground, 200'000, 0, 100'000'000,
        "From so many clauses on, CaDiCaL runs on a thread of its own. Some "
        "of its steps then take a noticeable time, and cannot be interrupted.")

// The trials that a count begins with.

TUNABLE(double, kTrialShare, 48, 1e-9, 1e9,
        "Parity, the survey of symmetries and the sweep each get one node for "
        "every so many that the count seems to need without them.")
TUNABLE(uint64_t, kEntriesSetUpPerNode, 8, 1, 1 << 20,
        "There is no such trial if it would have less than a node for every "
        "so many entries, which is about what setting it up takes.")

// Parity.

TUNABLE(int32_t, kMostItemsForParity, 8192, 0, 65'536,
        "It takes no problem with more exact items. Its matrix has a bit for "
        "each pair of them.")
TUNABLE(uint64_t, kParityWordsPerNode, 64, 1, 1024,
        "Adding so many words of that matrix takes about as long as a node.")
TUNABLE(uint64_t, kParityShare, 1, 0, 64,
        "Its share in a search for one or two solutions.")
TUNABLE(uint64_t, kParityNodes, 200'000, 1, 1 << 30,
        "In a count, its second turn may have so many more nodes than its first. It "
        "gets no third, since the count may be far quicker than it seems.")
TUNABLE(uint64_t, kParityNodesPerEntry, 1, 0, 1024,
        "The first has at most so many for each entry.")
TUNABLE(uint64_t, kNodesAfterParity, 100'000, 0, 1 << 30,
        "Once parity has shown a conflict, the search for a smaller one gets so "
        "many nodes.")
TUNABLE(uint64_t, kEntriesAfterParity, 1'000'000'000, 0, 1'000'000'000'000,
        "Those nodes times the problem's entries stay below this.")

// The sweep.

TUNABLE(int, kMostFrontierBits, 63, 0, 63,
        "It takes no problem whose frontier needs more bits.")
TUNABLE(uint64_t, kSweepTestsPerNode, 16, 1, 1024,
        "Testing whether so many options fit takes about as long as a node.")
TUNABLE(uint64_t, kOpeningSweepPerEntry, 32, 1, 1 << 20,
        "Its first turn has at most so many nodes for each entry.")
TUNABLE(size_t, kFrontiersBeforeJudging, 1 << 17, 1, 1 << 30,
        "A table with so many frontiers must show that it saves work.")
TUNABLE(double, kWaysPerFrontierNeeded, 1.5, 1, 1e6,
        "Each frontier must then be reached in so many ways, on average.")

// Symmetry. A step is one node of nauty's own search.

TUNABLE(size_t, kEdgesPerNode, 16, 1, 1 << 20,
        "A step counts as a node for every so many edges of the graph.")
TUNABLE(uint64_t, kFewestSurveySteps, 8, 1, 1024,
        "Symmetries are not sought with less work than so many steps.")
TUNABLE(uint64_t, kSurveyGrowth, 4, 2, 64,
        "A count whose tree has outgrown its estimate tries again, each time "
        "with so many times as much work.")
TUNABLE(uint64_t, kMostSurveySteps, 4096, 64, 1 << 20,
        "A count seeks them for at most so many steps.")
TUNABLE(uint64_t, kMostSurveyNodes, 20'000'000, 1000, 1 << 30,
        "Nor does it seek them for more nodes.")
TUNABLE(double, kLeastSplitGain, 1.4, 1.001, 1e6,
        "A count is split only if that seems to make it so many times as short.")
TUNABLE(double, kReachNeeded, 0.5, 0, 1,
        "The search reaches an item if its deepest random walk has decided on "
        "this share of the item's options.")
TUNABLE(int, kLargestGroupToRank, 48, 1, 1 << 30,
        "With more symmetries, a count is always split on one item.")
TUNABLE(size_t, kOrbitsWorthForcing, 2, 0, 1024,
        "Otherwise a split on one item forces its options only if their orbits "
        "are at most so many times the options of the item with the fewest.")
TUNABLE(size_t, kRanksTimesItems, 16, 0, 64,
        "A split on several items has this many ranks, divided by their number. "
        "More ranks have fewer ties, and more cases.")
TUNABLE(uint64_t, kStepsPerCase, 16, 0, 1024,
        "Setting up the search of one case takes about so many steps.")
TUNABLE(uint64_t, kNodesPerCase, 16'384, 0, 1 << 20,
        "It also takes so many nodes, for its estimate and its trials.")
TUNABLE(int, kDeepestSplit, 256, 2, 256,
        "Cases are split again up to so many times. Each level holds a copy of "
        "its problem.")
TUNABLE(int, kRoundsBeforeSymmetry, 2, 0, 64,
        "In a search for one or two solutions, it sits out so many rounds.")
TUNABLE(uint64_t, kGroupSearchShare, 64, 1, 64,
        "It then has this share to find the group. That is large, since a "
        "small group is found at once.")
TUNABLE(uint64_t, kSymmetryProofShare, 2, 0, 64,
        "After that it has this share.")
TUNABLE(int, kLeastOrderToRefute, 64, 1, 1 << 30,
        "It gives up there unless the problem has so many symmetries.")
TUNABLE(uint64_t, kSymmetricGuessShare, 64, 0, 256,
        "With so many, the search for a symmetric solution has this share.")
TUNABLE(uint64_t, kGuessesPerTurn, 64, 1, 1024,
        "One symmetry gets at most its turn divided by this.")
TUNABLE(int, kProductsPerGuess, 40, 1, 256,
        "Symmetries are multiplied so often to get the next random one.")
TUNABLE(int, kGreatestGuessPower, 8, 1, 64,
        "That is raised to a random power, up to this.")
TUNABLE(size_t, kMostBytesToListGroup, 16 << 20, 0, 1 << 30,
        "Distinct solutions are counted by Burnside's lemma if all symmetries "
        "fit into this. Otherwise they are listed.")
TUNABLE(uint64_t, kProbesBeforeOrbits, 4, 1, 1024,
        "So many random walks tell whether a part of such a list is long "
        "enough to look for its symmetries.")

// The memo table.

TUNABLE(int32_t, kMostItemsToMemoiseOnBitsets, 1024, 0, 16'383,
        "With more items it runs on Dancing Links, since the bitset engine "
        "copies the degrees of all items at each depth.")
TUNABLE(double, kFrontierWorthReordering, 0.8, 0, 2,
        "Items are put in a new order if that cuts the widest frontier to "
        "this share of what it was.")
TUNABLE(size_t, kNeighboursOfHub, 3, 1, 1024,
        "An item with more than so many times the median number of neighbours "
        "goes last in that order, since it would widen every frontier.")
TUNABLE(uint64_t, kMostPairsToOrder, 30'000'000, 0, 1'000'000'000,
        "No order is sought if the options join more pairs of items.")
TUNABLE(uint64_t, kMemoTrialProbes, 16, 1, 1024,
        "So many random walks estimate the plain tree before a count.")
TUNABLE(uint64_t, kMemoTrialShare, 256, 1, 1 << 20,
        "The table has a trial of one node for every so many of that "
        "estimate, so that a useless table costs little.")
TUNABLE(uint64_t, kShortestMemoTrial, 2048, 1, 1 << 16,
        "The trial has at least so many nodes.")
TUNABLE(uint64_t, kLongestMemoTrial, 1 << 20, 1 << 16, 1 << 30,
        "It has at most so many.")
TUNABLE(uint64_t, kMemoTrialNodesPerItem, 8, 0, 1024,
        "It also gets so many for each item, so that it reaches some leaves.")
TUNABLE(double, kMemoSavingNeeded, 8, 0, 1e6,
        "In the long run, the plain search must need so many times the "
        "table's nodes, or it takes over. The table's nodes are dearer, and "
        "it has one thread.")
TUNABLE(double, kMemoTrialsPerDemand, 4, 1e-6, 1e6,
        "Savings grow with a search, so that factor begins at 1, and rises by "
        "1 whenever the table has run for so many times the length of its "
        "trial.")
TUNABLE(uint64_t, kMostSolutionsToList, 100'000'000'000,
        1'000'000, 1'000'000'000'000'000,
        "Without a diagram, marginals and samples list at most so many "
        "solutions.")

// Estimates.

TUNABLE(uint64_t, kEntriesPerProbe, 50'000, 1, 1 << 30,
        "Each random walk rebuilds the links, so a problem with more entries "
        "gets fewer walks than were asked for.")

// The race for the cheapest solutions. Turns double from round to round.

TUNABLE(size_t, kMostEntriesWithoutRelaxing, 1000, 0, 200'000'000,
        "Up to so many entries, the capped search opens the race.")
TUNABLE(uint64_t, kTurnBeforeRelaxing, 16'384, 0, 1 << 30,
        "The nodes of that opening turn.")
TUNABLE(uint64_t, kFirstTurnOfRace, 32'768, 1, 1 << 30,
        "The nodes of the first round's turns.")
TUNABLE(uint64_t, kPricingTurnPerEntry, 10, 0, 1024,
        "The capped search begins by pricing the items, so it sits out the "
        "rounds whose turns have fewer nodes for each entry.")
TUNABLE(uint64_t, kTurnWorthPricing, 300'000, 0, 1 << 30,
        "It sits out no round whose turns have so many nodes.")
TUNABLE(uint64_t, kLaggardsShare, 16, 1, 1024,
        "The turn of the search with the worse bound is divided by this.")
TUNABLE(uint64_t, kBranchingsBeforeJudging, 48, 0, 1 << 20,
        "Branch and bound keeps its whole turn until it has branched so "
        "often.")
TUNABLE(uint64_t, kItemsPerCappedWork, 100, 1, 10'000'000,
        "A node of the capped search counts once more for every so many "
        "items, since it takes longer.")
TUNABLE(uint64_t, kOptionsPerCappedWork, 500, 1, 10'000'000,
        "The same for the options under its cap.")
TUNABLE(uint64_t, kTurnThatDecides, 8'000'000, 0, 1 << 30,
        "Branch and bound drops out if it has the worse bound once turns are "
        "longer than this.")
TUNABLE(double, kLeadThatDecides, 1.08, 0, 100,
        "It also drops out as soon as the capped search has raised its bound "
        "so many times as far.")
TUNABLE(uint64_t, kFirstTurnAlone, 4'000'000, 1, 1 << 30,
        "The capped search then begins with a turn of at least so many nodes, "
        "since the end of a turn wastes work.")
TUNABLE(uint64_t, kWorkPerReport, 1'000'000, 10'000, 1 << 30,
        "Branch and bound reports its progress after so much work.")
TUNABLE(uint64_t, kFirstSolutionTurnPerEntry, 2, 0, 1024,
        "While branch and bound is in the race, the search for any solution "
        "sits out the rounds whose turns have fewer nodes for each entry.")
TUNABLE(uint64_t, kFirstSolutionShare, 2, 1, 1024,
        "Its turn is divided by this, since its nodes are dear.")

// Parts of a problem, which have a race of their own.

TUNABLE(uint64_t, kFirstTurnOfPart, 8192, 1, 1 << 20,
        "The nodes of the first round's turns.")
TUNABLE(uint64_t, kLastTurnOfPart, 131'072, 1, 1 << 24,
        "At first such a race has no round with longer turns.")
TUNABLE(uint64_t, kWorkOfLastTurn, 5, 1, 64,
        "The whole race counts as so many turns of its last round.")
TUNABLE(size_t, kEntriesReducedPerNode, 4, 1, 1024,
        "Cutting out a part counts as a node for every so many entries of the "
        "whole.")
TUNABLE(uint64_t, kTurnWorthSymmetry, 100'000, 0, 1 << 30,
        "Symmetries are sought once turns are so long.")
TUNABLE(uint64_t, kSymmetryTurnPerEntry, 20, 0, 1024,
        "They must also have so many more nodes for each entry.")
TUNABLE(size_t, kCasesAtOnce, 8, 1, 1024,
        "So many cases of orbital branching are shared among the threads.")

// Neighbourhood search.

TUNABLE(uint64_t, kTurnWorthNeighbourhoods, 1'000'000, 0, 1 << 30,
        "It sits out the rounds with shorter turns, in which most proofs end.")
TUNABLE(int, kMostNeighbourHalvings, 3, 0, 16,
        "Its share halves after each turn without an improvement, up to so "
        "many times.")
TUNABLE(double, kFirstNeighbourhood, 16, 2, 1024,
        "At first it frees so many options of the solution.")
TUNABLE(double, kSettledShare, 0.6, 0.1, 0.9,
        "That number grows if a greater share of a batch's parts are solved "
        "to the end, and otherwise shrinks.")
TUNABLE(double, kNeighbourhoodGrowth, 0.5, 0.01, 1,
        "It changes by the difference of those shares, times this.")
TUNABLE(size_t, kFewestPartsAtOnce, 4, 1, 16,
        "A batch, which the threads share, has at least so many parts.")
TUNABLE(size_t, kMostPartsAtOnce, 64, 16, 1024,
        "It grows to so many while none brings an improvement.")
TUNABLE(size_t, kFruitlessParts, 128, 16, 256,
        "After so many of those the turn ends, and each later part gets twice "
        "as long.")
TUNABLE(size_t, kStepsPerFreedOption, 32, 1, 64,
        "The walk that picks the options has at most so many steps for each.")
TUNABLE(size_t, kIdleStepsPerSeed, 16, 1, 1024,
        "After so many steps that free none, it begins anew elsewhere.")

// The capped search.

TUNABLE(uint64_t, kFirstCheapestTurn, 32'768, 1, 1 << 30,
        "The nodes of its first turn, when it has no rival.")
TUNABLE(uint64_t, kCheapestTurnPerEntry, 8, 0, 1024,
        "That turn has so many more nodes for each entry.")
TUNABLE(uint64_t, kCheapestTurnGrowth, 4, 2, 16,
        "Each further turn is so many times as long.")
TUNABLE(uint64_t, kUncappedTurnShare, 32, 1, 1024,
        "Each turn begins with a search without a cap, to have some solution "
        "at a time-out. That gets the turn divided by this.")
TUNABLE(int, kFirstCapQuantile, 16, 2, 1024,
        "The first cap is half of a low penalty: one in so many of the "
        "positive penalties is lower.")
TUNABLE(int, kCapGrowthDivisor, 4, 1, 1024,
        "When all under the cap is searched, the cap grows by itself divided "
        "by this.")
TUNABLE(int, kMostCapDoublings, 4, 0, 4,
        "That step doubles whenever the last one failed to double the nodes, "
        "up to so many times in a row.")
TUNABLE(uint64_t, kNegligibleNodes, 100, 0, 1 << 20,
        "The nodes count as doubled only if they exceed twice the last by "
        "this.")
TUNABLE(size_t, kTiesKept, 64, 1, 1024,
        "Up to so many solutions that tie for the last place are collected. "
        "If there are more, a second search picks among them in a fixed "
        "order, which is slower.")

// Branch and bound on the linear relaxation.

TUNABLE(int32_t, kMostRowsToRelax, 100'000, 0, 10'000'000,
        "It takes no problem with more items, since the simplex method would "
        "not finish even the root.")
TUNABLE(double, kFirstArtificialCost, 4, 1, 16,
        "An artificial column lets an item go without options. At first it "
        "costs so many times the dearest option, since a low cost is kinder "
        "to the arithmetic.")
TUNABLE(double, kArtificialCostGrowth, 16, 2, 1024,
        "While such a column is still in use, its cost is multiplied by this.")
TUNABLE(double, kLastArtificialCost, 1024, 16, 1024,
        "It stops growing at so many times the dearest option.")
TUNABLE(size_t, kOptionsPerRowWithoutSifting, 20, 0, 1 << 20,
        "With up to so many options for each item, the programme has them all "
        "from the start. Otherwise it adds them as they become promising.")
TUNABLE(int, kFirstOptionsPerRow, 6, 1, 1024,
        "It then begins with so many for each option that an item needs.")
TUNABLE(size_t, kExtraOptionsAdded, 100, 1, 1 << 20,
        "At a time it adds one option for each item, and so many more.")
TUNABLE(uint64_t, kPivotsPerSetUp, 20, 1, 1024,
        "Starting the simplex method counts as the work of so many pivots.")
TUNABLE(size_t, kOptionsPricedPerNode, 16, 1, 1024,
        "Computing so many reduced costs counts as the work of one node.")
TUNABLE(uint64_t, kPivotsBeyondTurn, 500, 50, 1 << 20,
        "A turn may overrun by so many pivots, since a pause costs a fresh "
        "start.")
TUNABLE(size_t, kQuestionsTried, 4, 1, 64,
        "Strong branching tries so many ways to split a node before it picks "
        "one.")
TUNABLE(uint64_t, kPivotsPerTrial, 30, 1, 1024,
        "It gives each side of such a split so many pivots.")
TUNABLE(size_t, kMostItemsPaired, 24, 0, 1024,
        "A split may ask whether one option covers two given items. Such "
        "pairs come from at most so many items of an option.")
TUNABLE(uint64_t, kLeafNodes, 20'000, 0, 1 << 20,
        "Before a node is split, a tree search of so many nodes tries to "
        "finish it.")
TUNABLE(double, kLeafShrinkage, 0.85, 0, 1,
        "If that fails, it is next tried on a node with at most this share of "
        "its open options.")
TUNABLE(double, kLeafGrowth, 1.02, 1, 2,
        "That limit is multiplied by this at each node.")
TUNABLE(size_t, kItemsPerLeafWork, 300, 1, 1 << 20,
        "A node of that search counts once more for every so many items.")
TUNABLE(int, kRoundsOfColourCuts, 12, 0, 64,
        "The root gains cuts for coloured items at most so many times.")
TUNABLE(int, kPassesInBands, 12, 0, 12,
        "A search for several solutions first keeps to costs within 1/4096 of "
        "the cheapest. It makes so many passes, each with a band twice as "
        "wide, and then one without a band.")
TUNABLE(size_t, kMostWaitingBytes, 16 << 20, 0, 1 << 30,
        "Once waiting nodes take so much memory, the search goes depth first.")

// Branch and price.

TUNABLE(uint64_t, kBlockTurnPerEntry, 4, 0, 1024,
        "It sits out the rounds whose turns have fewer nodes for each entry, "
        "since finding the blocks takes about that long.")
TUNABLE(uint64_t, kLeadingBlocksShare, 8, 1, 64,
        "Its share while no other search has a better bound.")
TUNABLE(double, kMostLinkingShare, 0.34, 0, 1,
        "It takes no problem in which a greater share of the items link the "
        "blocks.")
TUNABLE(double, kBlockResolution, 0.35, 0.1, 4,
        "Modularity counts the weight that two clusters would share by chance "
        "so many times. Less gives larger blocks.")
TUNABLE(int, kMostMergingPasses, 40, 0, 1024,
        "Clusters are merged in at most so many passes.")
TUNABLE(size_t, kMostStepsInBlock, 1024, 1, 4096,
        "Nor one with more steps in a block, since ordering them takes "
        "quadratic time.")
TUNABLE(size_t, kMostClustersOfItem, 256, 2, 1024,
        "An item of more steps has no say in which of them make a block.")
TUNABLE(uint64_t, kMostUnfoldedArcs, 4'000'000, 0, 100'000'000,
        "It gives up on a block whose diagram has more arcs before it is "
        "reduced.")
TUNABLE(uint64_t, kMostBlockArcs, 20'000'000, 0, 100'000'000,
        "It also gives up if all reduced diagrams have more. Each takes about "
        "40 bytes.")
TUNABLE(uint64_t, kNodesPerUnfoldedArc, 2, 1, 64,
        "Making one arc takes about as long as so many nodes.")
TUNABLE(size_t, kArcsPerNode, 16, 1, 1024,
        "Passing over so many arcs takes about as long as a node.")
TUNABLE(size_t, kWaysPerRow, 8, 2, 1024,
        "The master programme keeps at most so many columns for each row.")
TUNABLE(uint64_t, kMostMasterPivotsPerRow, 50, 1, 1024,
        "It gets so many pivots for each row, and otherwise counts as failed.")
TUNABLE(double, kPriceInertia, 0.7, 0, 0.99,
        "New prices lie so far from the master's towards the best so far.")
TUNABLE(double, kDivingShare, 0.5, 0, 0.9,
        "This share of its work goes to dives.")
TUNABLE(double, kMostKeptInDive, 0.8, 0, 1,
        "A dive keeps a random share of the best solution, up to this.")

// Pricing the items for the capped search, by the volume algorithm.

TUNABLE(size_t, kPricingEntries, 30'000'000, 0, 1 << 30,
        "Its rounds times the problem's entries come to about this.")
TUNABLE(size_t, kFewestPricingRounds, 40, 1, 100,
        "It has at least so many rounds.")
TUNABLE(size_t, kMostPricingRounds, 1000, 100, 10'000,
        "It has at most so many.")
TUNABLE(size_t, kPricingRoundsOfPart, 100, 1, 10'000,
        "The same for a part of a problem.")
TUNABLE(double, kFirstPriceStep, 0.125, 0.001, 1,
        "Its first step is this share of the largest cost.")
TUNABLE(double, kLeastPriceStep, 0.01, 0.001, 1,
        "It ends when the step has shrunk to this.")
TUNABLE(double, kPriceStepGrowth, 1.1, 1, 2,
        "The step is multiplied by this after a round that improves the "
        "bound.")
TUNABLE(double, kSubgradientsAveraged, 8, 1, 64,
        "The direction is a moving average of about so many subgradients.")
TUNABLE(int, kMostChargedSlack, 8, 0, 16,
        "Room that an item leaves unused is charged for, if it can be at most "
        "so much. Each unit of it adds two options.")
