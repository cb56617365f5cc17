#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/filters/last_move.hpp"
#include "bitboard/position/conversion.hpp"
#include "search/selfmate/mating_distance.hpp"
#include "search/selfmate/selfmate_in_one.hpp"
#include "search/selfmate/selfmate_in_two_filter.hpp"
#include "search/selfmate/short_selfmates.hpp"
#include "solver/solver.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

using bits::Bitboard;
using bits::BitMan;
using bits::BitMove;
using bits::OrthodoxMoveGen;

BitMan random_man(Random& random) {
    constexpr std::array men{BitMan::pawn,   BitMan::pawn, BitMan::knight,
                             BitMan::bishop, BitMan::rook, BitMan::queen};
    return random.pick(men);
}

void put(BitPosition& position, Bitboard& side, BitMan man, int square) {
    for (int plane = 0; plane < bits::orthodox_planes; ++plane) {
        position.planes[plane] |=
            bits::bit(square) & bits::all_if((static_cast<int>(man) >> plane & 1) != 0);
    }
    side |= bits::bit(square);
}

std::string pieces_of(const BitPosition& position) {
    std::string text = "Pieces";
    for (const Side side : both_sides) {
        text += side == Side::white ? " White" : " Black";
        for (const int square : bits::Squares(position.men(side))) {
            text += {' ', "KPS B   R   Q"[static_cast<int>(position.orthodox_at(square))],
                     static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
        }
    }
    return text;
}

/// Empties a square, puts a man on it, or moves any man there.
void change_one_square(Random& random, BitPosition& position) {
    const int square = random.below(64);
    const Bitboard to = bits::bit(square);
    if ((position.royals & to) != 0) return;
    position = position.without(square);
    position.ours &= ~to;
    if (random.one_in(2)) return;
    const Bitboard from = bits::bit(random.below(64));
    const auto move_in = [&](Bitboard& men) {
        men ^= (from | to) & bits::all_if((men & from) != 0);
    };
    if ((position.occupied() & from) != 0) {
        for (int plane = 0; plane < bits::orthodox_planes; ++plane) move_in(position.planes[plane]);
        for (Bitboard* men : {&position.ours, &position.theirs, &position.royals}) move_in(*men);
        return;
    }
    put(position, random.one_in(2) ? position.ours : position.theirs, random_man(random), square);
}

/// Takes back a random move, which may be a capture or a promotion. Nothing if it is not legal.
std::optional<BitMove> retract(const OrthodoxMoveGen& movegen, Random& random,
                               BitPosition& position) {
    const auto pick = [&](Bitboard squares) {
        for (int skipped = random.below(bits::count(squares)); skipped > 0; --skipped)
            squares = bits::without_lowest(squares);
        return bits::lowest(squares);
    };
    const Side side = opponent(position.turn);
    const int to = pick(position.theirs);
    BitMove move = BitMove::of(to, to, position.orthodox_at(to));
    BitMan man = move.man;
    if (bits::has(movegen.pseudo().far_end[side], to) && man != BitMan::king &&
        (man == BitMan::pawn || random.one_in(2))) {
        if (man == BitMan::pawn) return std::nullopt;
        man = BitMan::pawn;
        move.type = bits::BitMoveType::promotion;
    }
    const Bitboard behind = OrthodoxMoveGen::ahead(position.turn, bits::bit(to));
    const Bitboard origins =
        ~position.occupied() &
        (man == BitMan::pawn ? movegen.sources(side, man, to) | behind |
                                   OrthodoxMoveGen::ahead(position.turn, behind)
                             : movegen.attacks(side, man, to, position.occupied()));
    if (origins == 0) return std::nullopt;
    move.from = static_cast<std::uint8_t>(pick(origins));
    BitPosition before = movegen.play(position.with_turn_skipped(), BitMove::of(to, move.from, man))
                             .with_turn_skipped();
    if (random.one_in(3)) put(before, before.theirs, random_man(random), to);
    if (movegen.left_in_check(before) || !movegen.fits(before, move)) return std::nullopt;
    position = before;
    return move;
}

/// A bit for each way in which a selfmate in one works here: by the king or another man, by a
/// check from the mover, a discovery or zugzwang, and with or without a mate by their king.
unsigned ways_to_win(const OrthodoxMoveGen& movegen, const BitPosition& position) {
    unsigned ways = 0;
    bits::any_selfmate(movegen, position, [&](BitMove move) {
        const BitPosition next = movegen.play(position, move);
        const Bitboard checkers = movegen.check_info(next).checkers;
        const int check = checkers == 0 ? 0 : checkers == bits::bit(move.to) ? 4 : 8;
        const bool has_flight = movegen.flights_among(next, movegen.king_targets(next)) != 0;
        ways |= 1U << (check + (has_flight ? 2 : 0) + (move.man == BitMan::king ? 1 : 0));
        return false;
    });
    return ways;
}

/// Random positions seldom have a selfmate, so this wanders from one that has to the next. Each way
/// to win has a path of its own, or the commonest would crowd out the rest. It calls
/// `visit(movegen, position, has_selfmate)` for each position that it meets.
template <class Visit>
void wander_from(const OrthodoxMoveGen& movegen, const BitPosition& start, Random& random,
                 int steps, const Visit& visit) {
    std::vector<unsigned> ways{0};
    std::vector<BitPosition> paths{start};
    for (int step = 0; step < steps && !::testing::Test::HasFailure(); ++step) {
        BitPosition next = random.pick(paths);
        const int most_men = std::max(bits::count(next.occupied()), 6 + step / 1000 % 18);
        do {
            change_one_square(random, next);
        } while (random.one_in(2));
        if (bits::count(next.occupied()) > most_men || movegen.left_in_check(next)) continue;
        const unsigned found = ways_to_win(movegen, next);
        visit(movegen, next, found != 0);
        if (found == 0) continue;
        const unsigned way = bits::several(found) ? ~0U : found;
        const auto path = static_cast<std::size_t>(std::ranges::find(ways, way) - ways.begin());
        if (path == ways.size()) {
            ways.push_back(way);
            paths.emplace_back();
        }
        paths[path] = next;
    }
}

/// Wanders so many steps from each of some positions that have a selfmate in one, or nearly.
template <class Visit>
void wander(Random& random, int steps, const Visit& visit) {
    for (const char* men : {
             "White Kh2 Rh1 Bg1 Ph3 Pg2 Ra6 Sf3 Black Kh5 Bb8 Pf4 Bf1",
             "White Kh1 Pg2 Ph2 Qe6 Black Kh8 Pg7 Ph7 Ra8",
             "White Kh1 Pg2 Ph2 Qb3 Black Ka1 Pa2 Pb2 Rb8 Bh7",
             "White Kh1 Ph2 Qe4 Rg3 Black Kf1 Bb7 Pf2 Pe2 Re1",
             "White Kh1 Ph2 Pg2 Qb3 Black Ka1 Pb2 Pa2 Pe2",
             "White Kh1 Ph2 Qd8 Black Kf1 Ra1 Pa2 Pb2 Bb1",
             "White Kh1 Ph2 Pg2 Rg1 Qb6 Black Kf4 Sd3 Pe4 Pe5 Pf5 Pg4 Pg5 Pe3 Pf3",
             "White Kh1 Ph2 Pg2 Qb3 Rd8 Sg4 Black Ke1 Ra1 Pa2",
             "White Ke4 Pd4 Pf4 Pd3 Pf3 Pf5 Pd5 Qa3 Rh8 Black Ke6 Re8",
             "White Kh1 Ph2 Pg2 Qc8 Sb5 Black Ka1 Pa2 Pb2 Rd1 Bb1",
             "White Kh1 Pg2 Ph2 Be6 Re8 Black Ke1 Ra1 Pa2 Pd2 Pf2",
             "White Kg2 Rh2 Qc1 Sa5 Black Ka2 Qh7 Rh8 Pg6",
             "White Kh1 Rh2 Pe2 Qc1 Sa5 Black Ka2 Qh7 Rh8 Pg6",
             "White Kb1 Rc1 Rc4 Black Ka3 Pb3 Pc2",
             "White Ka1 Bb1 Rc5 Black Ka3 Pb3",
             "White Ka1 Bb1 Rc5 Pg4 Bf8 Black Ka3 Pb3 Sb4 Pg5",
             "White Kc1 Rb1 Ba2 Qc5 Black Ka4 Pb3 Pc3 Pd3",
             "White Kh1 Pg2 Ph2 Be6 Rd6 Black Kh6 Ra6 Rb1 Bd1",
         }) {
        const auto rules = rules_of(std::string("Pieces ") + men);
        const auto bit_rules = BitboardGame::compile(*rules);
        const OrthodoxMoveGen movegen(*bit_rules, {});
        ASSERT_TRUE(bits::ShortSelfmates::covers(movegen.rules()));
        wander_from(movegen, *to_bit_position(*bit_rules, rules->start), random, case_count(steps),
                    visit);
    }
}

/// Whether the defence is legal, and neither mates nor allows a selfmate in one.
bool refutes(const OrthodoxMoveGen& movegen, const BitPosition& position, BitMove defence) {
    if (!movegen.fits(position, defence)) return false;
    const BitPosition next = movegen.play(position, defence);
    return !movegen.left_in_check(next) && !movegen.is_mate(next) &&
           !bits::can_selfmate(movegen, next);
}

bool has_selfmate_in_two(const OrthodoxMoveGen& movegen, const BitPosition& position) {
    return movegen.any_move(position, [&](BitMove move) {
        const BitPosition next = movegen.play(position, move);
        return movegen.has_move(next) && !movegen.any_move(next, [&](BitMove defence) {
            const BitPosition last = movegen.play(next, defence);
            return !movegen.is_mate(last) && !bits::can_selfmate(movegen, last);
        });
    });
}

TEST(ShortSelfmates, FindEverySelfmateInOne) {
    Random random(21 + seed_offset());
    int selfmates = 0;
    wander(random, 40'000,
           [&](const OrthodoxMoveGen& movegen, const BitPosition& position, bool has_selfmate) {
               EXPECT_EQ(bits::has_selfmate_in_one(movegen, position), has_selfmate)
                   << pieces_of(position);
               selfmates += has_selfmate ? 1 : 0;
           });
    EXPECT_GE(selfmates, 30'000);
}

// Two moves before a selfmate in one, some first move wins against the defence.
TEST(ShortSelfmates, DropOnlyMovesThatTheDefenceRefutes) {
    Random random(22 + seed_offset());
    int dropped = 0;
    wander(random, 40'000,
           [&](const OrthodoxMoveGen& movegen, BitPosition position, bool has_selfmate) {
               const auto defence =
                   has_selfmate ? retract(movegen, random, position) : std::nullopt;
               if (!defence || !retract(movegen, random, position) || movegen.in_check(position) ||
                   !movegen.fits(position.with_turn_skipped(), *defence)) {
                   return;
               }
               bits::TargetsBySquare kept{};
               std::vector<BitMove> moves;
               movegen.add_moves(position, moves);
               for (const BitMove move : moves) kept[move.from] |= bits::bit(move.to);
               bits::drop_refuted_moves(movegen, position, *defence, kept);
               for (const BitMove move : moves) {
                   if (bits::has(kept[move.from], move.to)) continue;
                   ++dropped;
                   EXPECT_TRUE(refutes(movegen, movegen.play(position, move), *defence))
                       << pieces_of(position) << ": " << +move.from << "-" << +move.to << " "
                       << +defence->from << "-" << +defence->to;
               }
           });
    EXPECT_GE(dropped, 30'000);
}

TEST(ShortSelfmates, FindEverySelfmateInTwo) {
    Random random(23 + seed_offset());
    int selfmates = 0;
    wander(random, 8'000,
           [&](const OrthodoxMoveGen& movegen, BitPosition position, bool has_selfmate) {
               if (!has_selfmate || !retract(movegen, random, position) ||
                   !retract(movegen, random, position)) {
                   return;
               }
               NodeCounter counter;
               const bool expected = has_selfmate_in_two(movegen, position);
               EXPECT_EQ(bits::ShortSelfmates(movegen, counter).wins_in_two(position), expected)
                   << pieces_of(position);
               selfmates += expected && !bits::can_selfmate(movegen, position) ? 1 : 0;
           });
    EXPECT_GE(selfmates, 100);
}

TEST(ShortSelfmates, GiveTheSolutionsOfTheReference) {
    Random random(24 + seed_offset());
    Solver fast({.hash_bytes = std::size_t{1} << 16});
    Solver reference({.reference = true});
    int solved = 0;
    wander(random, 1'500,
           [&](const OrthodoxMoveGen& movegen, BitPosition position, bool has_selfmate) {
               if (!has_selfmate || !retract(movegen, random, position) ||
                   !retract(movegen, random, position) || !has_selfmate_in_two(movegen, position) ||
                   bits::count(position.occupied()) > 9) {
                   return;
               }
               const std::string text = pieces_of(position) + " Stipulation s#3 Option Variation";
               const Setting setting = setting_of(text);
               const auto rules = rules_of(text);
               SolutionTree found;
               SolutionTree expected;
               fast.list(setting, rules, found);
               solved += reference.list(setting, rules, expected).solutions > 0 ? 1 : 0;
               EXPECT_TRUE(found.parts == expected.parts) << text;
           });
    EXPECT_GE(solved, 5);
}

/// Takes back moves from the mate, and counts the lengths at which the bound is exact.
int expect_mate_within_reach(const OrthodoxMoveGen& movegen, Random& random, BitPosition position) {
    const auto retract_some = [&] {
        for (int tries = 0; tries < 8; ++tries) {
            BitPosition before = position;
            if (!retract(movegen, random, before) ||
                !bits::has_mating_distance(before, before.men(Side::black)))
                continue;
            position = before;
            return true;
        }
        return false;
    };
    int exact = 0;
    for (int turns = 1; turns <= 6 && retract_some() && retract_some(); ++turns) {
        EXPECT_FALSE(bits::is_too_far_from_mate(position, turns)) << pieces_of(position) << turns;
        exact += turns > 1 && bits::is_too_far_from_mate(position, turns - 1) ? 1 : 0;
    }
    return exact;
}

TEST(MatingDistance, AllowsEveryLineThatEndsInMate) {
    Random random(25 + seed_offset());
    int exact = 0;
    for (const char* men : {
             "White Ka1 Bb1 Pa2 Black Kc3 Pb2",
             "White Kh1 Rg1 Pg2 Ph2 Black Ka8 Sf2",
             "White Ke1 Bd1 Bf1 Black Ke3 Pd2",
             "White Kh4 Bg3 Ph3 Ph5 Black Kf5 Pg5",
             "White Ke2 Bd3 Bf3 Rd2 Rf2 Pe3 Se1 Bd1 Bf1 Black Kh8 Sg1",
             "White Ke4 Pd3 Pe3 Pf3 Black Ke6 Pd5 Pc5 Pg5",
         }) {
        const auto rules = rules_of(std::string("Pieces ") + men);
        const auto bit_rules = BitboardGame::compile(*rules);
        const OrthodoxMoveGen movegen(*bit_rules, {});
        BitPosition mate = *to_bit_position(*bit_rules, rules->start);
        ASSERT_TRUE(movegen.is_mate(mate)) << men;
        for (int step = 0; step < case_count(20'000) && !HasFailure(); ++step) {
            BitPosition next = mate;
            change_one_square(random, next);
            if (bits::count(next.ours) > 10 || !bits::has_mating_distance(next, next.theirs) ||
                !movegen.is_mate(next) || movegen.left_in_check(next)) {
                continue;
            }
            mate = next;
            exact += expect_mate_within_reach(movegen, random, mate);
        }
    }
    EXPECT_GE(exact, 3'000);
}

TEST(MatingDistance, CountsADoubleStepAsAVictim) {
    // 1.b4 axb3 e.p. mates.
    const auto rules = rules_of("Pieces White Ka2 Ra1 Rb1 Ba3 Pb2 Black Kc3 Pa4");
    const BitPosition position = *to_bit_position(*BitboardGame::compile(*rules), rules->start);
    EXPECT_FALSE(bits::is_too_far_from_mate(position, 1));
}

}  // namespace
}  // namespace dawson::test
