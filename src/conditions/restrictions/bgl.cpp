// BGL: each side has a stock of length, or both share one. A move uses up its own length, and no
// move or check may be longer than what is left. Lengths count in hundredths of a square.

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/square_geometry.hpp"

namespace dawson {
namespace {

constexpr std::uint64_t endless_stock = ~std::uint64_t{0};

std::uint64_t read_stock(const ConditionUse& use, std::string text) {
    if (text == "-") return endless_stock;
    for (char& sign : text) sign = sign == ',' ? '.' : sign;
    char* end = nullptr;
    const double squares = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(squares >= 0 && squares <= 1e9)) {
        RulesBuilder::refuse(use, "needs a length or '-', not '" + text + "'");
    }
    return static_cast<std::uint64_t>(std::llround(squares * 100));
}

std::string stock_text(std::uint64_t stock) {
    if (stock == endless_stock) return "-";
    return fmt::format("{}", static_cast<double>(stock) / 100);
}

std::uint64_t cost_of(const Board& board, const Move& move) {
    return static_cast<std::uint64_t>(std::llround(100 * separation(board, move.from, move.to)));
}

}  // namespace

void install_bgl(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_flat(use);
    if (use.texts.empty() || use.texts.size() > 2)
        RulesBuilder::refuse(use, "needs one or two lengths");
    const bool shared = use.texts.size() == 1;
    const Register first = builder.add_registers(2);
    const BySide<Register> stock{{first, first + (shared ? 0 : 1)}};
    builder.rules.start.set(stock[Side::white], read_stock(use, use.texts.front()));
    builder.rules.start.set(stock[Side::black], read_stock(use, use.texts.back()));

    builder.restrict(Purpose::observation, Purpose::move,
                     [stock](GeneralGame& game, const Mover& mover, const Move& move) {
                         return cost_of(game.board(), move) <=
                                game.position().get(stock[mover.side]);
                     });
    builder.add_effect(Phase::memory, [stock](MoveContext& play) {
        const std::uint64_t left = play.position.get(stock[play.side]);
        if (left == endless_stock || play.move.type == MoveType::special) return;
        play.position.set(stock[play.side],
                          left - std::min(left, cost_of(play.game.board(), play.move)));
    });
    builder.hooks().notes.emplace_back([stock, shared](GeneralGame& game, PlayedMove& played) {
        if (game.position().get(stock[played.side]) == endless_stock) return;
        played.note += " (" + stock_text(game.position().get(stock[Side::white]));
        if (!shared) played.note += "/" + stock_text(game.position().get(stock[Side::black]));
        played.note += ")";
    });
}

}  // namespace dawson
