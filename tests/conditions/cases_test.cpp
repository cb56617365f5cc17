// Runs the cases in cases/*.txt. Blank lines part them, and `#` starts a comment. A case is a
// problem, and then one or more of
//   moves: all the legal turns, in any order
//   captures: those that capture
//   play: what `dawson solve` prints, with any spacing
//   refused: a part of the error
//   > a line of the solution; together, all that start with a move number, in any order
// Solutions must be the same with and without the search's shortcuts.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

#include "support/paths.hpp"
#include "support/problems.hpp"
#include "support/tsv.hpp"

namespace dawson::test {
namespace {

struct Case {
    std::string problem;
    std::vector<std::pair<std::string, std::string>> expectations;
    std::vector<std::string> lines;
};

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::vector<std::string> listed_moves(const std::string& list) {
    std::vector<std::string> moves;
    for (std::size_t start = list.find_first_not_of(' '); start < list.size();) {
        const std::size_t end = std::min(list.find(", ", start), list.size());
        moves.push_back(list.substr(start, end - start));
        start = end + 2;
    }
    std::sort(moves.begin(), moves.end());
    return moves;
}

/// With single spaces, sorted.
std::vector<std::string> numbered_lines(const std::string& solution) {
    std::vector<std::string> lines;
    for (const std::string& line : split(solution, '\n')) {
        std::string tidy;
        for (const std::string& word : words_of(line)) tidy.append(tidy.empty() ? "" : " ") += word;
        if (!tidy.empty() && std::isdigit(tidy[0]) != 0) lines.push_back(tidy);
    }
    std::sort(lines.begin(), lines.end());
    return lines;
}

std::vector<Case> cases_in(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::vector<Case> cases(1);
    for (std::string line; std::getline(file, line);) {
        Case& last = cases.back();
        const std::string label = line.substr(0, line.find(':'));
        if (line.empty()) {
            if (!last.problem.empty()) cases.emplace_back();
        } else if (line.starts_with("> ")) {
            last.lines.push_back(line.substr(2));
            std::sort(last.lines.begin(), last.lines.end());
        } else if (label == "moves" || label == "captures" || label == "play" ||
                   label == "refused") {
            last.expectations.emplace_back(label, line.substr(label.size() + 1));
        } else if (line[0] != '#') {
            last.problem += line + '\n';
        }
    }
    return cases;
}

std::string agreed_solution(const std::string& problem) {
    std::string solution = solution_of(problem);
    EXPECT_EQ(solution, solution_of(problem, {.reference = true}));
    return solution;
}

void expect(const std::string& problem, const std::string& label, const std::string& value) {
    if (label == "play") {
        EXPECT_EQ(words_of(agreed_solution(problem)), words_of(value));
    } else if (label == "refused") {
        const std::string message = refusal_of(problem);
        EXPECT_NE(message.find(value.substr(1)), std::string::npos) << message;
    } else {
        std::vector<std::string> moves = moves_of(problem);
        std::erase_if(moves, [&](const std::string& move) {
            return label == "captures" && move.find('*') == std::string::npos;
        });
        EXPECT_EQ(moves, listed_moves(value));
    }
}

void run_case(const Case& one) {
    SCOPED_TRACE(one.problem);
    EXPECT_FALSE(one.expectations.empty() && one.lines.empty()) << "nothing is expected";
    for (const auto& [label, value] : one.expectations) expect(one.problem, label, value);
    if (!one.lines.empty()) {
        EXPECT_EQ(numbered_lines(agreed_solution(one.problem)), one.lines);
    }
}

TEST(Cases, AllHold) {
    std::size_t count = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(source_path("tests/conditions/cases"))) {
        SCOPED_TRACE(entry.path());
        for (const Case& one : cases_in(entry.path())) {
            run_case(one);
            ++count;
        }
    }
    EXPECT_GT(count, 300U);
}

}  // namespace
}  // namespace dawson::test
