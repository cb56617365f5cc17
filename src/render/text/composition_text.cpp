#include "render/text/composition_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "language/writer/problem_writer.hpp"
#include "notation/intended/intention.hpp"
#include "notation/line_notation.hpp"

namespace dawson {
namespace {

/// A longer remark is continued in another.
constexpr std::size_t remark_width = 100;

void add_remarks(const std::string& heading, const std::vector<std::string>& items,
                 std::vector<std::string>& remarks) {
    std::string line;
    for (const std::string& item : items) {
        if (!line.empty() && line.size() + item.size() > remark_width)
            remarks.push_back(std::exchange(line, {}));
        line += line.empty() ? heading + ": " : ", ";
        line += item;
    }
    if (!line.empty()) remarks.push_back(line);
}

Intention intention_of(const Composition& made) {
    const Notation notation(made.setting.diagram, Language::english);
    Intention intention{.lines = made.play};
    if (with_first_moves(intention, made.setting).keys.size() == made.solutions.size() &&
        made.intended_tries.empty())
        return intention;
    for (const SolutionNode& solution : made.solutions)
        intention.keys.push_back(notation.turn(solution.turn));
    for (const SolutionNode& attempt : made.intended_tries)
        intention.tries.push_back(notation.turn(attempt.turn));
    // A word of the input cannot hold every move that a condition can write.
    const auto is_no_word = [](const std::string& key) {
        return key.empty() || (key.find(' ') != std::string::npos && !key.ends_with(" ep."));
    };
    std::erase_if(intention.tries, is_no_word);
    if (std::any_of(intention.keys.begin(), intention.keys.end(), is_no_word)) {
        return {.solutions = static_cast<int>(made.solutions.size()), .lines = made.play};
    }
    return intention;
}

}  // namespace

Problem as_problem(const Composition& made, const Problem* source, const Composition* original) {
    Problem problem{.authors = {"Dawson (computer program)"}};
    if (source != nullptr)
        problem = {.authors = source->authors,
                   .origins = source->origins,
                   .awards = source->awards,
                   .titles = source->titles};
    add_remarks(original != nullptr ? "Twin found by Dawson" : "Changed by Dawson",
                change_texts(made), problem.remarks);
    add_remarks("Loses", loss_texts(made), problem.remarks);
    add_remarks("Themes", theme_texts(made.themes), problem.remarks);
    std::vector<std::string> reasons;
    reasons.reserve(made.merit.items.size());
    for (const Merit::Item& item : made.merit.items) {
        reasons.push_back(item.points == 0 ? item.reason
                                           : fmt::format("{} {:+}", item.reason, item.points));
    }
    add_remarks(fmt::format("Score {}", made.merit.score()), reasons, problem.remarks);
    if (original != nullptr) {
        problem.twins.push_back({.label = twin_label(0),
                                 .setting = original->setting,
                                 .intention = intention_of(*original)});
        problem.twins.push_back(
            {twin_label(1), false, made.changes, made.setting, intention_of(made)});
    } else {
        problem.twins.push_back({.setting = made.setting, .intention = intention_of(made)});
    }
    return problem;
}

bool can_be_twin(const Composition& made) {
    return std::none_of(made.changes.begin(), made.changes.end(), [](const TwinChange& change) {
        return change.type == TwinType::conditions && change.conditions.empty();
    });
}

std::vector<std::string> change_texts(const Composition& made) {
    std::vector<std::string> texts;
    texts.reserve(made.changes.size());
    for (const TwinChange& change : made.changes) {
        texts.push_back(
            can_be_twin(made)
                ? twin_commands({.changes = {change}, .setting = made.setting}, Language::english)
                : "no condition");
    }
    return texts;
}

std::vector<std::string> loss_texts(const Composition& made) {
    constexpr std::array part_names{"the variation", "the set play", "the try"};
    const LineNotation notation(made.setting, Language::english);
    std::vector<std::string> texts;
    for (const Loss& loss : made.losses) {
        std::string text = part_names.at(static_cast<std::size_t>(loss.part));
        for (const SolutionNode& turn : loss.turns) text += ' ' + notation.line(turn);
        texts.push_back(text);
    }
    return texts;
}

std::string tally_text(const Tally& tally) {
    constexpr std::array names{"illegal", "unsolvable", "short", "cooked", "with too few solutions",
                               "sound"};
    std::string text =
        fmt::format("{} positions: {} sound", tally.total(), tally[Soundness::sound]);
    for (std::size_t soundness = names.size() - 1; soundness-- > 0;) {
        if (tally.counts[soundness] > 0)
            text += fmt::format(", {} {}", tally.counts[soundness], names[soundness]);
    }
    return text;
}

std::string record_text(const LengthRecord& record) {
    std::string text =
        record.moves == 0 ? "no sound problem of any length that was tried\n"
                          : fmt::format("the longest sound problems have {} moves\n", record.moves);
    if (record.tried == 0) return text;
    if (record.most_needed.value_or(0) > 0)
        text += fmt::format("no solvable position needs more than {} moves\n", *record.most_needed);
    return text + fmt::format("{} of {} legal positions have no solution in {}\n",
                              record.unsolvable, record.legal,
                              record.most_needed ? "any number of moves"
                                                 : fmt::format("{} moves", record.tried));
}

}  // namespace dawson
