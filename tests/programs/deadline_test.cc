// Every command that has --timeout must keep to one deadline. The clock here
// moves only when it is read, so no real time decides anything.

#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "dlx/base/watchdog.h"
#include "gtest/gtest.h"
#include "tools/cli/commands.h"

namespace gavotte::cli {
namespace {

std::atomic<int> readings;

// Puts 70 things into triples, which no method here refutes quickly. Some
// triples are missing, so that there is no symmetry.
std::string UnevenTriples() {
  constexpr int kThings = 70;
  std::string items;
  std::string options;
  for (int a = 0; a < kThings; ++a) {
    items += "t" + std::to_string(a) + " ";
    for (int pair = 0; pair < a * a; ++pair) {
      const int b = pair / a;
      const int c = pair % a;
      if (c < b && (a * a + 3 * b * c + c) % 29 == 0)
        options += "\nt" + std::to_string(a) + " t" + std::to_string(b) + " t" +
                   std::to_string(c) + " |" + std::to_string(a * b % 7);
    }
  }
  return items + options;
}

struct Job {
  std::string input;
  std::string flags;
};

// For each command, work that would read the clock far more often than allowed.
std::map<std::string, std::vector<Job>> LongJobs() {
  const std::string empty(81, '.');
  const std::string sparse = "1" + std::string(255, '.');
  std::string full;
  for (int cell = 0; cell < 256; ++cell)
    full += "123456789ABCDEFG"[(cell / 16 * 4 + cell / 64 + cell) % 16];
  const std::string hard =
      "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8."
      "..2.....1";
  const Job triples = {UnevenTriples()};
  const Job shard = {triples.input, "--shard 1/1000"};
  const Job slowly = {
      ".LittleKiller~46~R1C9.LittleKiller~46~R1C8.LittleKiller~46~R9C2."
      "LittleKiller~46~R9C3.LittleKiller~46~R7C9"
      ".LittleKiller~46~R1C1.LittleKiller~46~R2C1.LittleKiller~46~R3C1"};
  return {{"check", {slowly, {full, "--minimal"}}},
          {"solve", {slowly}},
          {"count", {{empty, "--limit 0"}}},
          {"candidates", {{sparse}, {empty}}},
          {"repair", {{sparse}, {empty}, {empty, "--apply"}}},
          {"explain", {{hard}}},
          {"rate", {{hard}}},
          {"print", {{hard}}},
          {"generate", {{"", "--size 25 --seed 1"}}},
          {"tile",
           {{"region 64x64\npieces pentominoes any\npieces dominoes any"},
            {"region 6x10\npieces pentominoes", "--engine dlx"},
            {"region 64x64\npieces pentominoes any", "--to dlx"},
            {"lattice hexagonal\nregion 9x9\nwrap rows columns\npieces "
             "trihexes any",
             "--first"}}},
          {"cover count", {triples, {triples.input, "--distinct"}, shard}},
          {"cover solve", {triples, {triples.input, "--all"}, shard}},
          {"cover best", {triples}},
          {"cover why", {triples}},
          {"cover marginals", {triples}},
          {"cover sample", {triples, {"a\na\na\n", "--count 1000000"}}},
          {"cover estimate", {{triples.input, "--probes 1000000000"}}}};
}

void ExpectEndsInTime(const std::string& command, const Job& job) {
  constexpr int kTimeout = 100;
  const std::filesystem::path folder =
      testing::TempDir() + "gavotte-deadline-" + std::to_string(getpid());
  std::filesystem::create_directory(folder);
  const std::string stem = folder / "job";
  std::ofstream(stem + ".in") << job.input;
  std::vector<std::string> arguments =
      absl::StrSplit(command + " " + job.flags, ' ', absl::SkipEmpty());
  arguments.insert(arguments.end(),
                   {"--threads", "1", "--timeout", std::to_string(kTimeout),
                    "--output", stem + ".out"});
  if (!job.input.empty()) arguments.push_back(stem + ".in");
  readings = 0;
  base::injected_clock = [] { return static_cast<double>(++readings); };
  const Exit exit = Command::Run(WholeProgram(), arguments);
  base::injected_clock = nullptr;
  EXPECT_NE(exit, Exit::kError) << command;
  EXPECT_GE(readings, kTimeout)
      << command << " " << job.flags << " is too short a job";
  EXPECT_LE(readings, 2 * kTimeout) << command << " " << job.flags;
  std::filesystem::remove_all(folder);
}

void Walk(const Usage& usage,
          const std::map<std::string, std::vector<Job>>& jobs) {
  for (const Usage& command : usage.commands) Walk(command, jobs);
  for (const Usage::Option& option : usage.options) {
    if (option.names != std::vector<std::string>{"--timeout"}) continue;
    const std::string name = usage.name.substr(usage.name.find(' ') + 1);
    ASSERT_TRUE(jobs.contains(name)) << "add a long job for " << name;
    for (const Job& job : jobs.at(name)) ExpectEndsInTime(name, job);
  }
}

TEST(Deadline, CoversAllTheWorkOfEveryCommand) {
  Walk(Command::Describe(WholeProgram()), LongJobs());
}

}  // namespace
}  // namespace gavotte::cli
