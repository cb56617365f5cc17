// The bitboard game against the general one, and its last-ply tests against plain play.

#include <algorithm>
#include <array>
#include <iterator>

#include "bitboard/any_rules.hpp"
#include "bitboard/filters/filtered_mates.hpp"
#include "bitboard/filters/last_move.hpp"
#include "bitboard/filters/last_move_under_conditions.hpp"
#include "bitboard/filters/mate_in_two_filter.hpp"
#include "bitboard/position/conversion.hpp"
#include "bitboard/position/off_bitboards.hpp"
#include "bitboard/with_movegen.hpp"
#include "rules/general_game.hpp"
#include "support/position_families.hpp"

namespace dawson::test {
namespace {

using bits::BitMove;
using bits::has;

/// What is compared of the position after a move.
using Observed = std::array<std::uint64_t, 3>;

template <class Game>
Observed observe(Game& game, Key key) {
    auto facts = static_cast<std::uint64_t>(game.result());
    for (const GoalType type :
         {GoalType::mate, GoalType::stalemate, GoalType::double_stalemate, GoalType::check,
          GoalType::capture, GoalType::en_passant, GoalType::castling, GoalType::win,
          GoalType::loss, GoalType::undecided}) {
        facts = 2 * facts + (game.reached({type}) ? 1 : 0);
    }
    return {key.low, key.high, 2 * facts + (game.has_move() ? 1 : 0)};
}

template <class Mask>
Key key_in(const BitRules& rules, const Position& position) {
    const auto converted = bits::to_bit_position<Mask>(rules, position);
    return converted ? converted->key() : Key{};
}

Key bitboard_key(const BitRules& rules, const Position& position) {
    if (rules.words == 1) return key_in<bits::Bitboard>(rules, position);
    return rules.words == 2 ? key_in<bits::Bitboard128>(rules, position)
                            : key_in<bits::Bitboard256>(rules, position);
}

std::vector<Observed> general_outcomes(GeneralGame& game, const BitRules& rules) {
    std::vector<Observed> observed;
    game.any_turn([&] {
        observed.push_back(observe(game, bitboard_key(rules, game.position())));
        return false;
    });
    std::sort(observed.begin(), observed.end());
    return observed;
}

std::vector<Observed> bitboard_outcomes(BitboardGame& game) {
    std::vector<Observed> observed;
    for (const BitboardGame::Move move : game.candidates()) {
        game.any_outcome(move, [&] {
            observed.push_back(observe(game, game.key()));
            return false;
        });
    }
    std::sort(observed.begin(), observed.end());
    return observed;
}

using PositionTest = void (*)(GeneralGame&, BitboardGame&);

/// Tests each position of a random game. False if the bitboard game hands it over.
bool play_through(Random& random, const RandomProblem& problem,
                  const std::shared_ptr<const BitRules>& rules, PositionTest test) try {
    constexpr int plies = 12;
    GeneralGame general(problem.rules);
    BitboardGame fast(rules);
    for (int ply = 0; ply < plies && general.has_move() && !::testing::Test::HasFailure(); ++ply) {
        SCOPED_TRACE(ply);
        if (!fast.set(general.position())) return false;
        test(general, fast);
        general.play(random.pick(general.legal_turns()));
    }
    return true;
} catch (const OffBitboards&) {
    return false;
}

class BitboardFamily : public ::testing::TestWithParam<PositionFamily> {
protected:
    /// Calls `test` with both games at each position of short random games, until one fails.
    void for_positions(int games, PositionTest test) {
        Random random = GetParam().random();
        std::shared_ptr<const MoveTables> move_tables;
        std::shared_ptr<const BitRules> rules;
        const int cases = case_count(games) * GetParam().weight;
        int handed_over = 0;
        for (int left = cases; left > 0 && !HasFailure(); --left) {
            const RandomProblem problem = random_problem(random, GetParam().recipe, move_tables);
            SCOPED_TRACE(as_input(problem.setting));
            move_tables = problem.rules->move_tables;
            const auto compiled = BitboardGame::compile(*problem.rules, rules.get());
            if (compiled) rules = compiled;
            handed_over += compiled && play_through(random, problem, rules, test) ? 0 : 1;
        }
        // Only odd men and hooks may lead to positions that are left to the general game.
        EXPECT_LE(handed_over, rules && rules->keeps_plain_men ? 0 : cases / 2);
    }
};

void compare_moves(GeneralGame& general, BitboardGame& fast) {
    const std::vector<Observed> expected = general_outcomes(general, fast.rules());
    EXPECT_EQ(bitboard_outcomes(fast), expected);
    EXPECT_EQ(fast.perft(1), expected.size());
    if (!fast.rules().has_conditions || general.in_check(general.turn())) return;
    const auto compare = [&] {
        EXPECT_EQ(bitboard_outcomes(fast), general_outcomes(general, fast.rules()))
            << "after a skipped turn";
        return true;
    };
    general.after_skipped_turn([&] { return fast.after_skipped_turn(compare); });
}

TEST_P(BitboardFamily, BothGamesHaveTheSameMoves) {
    for_positions(GetParam().recipe.board.square_count() > 64 ? 10 : 40, compare_moves);
}

template <class MoveGen>
std::vector<BitMove> legal_moves(const MoveGen& movegen,
                                 const typename MoveGen::Position& position) {
    std::vector<BitMove> moves;
    movegen.add_moves(position, moves);
    return moves;
}

template <class MoveGen>
void check_last_plies(const MoveGen& movegen, const typename MoveGen::Position& position) {
    std::array<int, 2> found{};
    std::array<int, 2> expected{};
    bool checks = false;
    bool stalemates = false;
    bits::any_mate(movegen, position, [&](BitMove) { return ++found[0] < 0; });
    bits::any_selfmate(movegen, position, [&](BitMove) { return ++found[1] < 0; });
    for (const BitMove move : legal_moves(movegen, position)) {
        const auto next = movegen.play(position, move);
        expected[0] += movegen.is_mate(next) ? 1 : 0;
        expected[1] += bits::must_mate(movegen, next) ? 1 : 0;
        checks = checks || movegen.in_check(next);
        stalemates = stalemates || movegen.is_stalemate(next);
        EXPECT_TRUE(move.type > bits::BitMoveType::promotion || movegen.fits(position, move));
    }
    EXPECT_EQ(bits::can_stalemate(movegen, position), stalemates);
    EXPECT_EQ(found, expected) << "mates and selfmates";
    EXPECT_EQ(bits::can_check(movegen, position), checks);
}

template <class MoveGen>
void check_helping_moves(const MoveGen& movegen, const typename MoveGen::Position& position,
                         bool is_mate) {
    if constexpr (MoveGen::has_conditions) {
        std::vector<BitMove> kept;
        bits::LastMovesUnderConditions<MoveGen>::add_helping_moves(movegen, position, is_mate,
                                                                   kept);
        for (const BitMove move : legal_moves(movegen, position)) {
            if (std::erase(kept, move) > 0) continue;
            const auto next = movegen.play(position, move);
            EXPECT_FALSE(is_mate ? bits::can_mate(movegen, next)
                                 : bits::can_stalemate(movegen, next))
                << int{move.from} << '-' << int{move.to} << (is_mate ? " in h#1" : " in h=1");
        }
        EXPECT_TRUE(kept.empty()) << "a move is illegal";
    }
}

void check_last_move_filters(GeneralGame& /*general*/, BitboardGame& fast) {
    if (!bits::has_plain_mates(fast.rules())) return;
    bits::with_movegen(fast, [&](const auto& movegen, const auto& position) {
        // Large boards have too many moves to look behind each.
        const std::vector<BitMove> moves = legal_moves(movegen, position);
        for (std::size_t index = 0; index < moves.size(); index += 1 + moves.size() / 48) {
            const auto next = movegen.play(position, moves[index]);
            check_last_plies(movegen, next);
            check_helping_moves(movegen, next, index % 2 == 0);
        }
    });
}

class LastMoveFamily : public BitboardFamily {};

TEST_P(LastMoveFamily, FiltersMissNothing) { for_positions(6, check_last_move_filters); }

/// Whether the first move solves a mate or selfmate in two, by tests that are checked above.
template <class MoveGen>
bool is_key(const MoveGen& movegen, const typename MoveGen::Position& position, BitMove first,
            bool is_self) {
    const auto next = movegen.play(position, first);
    const auto refutes = [&](BitMove defence) {
        const auto last = movegen.play(next, defence);
        if (!is_self) return !bits::can_mate(movegen, last);
        return !movegen.is_mate(last) && !bits::can_selfmate(movegen, last);
    };
    return movegen.has_move(next) && !movegen.any_move(next, refutes);
}

template <class MoveGen>
void check_filter(const MoveGen& movegen, const typename MoveGen::Position& position, bool is_self,
                  BitMove defence) {
    std::vector<BitMove> kept;
    bits::add_first_moves(movegen, position, is_self, defence, kept);
    for (const BitMove move : legal_moves(movegen, position)) {
        if (const auto found = std::find(kept.begin(), kept.end(), move); found != kept.end()) {
            kept.erase(found);
            continue;
        }
        EXPECT_FALSE(is_key(movegen, position, move, is_self))
            << int{move.from} << '-' << int{move.to} << (is_self ? " in s#2" : " in #2");
    }
    EXPECT_TRUE(kept.empty()) << "a move is illegal, or is listed twice";
}

template <class MoveGen>
void check_filtered_mates(const MoveGen& movegen, const typename MoveGen::Position& position) {
    const bool expected = std::ranges::any_of(legal_moves(movegen, position), [&](BitMove first) {
        return movegen.is_mate(movegen.play(position, first)) ||
               is_key(movegen, position, first, false);
    });
    NodeCounter counter;
    bits::FilteredMates mates(movegen, counter);
    // The second test starts with the replies of the first.
    for (int round = 0; round < 2; ++round) EXPECT_EQ(mates.mates_in_two(position), expected);
}

void check_two_mover_filters(GeneralGame& /*general*/, BitboardGame& fast) {
    if (!bits::has_plain_mates(fast.rules())) return;
    bits::with_movegen(fast, [&](const auto& movegen, const auto& position) {
        check_filter(movegen, position, true, {});
        check_filter(movegen, position, false, {});
        check_filtered_mates(movegen, position);
        if (movegen.in_check(position)) return;
        for (const BitMove defence : legal_moves(movegen, position.with_turn_skipped()))
            check_filter(movegen, position, false, defence);
    });
}

class MateInTwoFamily : public BitboardFamily {};

TEST_P(MateInTwoFamily, FilterKeepsEveryKey) { for_positions(7, check_two_mover_filters); }

/// Compares what the filters assume of each capture with what the hooks do.
template <class MoveGen>
void check_captures(const MoveGen& movegen, const typename MoveGen::Position& position) {
    if constexpr (MoveGen::has_conditions) {
        using Mask = typename MoveGen::Mask;
        const auto& rebirths = movegen.tables().rebirths;
        for (const BitMove move : legal_moves(movegen, position)) {
            if (move.type < bits::BitMoveType::hooked_walk || movegen.tables().moves_on ||
                !has(position.theirs, move.to) || movegen.takes_en_passant(position, move)) {
                continue;
            }
            const Mask added = movegen.play(position, move).ours & ~position.theirs;
            const Mask allowed =
                rebirths.added_squares(position, bits::bit<Mask>(move.from), move.to);
            EXPECT_TRUE((added & ~allowed) == 0) << int{move.from} << 'x' << int{move.to};
            const Mask barred =
                rebirths.barred_to_captors[position.turn][row_of(position.man_at(move.from))];
            EXPECT_TRUE(barred == 0 || !has(barred, movegen.arrival(position, move)));
        }
        const auto& plain = movegen.plain();
        const Mask victims = plain.king_targets(position) & position.theirs;
        const Mask harmless = rebirths.harmless_among(position.with_turn_skipped(), victims);
        for (const int victim : bits::Squares(plain.flights_among(position, harmless))) {
            const auto is_safe = [&](BitMove move) {
                return !movegen.left_in_check(movegen.play(position, move));
            };
            EXPECT_TRUE(movegen.any_pseudo_legal(position, position.our_king(), bits::BitMan::king,
                                                 bits::bit<Mask>(victim), is_safe))
                << victim;
        }
    }
}

void check_rebirth_tables(GeneralGame& /*general*/, BitboardGame& fast) {
    bits::with_movegen(fast, [&](const auto& movegen, const auto& position) {
        for (const BitMove move : legal_moves(movegen, position))
            check_captures(movegen, movegen.play(position, move));
    });
}

class RebirthFamily : public BitboardFamily {};

TEST_P(RebirthFamily, TablesAgreeWithTheHooks) { for_positions(10, check_rebirth_tables); }

/// Draws from all the conditions, boards and men, and tests what the bitboard game accepts.
void for_any_rules(std::uint64_t seed, int games, BySide<int> most_men, PositionTest test) {
    AnyRulesGenerator generator(seed);
    int finished = 0;
    for (int left = case_count(games); left > 0 && !::testing::Test::HasFailure(); --left) {
        const auto [problem, rules] = generator.next("#1", most_men);
        SCOPED_TRACE(as_input(problem.setting));
        try {
            const bool has_finished = play_through(generator.random(), problem, rules, test);
            EXPECT_TRUE(has_finished || !rules->keeps_plain_men);
            finished += has_finished ? 1 : 0;
        } catch (const InputError& error) {
            EXPECT_TRUE(is_undecidable(error)) << error.what();
        }
    }
    EXPECT_GT(finished, games / 2);
}

TEST(AnyRules, BothGamesHaveTheSameMoves) { for_any_rules(1, 150, {{6, 5}}, compare_moves); }
TEST(AnyRules, FiltersMissNothing) { for_any_rules(2, 40, {{6, 5}}, check_last_move_filters); }
TEST(AnyRules, FiltersMissNoStalemate) { for_any_rules(5, 40, {{5, 1}}, check_last_move_filters); }
TEST(AnyRules, FilterKeepsEveryKey) { for_any_rules(3, 60, {{6, 5}}, check_two_mover_filters); }
TEST(AnyRules, RebirthTablesAgreeWithTheHooks) {
    for_any_rules(6, 100, {{6, 6}}, check_rebirth_tables);
}

INSTANTIATE_TEST_SUITE_P(Random, BitboardFamily, ::testing::ValuesIn(bitboard_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(CommonConditions, BitboardFamily,
                         ::testing::ValuesIn(common_condition_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Random, LastMoveFamily, ::testing::ValuesIn(families_with_mates()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(CommonConditions, LastMoveFamily,
                         ::testing::ValuesIn(common_condition_families()), family_name);
INSTANTIATE_TEST_SUITE_P(Random, MateInTwoFamily, ::testing::ValuesIn(families_with_mates()),
                         family_name);

std::vector<PositionFamily> further_families() {
    std::vector<PositionFamily> families = wide_and_odd_families();
    std::ranges::copy(hooked_families(), std::back_inserter(families));
    // The declared rules, with other data than that of the common conditions.
    for (const char* word : {"ContactGridChess", "AlphabeticChess", "WhiteForcedSquare"})
        families.push_back({word, {{}, {word}}});
    return families;
}

/// Those in which `MateInTwoFilter` allows for conditions, neutral men or a wide board.
std::vector<PositionFamily> two_mover_families() {
    const Board cylinder({8, 8}, Shape::vertical_cylinder);
    const BySide<int> strong{{7, 4}};
    return {
        {"circe", {{}, {"Circe"}, {}, "#1", strong}, 2},
        {"pwc", {{}, {"PWC"}, {"N"}, "#1", strong}},
        {"andernach", {{}, {"AndernachChess"}, {}, "#1", strong}},
        {"immune", {{}, {"ImmunChess"}, {"G"}, "#1", strong}},
        {"circe_cylinder", {cylinder, {"Circe"}, {}, "#1", {{4, 4}}}},
        {"symmetry_circe", {{}, {"SymmetryCirce"}, {"N"}, "#1", strong}},
        {"chameleon_circe", {{}, {"ChameleonCirce"}, {}, "#1", strong}},
        {"circe_crowded", {{}, {"Circe"}, {}, "#1", {{7, 9}}}, 2},
        {"crowded_cylinder", {cylinder, {}, {}, "#1", {{6, 8}}}},
        {"crowded_circe_cylinder", {cylinder, {"Circe"}, {}, "#1", {{5, 8}}}},
        {"crowded_lame_leapers", {{}, {}, {"MA", "MO"}, "#1", {{7, 9}}}},
        {"madrasi", {{}, {"Madrasi"}, {}, "#1", {{7, 5}}}, 2},
        {"madrasi_circe", {{}, {"Madrasi", "Circe"}, {}, "#1", strong}},
        {"patrol", {{}, {"Patrouille"}, {"G"}, "#1", strong}},
        {"neutral", {.has_neutrals = true}, 2},
        {"neutral_fairies", {.fairies = {"G", "N"}, .has_neutrals = true}},
        {"wide", {Board({9, 8}, Shape::flat), {}, {}, "#1", strong}},
    };
}

/// Those whose squares of rebirth are declared.
std::vector<PositionFamily> rebirth_families() {
    std::vector<PositionFamily> families;
    for (const char* word :
         {"Circe", "PWC", "Circe Mirror", "Circe Rank", "Circe File", "Circe Symmetry",
          "Circe Antipodes", "Circe Diametral", "Circe Chameleon", "Circe Einstein", "AntiCirce",
          "AntiCirce Mirror", "AntiCirce Cheylan", "AntiCirce Symmetry"}) {
        std::string name = word;
        std::erase(name, ' ');
        families.push_back({name, {{}, {word}, {"N"}, "#1", {{7, 7}}}});
    }
    return families;
}

INSTANTIATE_TEST_SUITE_P(Declared, RebirthFamily, ::testing::ValuesIn(rebirth_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(Further, BitboardFamily, ::testing::ValuesIn(further_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(Further, LastMoveFamily, ::testing::ValuesIn(further_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(Further, MateInTwoFamily, ::testing::ValuesIn(two_mover_families()),
                         family_name);

}  // namespace
}  // namespace dawson::test
