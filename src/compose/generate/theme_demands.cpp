#include "compose/generate/theme_demands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/verdict/line_steps.hpp"
#include "compose/mechanism/mechanisms.hpp"

namespace dawson {
namespace {

/// What a theme needs under the rules of ordinary chess.
struct ThemeDemand {
    std::string_view theme;
    Kind man = Kind::none;
    int moves = 1;  ///< Of one side.
    int lines = 1;  ///< Of help or series play.
    bool needs_defence = false;
    bool needs_mate = false;
};

constexpr ThemeDemand theme_demands[] = {
    {.theme = "underpromotion", .man = Kind::pawn},
    {.theme = "allumwandlung", .man = Kind::pawn},
    {.theme = "excelsior", .man = Kind::pawn, .moves = 5},
    {.theme = "babson", .man = Kind::pawn},
    {.theme = "castling", .man = Kind::rook},
    {.theme = "en-passant", .man = Kind::pawn},
    {.theme = "switchback", .moves = 2},
    {.theme = "star-flights", .lines = 4, .needs_defence = true},
    {.theme = "y-flights", .lines = 3, .needs_defence = true},
    {.theme = "albino", .man = Kind::pawn, .lines = 4},
    {.theme = "pickaninny", .man = Kind::pawn, .lines = 4},
    {.theme = "bristol", .moves = 2},
    {.theme = "indian", .moves = 3, .needs_mate = true},
    {.theme = "grimshaw", .lines = 2, .needs_defence = true},
    {.theme = "novotny", .needs_defence = true},
    {.theme = "plachutta", .needs_defence = true},
    {.theme = "self-block", .needs_mate = true},
    {.theme = "battery", .lines = 2, .needs_mate = true},
    {.theme = "half-pin", .lines = 2, .needs_defence = true, .needs_mate = true},
    {.theme = "barulin", .needs_defence = true},
    {.theme = "levman", .needs_defence = true},
    {.theme = "black-correction", .needs_defence = true},
    {.theme = "defences-on-one-square", .needs_defence = true},
    {.theme = "mates-on-one-square", .needs_defence = true},
    {.theme = "fleck", .needs_defence = true},
    {.theme = "karlstrom-fleck", .needs_defence = true},
    {.theme = "variations", .needs_defence = true},
    {.theme = "pin-mate", .needs_mate = true},
    {.theme = "model-mate", .needs_mate = true},
    {.theme = "ideal-mate", .needs_mate = true},
    {.theme = "echo", .lines = 2, .needs_mate = true},
};

ThemeDemand demand_of(const Theme& theme) {
    const auto* row = std::ranges::find(theme_demands, theme.name, &ThemeDemand::theme);
    return row != std::end(theme_demands) ? *row : ThemeDemand{.needs_defence = theme.needs_phases};
}

std::vector<Man> all_men_of(const PreparedSpec& prepared) {
    std::vector<Man> men = prepared.others;
    for (const PlacedMan& placed : prepared.frame.diagram.men) men.push_back(placed.man);
    return men;
}

/// Other men and conditions can do what ordinary ones cannot, so nothing is ruled out for them.
bool is_ordinary_play(const PreparedSpec& prepared) {
    const Setting& frame = prepared.frame;
    const auto is_ordinary = [](Man man) {
        return man.kind() <= Kind::bishop && man.colour() != Colour::neutral &&
               man == Man(man.colour(), man.kind());
    };
    return frame.conditions.empty() && !frame.stipulation.structured &&
           frame.stipulation.ending != Ending::reciprocal &&
           !frame.stipulation.uses(GoalType::diagram) && !frame.options.null_moves &&
           !frame.diagram.piece_types.hides_catalogue() &&
           std::ranges::all_of(all_men_of(prepared), is_ordinary);
}

/// How many moves the side that makes the last one has in a line, and how many the other has.
std::pair<int, int> moves_of_sides(const Setting& frame) {
    SolvePlan plan;
    plan.make(frame);
    std::pair moves{0, 0};
    auto step = first_step(plan.spec, plan.root);
    if (!step) return {max_moves, max_moves};
    for (; step; step = step_after(plan.spec, *step))
        moves = {moves.second + (plan.spec.step(*step).type == StepType::idle ? 0 : 1),
                 moves.first};
    return moves;
}

/// A rook or bishop that mates is no better than a queen, and a defender's is no worse. Nor does a
/// queen that moves once do anything for a helpmate that one of those could not.
std::string lack_for_promotions(std::string_view theme, const PreparedSpec& prepared) {
    const Stipulation& stipulation = prepared.frame.stipulation;
    if (stipulation.goal.type != GoalType::mate || stipulation.ending > Ending::help ||
        stipulation.form == PlayForm::series || stipulation.moves > 2 || stipulation.half_move ||
        (theme != "babson" && (theme != "allumwandlung" || stipulation.form != PlayForm::battle ||
                               prepared.spec.solutions > 1)))
        return {};
    return "longer play: two moves cannot force all its promotions";
}

/// What ordinary play lacks for the theme, or nothing.
std::string lack_in_ordinary_play(const Theme& theme, const PreparedSpec& prepared) {
    const Stipulation& stipulation = prepared.frame.stipulation;
    const Board& board = prepared.board();
    ThemeDemand demand = demand_of(theme);
    if (theme.name == "null-move-key" && board.shape() == Shape::flat)
        return "a --board on which a man can come back to its square, such as VerticalCylinder";
    if (demand.man != Kind::none &&
        std::ranges::count(all_men_of(prepared), demand.man, &Man::kind) == 0)
        return demand.man == Kind::pawn ? "a pawn in the material" : "a rook in the material";
    if (theme.name == "excelsior")
        demand.moves =
            board.shape() == Shape::flat ? std::min(board.height() - 3, demand.moves) : 1;
    const bool is_plain_ending = stipulation.ending <= Ending::help;
    const auto [last_side, other_side] = moves_of_sides(prepared.frame);
    const bool is_mating_side = demand.needs_mate && is_plain_ending;
    if ((is_mating_side ? last_side : std::max(last_side, other_side)) < demand.moves)
        return fmt::format("{} moves of {} side", demand.moves,
                           is_mating_side ? "the mating" : "one");
    if (demand.needs_mate && stipulation.goal.type == GoalType::stalemate) return "a mate";
    const bool is_battle = stipulation.form == PlayForm::battle;
    if (is_battle && is_plain_ending && demand.needs_defence && other_side == 0)
        return "defences, and so two moves or more";
    if (!is_battle && is_plain_ending && prepared.spec.solutions < demand.lines)
        return fmt::format("--solutions {} or more in help or series play", demand.lines);
    return lack_for_promotions(theme.name, prepared);
}

std::string lack_for(const Theme& theme, const PreparedSpec& prepared) {
    const bool is_battle = prepared.frame.stipulation.form == PlayForm::battle;
    if (theme.scope == ThemeScope::battle_play && !is_battle) return "direct, self or reflex play";
    if (theme.scope == ThemeScope::two_lines && (is_battle || prepared.spec.solutions < 2))
        return "help or series play, with --solutions 2 or more";
    if (theme.name == "needs-board" && prepared.board().shape() == Shape::flat)
        return "a --board that is not flat";
    return is_ordinary_play(prepared) ? lack_in_ordinary_play(theme, prepared) : "";
}

}  // namespace

void require_possible(const ThemeUse& use, const PreparedSpec& prepared) {
    const std::string lack = lack_for(*use.theme, prepared);
    if (lack.empty()) return;
    const std::string homes = is_far_from_home(use, prepared.spec) ? homes_of(use) : "";
    throw InputError(fmt::format("the theme {} needs {}{}{}", use.theme->name, lack,
                                 homes.empty() ? "" : "; try ", homes));
}

std::string warning_for(const ThemeUse& use, const ComposeSpec& spec) {
    const std::string_view name = use.theme->name;
    if (!is_far_from_home(use, spec)) return {};
    if (name == "babson") {
        return fmt::format(
            "the theme babson is out of Dawson's reach in this play; try {}, or give a scheme to "
            "'compose complete'",
            homes_of(use));
    }
    return fmt::format("the theme {} may take very long to find in this play; try {}", name,
                       homes_of(use));
}

}  // namespace dawson
