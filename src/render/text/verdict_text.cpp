#include "render/text/verdict_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "language/writer/problem_writer.hpp"
#include "notation/line_notation.hpp"

namespace dawson {
namespace {

/// A verdict is one line; the JSON has the rest.
constexpr std::size_t most_listed = 20;

template <class Items, class Describe>
std::string listed(const Items& items, std::string_view between, const Describe& describe) {
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), most_listed); ++index) {
        if (index > 0) text += between;
        text += describe(items[index]);
    }
    if (items.size() > most_listed) text += fmt::format(" and {} more", items.size() - most_listed);
    return text;
}

std::string listed(const std::vector<std::string>& texts, std::string_view between) {
    std::string text;
    for (const std::string& one : texts) text.append(text.empty() ? "" : between).append(one);
    return text;
}

class Evidence {
public:
    Evidence(const Judgement& judgement, const Setting& setting, Language language)
        : found_(judgement), setting_(setting), notation_(setting, language) {}

    std::string text() {
        parts_ = found_.impossibilities;
        add_shortest();
        add_solutions();
        for (const Failure& failure : found_.failures) parts_.push_back(failure_text(failure));
        parts_.insert(parts_.end(), found_.lacks.begin(), found_.lacks.end());
        add_duals();
        add_extent();
        for (const DecidingRight& right : found_.rights) {
            parts_.push_back(fmt::format("{} {} {}", name_of(right.verdict),
                                         right.is_added ? "with" : "without", right.option));
        }
        if (found_.themes && !found_.themes->empty()) {
            parts_.push_back("themes: " + listed(*found_.themes, ", "));
        }
        return listed(parts_, "; ");
    }

private:
    [[nodiscard]] std::string lines(const std::vector<SolutionNode>& firsts) const {
        return listed(firsts, ", ", [&](const auto& first) { return notation_.line(first); });
    }

    [[nodiscard]] std::string turns(const std::vector<SolutionNode>& nodes,
                                    std::string_view between) const {
        return listed(nodes, between,
                      [&](const SolutionNode& node) { return notation_.numbered_turn(node); });
    }

    void add_shortest() {
        if (found_.shortest.empty()) return;
        parts_.push_back(fmt::format("{} {} sooner by {}", found_.moves_saved,
                                     found_.moves_saved == 1 ? "move" : "moves",
                                     lines(found_.shortest)));
    }

    void add_solutions() {
        const std::vector<SolutionNode>& all = found_.solutions;
        if (all.empty()) {
            // The solver does not start on a diagram in which a king can be taken.
            if (found_.verdict != Verdict::illegal) {
                parts_.emplace_back(found_.outcome.is_exhaustive() ? "no solution"
                                                                   : "no solution so far");
            }
            return;
        }
        if (found_.verdict == Verdict::too_short && !found_.shortest.empty()) return;
        const char* noun = setting_.stipulation.form == PlayForm::battle ? "key" : "solution";
        const bool is_open = !found_.outcome.is_exhaustive();
        if (!found_.cooks.empty()) {
            parts_.push_back((found_.cooks.size() > 1 ? "cooks " : "cook ") +
                             listed(found_.cooks, ", ",
                                    [&](std::size_t index) { return notation_.line(all[index]); }));
        } else if (notation_.is_unwritten_key(all.front())) {
            parts_.emplace_back("every defence fails");
            return;
        } else if (all.size() == 1) {
            parts_.push_back(fmt::format("{} {}", noun, lines(all)));
        } else {
            parts_.push_back(fmt::format("{}{} {}s: {}", is_open ? "at least " : "", all.size(),
                                         noun, lines(all)));
        }
        if (!found_.knows_keys && found_.verdict >= Verdict::cooked) {
            parts_.push_back(
                fmt::format("only the count was checked ({} intended)", found_.intended));
        }
    }

    [[nodiscard]] std::string failure_text(const Failure& failure) const {
        const std::string what = failure.is_try ? "intended try " : "intended ";
        if (!failure.play) return what + failure.written + " is no legal move";
        const SolutionNode& play = *failure.play;
        const std::string move = what + notation_.numbered_turn(play);
        if (failure.is_try && play.next.empty() && play.role != TurnRole::attempt) {
            return move + (play.role == TurnRole::key ? " has no refutation" : " is no try");
        }
        return move + (play.next.empty() ? " fails" : " fails to " + turns(play.next, ", "));
    }

    void add_duals() {
        if (found_.duals.empty()) return;
        parts_.push_back(listed(found_.duals, "; ", [&](const Dual& dual) {
            return fmt::format("after {} either {}", turns(dual.variation, " "),
                               turns(dual.continuations, " or "));
        }));
    }

    /// What was left untested.
    void add_extent() {
        const Progress& reached = found_.reached;
        if (found_.outcome.stopped) {
            const bool in_main_search = reached.first_moves_done < reached.first_moves;
            parts_.push_back(!in_main_search ? "partial: stopped early"
                                             : fmt::format("partial: stopped after {} of {} first "
                                                           "moves, at length {}",
                                                           reached.first_moves_done,
                                                           reached.first_moves, reached.moves));
        }
        if (found_.outcome.narrowed ||
            (found_.outcome.cut_short && found_.verdict == Verdict::unknown)) {
            parts_.push_back("partial: tested only under Option " + narrowing_options());
        }
    }

    [[nodiscard]] std::string narrowing_options() const {
        const Options& all = setting_.options;
        const Options narrowing{.max_threat = all.max_threat,
                                .max_flights = all.max_flights,
                                .non_trivial = all.non_trivial,
                                .max_solutions = all.max_solutions,
                                .start_move_number = all.start_move_number,
                                .up_to_move_number = all.up_to_move_number};
        return listed(option_texts(narrowing, setting_.diagram.board, Language::english), " ");
    }

    const Judgement& found_;
    const Setting& setting_;
    LineNotation notation_;
    std::vector<std::string> parts_;
};

/// A tab or a line end would break the fields.
std::string as_field(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return text.empty() ? "-" : text;
}

}  // namespace

std::string evidence_text(const Judgement& judgement, const Setting& setting, Language language) {
    return Evidence(judgement, setting, language).text();
}

std::string verdict_line(std::string_view file, int index, const Problem& problem, const Twin& twin,
                         const Judgement& judgement) {
    return fmt::format("{}:{}{}{}\t{}\t{}\t{}\t{}\n", as_field(std::string(file)), index,
                       twin.label, judgement.is_second_side ? "/duplex" : "",
                       name_of(judgement.verdict), as_field(twin.setting.stipulation.text),
                       as_field(listed(problem.authors, "; ")),
                       evidence_text(judgement, twin.setting, problem.language));
}

std::string summary_text(const VerdictCounts& counts, std::uint64_t refused) {
    std::vector<std::string> parts;
    for (std::size_t verdict = counts.size(); verdict-- > 0;) {
        if (counts[verdict] == 0) continue;
        parts.push_back(fmt::format("{} {}", counts[verdict], verdict_names[verdict]));
    }
    const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    return fmt::format("{} verdict{}{}{}{}\n", total, total == 1 ? "" : "s", total > 0 ? ": " : "",
                       listed(parts, ", "),
                       refused > 0 ? fmt::format("; {} refused", refused) : "");
}

}  // namespace dawson
