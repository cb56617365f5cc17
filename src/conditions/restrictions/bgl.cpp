// BGL: each side has a stock of length, or both share one. A move uses up its own length, and no
// move or check may be longer than what is left. Lengths count in hundredths of a square.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/distance_table.hpp"

namespace dawson {
namespace {

constexpr std::uint64_t unlimited_budget = ~std::uint64_t{0};

std::uint64_t read_budget(const Condition& condition, std::string text) {
    if (text == "-") return unlimited_budget;
    for (char& sign : text) sign = sign == ',' ? '.' : sign;
    char* end = nullptr;
    const double squares = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(squares >= 0 && squares <= 1e9)) {
        condition.refuse("needs a length or '-', not '" + text + "'");
    }
    return static_cast<std::uint64_t>(std::llround(squares * 100));
}

std::string budget_text(std::uint64_t budget) {
    if (budget == unlimited_budget) return "-";
    return fmt::format("{}", static_cast<double>(budget) / 100);
}

}  // namespace

void install_bgl(RulesBuilder& builder, const Condition& condition) {
    builder.require_flat(condition);
    if (condition.texts.empty() || condition.texts.size() > 2)
        condition.refuse("needs one or two lengths");
    const bool shared = condition.texts.size() == 1;
    const Register first = builder.add_registers(2);
    const BySide<Register> budget{{first, first + (shared ? 0 : 1)}};
    builder.rules.start.set(budget[Side::white], read_budget(condition, condition.texts.front()));
    builder.rules.start.set(budget[Side::black], read_budget(condition, condition.texts.back()));

    const auto cost_of =
        [lengths = std::make_shared<const DistanceTable>(builder.board(), 100)](const Move& move) {
            return static_cast<std::uint64_t>((*lengths)(move.from, move.to));
        };
    builder.restrict(Purpose::observation, Purpose::move,
                     [budget, cost_of](GeneralGame& game, const Mover& mover, const Move& move) {
                         return cost_of(move) <= game.position().get(budget[mover.side]);
                     });
    builder.add_effect(Phase::memory,
                       [budget, cost_of](MoveContext& play) {
                           const std::uint64_t left = play.position.get(budget[play.side]);
                           if (left == unlimited_budget || play.move.type == MoveType::special)
                               return;
                           play.position.set(budget[play.side],
                                             left - std::min(left, cost_of(play.move)));
                       },
                       {.writes = Writes::registers});
    builder.hooks().annotations.emplace_back(
        [budget, shared](GeneralGame& game, PlayedMove& played) {
            if (game.position().get(budget[played.side]) == unlimited_budget) return;
            played.note += " (" + budget_text(game.position().get(budget[Side::white]));
            if (!shared) played.note += "/" + budget_text(game.position().get(budget[Side::black]));
            played.note += ")";
        });
}

}  // namespace dawson
