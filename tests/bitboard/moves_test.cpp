// The bitboard game against the general one, and its last-ply tests against plain play.

#include <algorithm>
#include <array>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/filters/last_move.hpp"
#include "bitboard/filters/last_move_under_conditions.hpp"
#include "bitboard/filters/mate_in_two_filter.hpp"
#include "rules/general_game.hpp"
#include "support/position_families.hpp"

namespace dawson::test {
namespace {

using bits::BitMove;

/// What is compared of the position after a move.
using Observed = std::array<std::uint64_t, 3>;

template <class Game>
Observed observe(Game& game, Key key, const Rules& rules) {
    auto facts = static_cast<std::uint64_t>(game.result());
    for (const GoalType type :
         {GoalType::mate, GoalType::stalemate, GoalType::check, GoalType::capture,
          GoalType::en_passant, GoalType::win, GoalType::loss, GoalType::undecided}) {
        facts = 2 * facts + (BitboardGame::covers({type}, rules) && game.reached({type}) ? 1 : 0);
    }
    return {key.low, key.high, 2 * facts + (game.has_move() ? 1 : 0)};
}

std::vector<Observed> general_outcomes(GeneralGame& game, const BitRules& rules) {
    std::vector<Observed> observed;
    game.any_turn([&] {
        const auto position = bits::to_bit_position(rules, game.position());
        observed.push_back(observe(game, position ? position->key() : Key{}, game.rules()));
        return false;
    });
    std::sort(observed.begin(), observed.end());
    return observed;
}

std::vector<Observed> bitboard_outcomes(BitboardGame& game, const Rules& rules) {
    std::vector<Observed> observed;
    for (const BitboardGame::Move move : game.candidates()) {
        game.any_outcome(move, [&] {
            observed.push_back(observe(game, game.key(), rules));
            return false;
        });
    }
    std::sort(observed.begin(), observed.end());
    return observed;
}

class BitboardFamily : public ::testing::TestWithParam<PositionFamily> {
protected:
    /// Calls `test` with both games at each position of short random games, until one fails.
    void for_positions(int games, FunctionRef<void(GeneralGame&, BitboardGame&)> test) {
        Random random = GetParam().random();
        std::shared_ptr<const MoveTables> move_tables;
        std::shared_ptr<const BitRules> rules;
        for (int left = case_count(games) * GetParam().weight; left > 0 && !HasFailure(); --left) {
            const RandomProblem problem = random_problem(random, GetParam().recipe, move_tables);
            SCOPED_TRACE(as_input(problem.setting));
            move_tables = problem.rules->move_tables;
            rules = BitboardGame::compile(*problem.rules, rules.get());
            ASSERT_NE(rules, nullptr);
            GeneralGame general(problem.rules);
            BitboardGame fast(rules);
            for (int ply = 0; ply < plies && general.has_move() && !HasFailure(); ++ply) {
                SCOPED_TRACE(ply);
                ASSERT_TRUE(fast.set(general.position()));
                test(general, fast);
                general.play(random.pick(general.legal_turns()));
            }
        }
    }

    static constexpr int plies = 12;
};

TEST_P(BitboardFamily, BothGamesHaveTheSameMoves) {
    for_positions(40, [](GeneralGame& general, BitboardGame& fast) {
        const std::vector<Observed> expected = general_outcomes(general, fast.rules());
        EXPECT_EQ(bitboard_outcomes(fast, general.rules()), expected);
        EXPECT_EQ(fast.perft(1), expected.size());
        if (!fast.rules().fast_conditions || general.in_check(general.turn())) return;
        const auto compare = [&] {
            EXPECT_EQ(bitboard_outcomes(fast, general.rules()),
                      general_outcomes(general, fast.rules()))
                << "after a skipped turn";
            return true;
        };
        general.after_skipped_turn([&] { return fast.after_skipped_turn(compare); });
    });
}

template <class MoveGen>
std::vector<BitMove> legal_moves(const MoveGen& movegen, const BitPosition& position) {
    std::vector<BitMove> moves;
    movegen.add_moves(position, moves);
    return moves;
}

template <class MoveGen>
void check_last_plies(const MoveGen& movegen, const BitPosition& position) {
    std::array<int, 2> found{};
    std::array<int, 2> expected{};
    bool checks = false;
    bits::any_mate(movegen, position, [&](BitMove) { return ++found[0] < 0; });
    bits::any_selfmate(movegen, position, [&](BitMove) { return ++found[1] < 0; });
    for (const BitMove move : legal_moves(movegen, position)) {
        const BitPosition next = movegen.play(position, move);
        expected[0] += movegen.is_mate(next) ? 1 : 0;
        expected[1] += bits::must_mate(movegen, next) ? 1 : 0;
        checks = checks || movegen.in_check(next);
        EXPECT_TRUE(move.type > bits::BitMoveType::promotion || movegen.fits(position, move));
    }
    EXPECT_EQ(found, expected) << "mates and selfmates";
    EXPECT_EQ(bits::can_check(movegen, position), checks);
}

class LastMoveFamily : public BitboardFamily {};

TEST_P(LastMoveFamily, FiltersMissNothing) {
    for_positions(6, [](GeneralGame& /*general*/, BitboardGame& fast) {
        bits::with_movegen(fast.rules(), [&](const auto& movegen) {
            for (const BitMove move : legal_moves(movegen, fast.position())) {
                check_last_plies(movegen, movegen.play(fast.position(), move));
            }
        });
    });
}

/// Whether the first move solves a mate or selfmate in two, by tests that are checked above.
template <class MoveGen>
bool is_key(const MoveGen& movegen, const BitPosition& position, BitMove first, bool is_self) {
    const BitPosition next = movegen.play(position, first);
    const auto refutes = [&](BitMove defence) {
        const BitPosition last = movegen.play(next, defence);
        if (!is_self) return !bits::can_mate(movegen, last);
        return !movegen.is_mate(last) && !bits::can_selfmate(movegen, last);
    };
    return movegen.has_move(next) && !movegen.any_move(next, refutes);
}

template <class MoveGen>
void check_filter(const MoveGen& movegen, const BitPosition& position, bool is_self,
                  BitMove defence) {
    std::vector<BitMove> kept;
    bits::add_first_moves(movegen, position, is_self, defence, kept);
    for (const BitMove move : legal_moves(movegen, position)) {
        if (std::find(kept.begin(), kept.end(), move) != kept.end()) continue;
        EXPECT_FALSE(is_key(movegen, position, move, is_self))
            << int{move.from} << '-' << int{move.to} << (is_self ? " in s#2" : " in #2");
    }
}

class MateInTwoFamily : public BitboardFamily {};

TEST_P(MateInTwoFamily, FilterKeepsEveryKey) {
    for_positions(7, [](GeneralGame& /*general*/, BitboardGame& fast) {
        bits::with_plain_movegen(fast.rules(), [&](const auto& movegen) {
            const BitPosition& position = fast.position();
            check_filter(movegen, position, true, {});
            if (movegen.in_check(position)) return;
            for (const BitMove defence : legal_moves(movegen, position.with_turn_skipped())) {
                if (!::testing::Test::HasFailure()) check_filter(movegen, position, false, defence);
            }
        });
    });
}

INSTANTIATE_TEST_SUITE_P(Random, BitboardFamily, ::testing::ValuesIn(bitboard_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(FastConditions, BitboardFamily,
                         ::testing::ValuesIn(fast_condition_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Random, LastMoveFamily, ::testing::ValuesIn(families_with_mates()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(FastConditions, LastMoveFamily,
                         ::testing::ValuesIn(fast_condition_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Random, MateInTwoFamily, ::testing::ValuesIn(families_with_mates()),
                         family_name);

}  // namespace
}  // namespace dawson::test
