// The tests for short orthodox mates, their filters, and the search that rests on them, against
// plain play.

#include "bitboard/short_mates/short_mates.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/short_mates/first_moves.hpp"
#include "bitboard/short_mates/king_escapes.hpp"
#include "rules/general_game.hpp"
#include "search/and_or/and_or_search.hpp"
#include "search/and_or/bitboard_search.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

using namespace bits;

class ShortMatesTest : public ::testing::Test {
protected:
    /// Visits the positions along a few random moves from each of so many random problems.
    void for_positions(int problems, BySide<int> most_men, int plies,
                       const std::function<void(const BitPosition&)>& visit) {
        Random random(seed_offset() + problems);
        std::shared_ptr<const MoveTables> move_tables;
        for (int done = 0; done < case_count(problems) && !HasFailure(); ++done) {
            const RandomProblem problem =
                random_problem(random, {.most_men = most_men}, move_tables);
            move_tables = problem.rules->move_tables;
            rules_ = BitboardGame::compile(*problem.rules, rules_.get());
            BitboardGame game(rules_);
            ASSERT_TRUE(game.set(problem.rules->start));
            BitPosition position = game.position();
            if (!ShortMates(movegen(), counter_).can_play(position)) continue;
            for (int ply = 0; ply < plies && !moves_of(position).empty(); ++ply) {
                visit(position);
                position = movegen().play(position, random.pick(moves_of(position)));
            }
        }
    }

    [[nodiscard]] OrthodoxMoveGen movegen() const { return {*rules_, {}}; }

    [[nodiscard]] std::vector<BitMove> moves_of(const BitPosition& position) const {
        std::vector<BitMove> moves;
        movegen().add_moves(position, moves);
        return moves;
    }

    [[nodiscard]] bool plain_mate_in_one(const BitPosition& position) const {
        return movegen().any_move(position, [&](BitMove move) {
            return movegen().is_mate(movegen().play(position, move));
        });
    }

    [[nodiscard]] bool plain_mate_in_two(const BitPosition& position) const {
        return std::ranges::any_of(moves_of(position), [&](BitMove attack) {
            const BitPosition next = movegen().play(position, attack);
            return !movegen().is_stalemate(next) &&
                   std::ranges::all_of(moves_of(next), [&](BitMove defence) {
                       return plain_mate_in_one(movegen().play(next, defence));
                   });
        });
    }

    /// Whether the side to move can make this move, and is then not mated at once.
    [[nodiscard]] bool refutes(const BitPosition& position, BitMove defence) const {
        if (!fits(position, defence)) return false;
        const BitPosition next = movegen().play(position, defence);
        return !movegen().left_in_check(next) && !plain_mate_in_one(next);
    }

    [[nodiscard]] bool has_only_plain_moves(const BitPosition& position) const {
        return position.en_passant == nowhere &&
               (position.castlings & rules_->castlings_of[position.turn]) == 0;
    }

    /// The ranks from the top, with the side to move in capitals.
    static std::string picture(const BitPosition& position) {
        std::string text = position.turn == Side::white ? "White " : "Black ";
        for (int index = 0; index < 64; ++index) {
            const int square = index ^ 56;
            const char* letters = has(position.ours, square) ? "KSBRQP" : "ksbrqp";
            const bool is_empty = !has(position.occupied(), square);
            text += is_empty ? '.' : letters[Orthodox::kind_of(position.orthodox_at(square))];
            if (index % 8 == 7) text += '/';
        }
        return text;
    }

    static std::string name(BitMove move) {
        return ' ' + std::to_string(move.from) + '-' + std::to_string(move.to);
    }

    std::shared_ptr<const BitRules> rules_;
    NodeCounter counter_;
};

TEST_F(ShortMatesTest, ListsTheLegalMoves) {
    for_positions(300, {{12, 12}}, 20, [&](const BitPosition& position) {
        const LegalMoves listed(movegen(), position);
        std::vector<BitMove> found(listed.size());
        for (std::size_t index = 0; index < listed.size(); ++index) found[index] = listed[index];
        EXPECT_TRUE(std::ranges::is_permutation(found, moves_of(position))) << picture(position);
    });
}

TEST_F(ShortMatesTest, AgreesWithPlainPlay) {
    int wins = 0;
    for_positions(500, {{9, 8}}, 12, [&](const BitPosition& position) {
        ShortMates mates(movegen(), counter_);
        EXPECT_EQ(mates.mates_in_one(position), plain_mate_in_one(position)) << picture(position);
        const bool expected = plain_mate_in_two(position);
        wins += expected ? 1 : 0;
        // The second test starts with the replies of the first.
        for (int round = 0; round < 2; ++round)
            EXPECT_EQ(mates.mates_in_two(position), expected) << picture(position);
    });
    EXPECT_GT(wins, 200);
}

TEST_F(ShortMatesTest, ADefenceRefutesEveryMoveThatItFiltersOut) {
    int dropped = 0;
    for_positions(250, {{9, 10}}, 10, [&](const BitPosition& position) {
        if (!has_only_plain_moves(position) || movegen().in_check(position)) return;
        const OrthodoxMoveGen generator = movegen();
        const Guards guards(position);
        const std::vector<BitMove> attacks = moves_of(position);
        for (const BitMove defence : moves_of(position.with_turn_skipped())) {
            FirstMoves left(generator, CoverTable::get(), position, guards);
            left.filter_by(defence);
            for (const BitMove attack : attacks) {
                const bool is_pawn = has(position.pawns(), attack.from);
                if (has(is_pawn ? left.pawn_targets : left.targets[attack.from], attack.to))
                    continue;
                ++dropped;
                EXPECT_TRUE(refutes(generator.play(position, attack), defence))
                    << picture(position) << name(attack) << name(defence);
            }
        }
    });
    EXPECT_GT(dropped, 50'000);
}

TEST_F(ShortMatesTest, TheKingEscapesWhereItIsSaidTo) {
    int refuted = 0;
    for_positions(600, {{7, 8}}, 12, [&](const BitPosition& position) {
        if (!has_only_plain_moves(position)) return;
        const Guards guards(position);
        const KingEscapes escapes(CoverTable::get(), position, guards);
        for (const BitMove attack : moves_of(position)) {
            if (attack.type != BitMoveType::plain || !escapes.refute(attack)) continue;
            ++refuted;
            const BitPosition next = movegen().play(position, attack);
            EXPECT_TRUE(std::ranges::any_of(moves_of(next),
                                            [&](BitMove defence) {
                                                return defence.man == BitMan::king &&
                                                       refutes(next, defence);
                                            }))
                << picture(position) << name(attack);
        }
    });
    EXPECT_GT(refuted, 20'000);
}

/// The other search is compared with the reference in tests/search. The table is tiny, so that it
/// forgets.
TEST_F(ShortMatesTest, LongMatesAgreeWithTheSearchForAllMen) {
    constexpr AndOrSpec mate{AndOrSpec::Form::direct, {GoalType::mate}};
    TranspositionTable table(std::size_t{1} << 16);
    TranspositionTable other_table(std::size_t{1} << 22);
    int long_wins = 0;
    for_positions(24, {{4, 4}}, 2, [&](const BitPosition& position) {
        BitboardGame game(rules_);
        game.set_legal(position);
        const auto search = make_and_or_search(game, table, counter_);
        const auto other =
            make_bitboard_and_or_search(FairyMoveGen(*rules_, {}), game, other_table, counter_);
        for (const int turns : {6, 5, 4, 3, 2, 1}) {
            const bool wins = other->attacker_wins(mate, turns);
            EXPECT_EQ(search->attacker_wins(mate, turns), wins) << picture(position) << turns;
            long_wins += wins && turns == 6 && !other->attacker_wins(mate, 3) ? 1 : 0;
            if (turns == 6) continue;
            EXPECT_EQ(search->defender_loses(mate, turns), other->defender_loses(mate, turns))
                << picture(position) << turns;
        }
    });
    EXPECT_GT(long_wins, 1);
}

}  // namespace
}  // namespace dawson::test
