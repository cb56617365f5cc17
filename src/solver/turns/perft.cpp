#include "solver/turns/perft.hpp"

#include <optional>

#include "bitboard/bitboard_game.hpp"

namespace dawson {
namespace {

std::uint64_t count_general_turns(GeneralGame& game, int depth) {
    if (depth == 0) return 1;
    std::uint64_t total = 0;
    game.any_turn([&] {
        total += count_general_turns(game, depth - 1);
        return false;
    });
    return total;
}

}  // namespace

std::vector<PerftLine> perft(const std::shared_ptr<const Rules>& rules, int depth, bool reference) {
    GeneralGame game(rules);
    std::optional<BitboardGame> fast;
    if (!reference && depth > 1) {
        if (auto compiled = BitboardGame::compile(*rules)) fast.emplace(std::move(compiled));
    }
    std::vector<PerftLine> lines;
    game.any_turn([&] {
        const bool is_fast = fast && fast->set(game.position());
        lines.push_back({game.last_turn(),
                         is_fast ? fast->perft(depth - 1) : count_general_turns(game, depth - 1)});
        return false;
    });
    return lines;
}

}  // namespace dawson
