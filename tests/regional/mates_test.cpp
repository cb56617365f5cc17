// The searches on the tables of src/mailbox, against the general game.

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <vector>

#include "conditions/match.hpp"
#include "core/input_error.hpp"
#include "core/key_hash.hpp"
#include "mailbox/mailbox_rules.hpp"
#include "mailbox/movegen.hpp"
#include "search/guided/ending_table.hpp"
#include "search/guided/guided_proof.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

using Successors = std::set<std::tuple<std::uint64_t, mailbox::Hand, mailbox::Hand>>;

void add_state(Successors& all, const mailbox::State& state) {
    all.emplace(state.key.low, state.hands[Side::white], state.hands[Side::black]);
}

void compare_moves(GeneralGame& game, const mailbox::MoveGen& movegen, bool has_drops) {
    Successors all;
    Successors checks;
    game.any_turn([&] {
        add_state(all, movegen.state_of(game.position()));
        if (game.in_check(game.turn())) add_state(checks, movegen.state_of(game.position()));
        return false;
    });
    const mailbox::State state = movegen.state_of(game.position());
    mailbox::Moves moves;
    const auto take_moves = [&] {
        Successors reached;
        for (const mailbox::Move move : std::exchange(moves, {}))
            add_state(reached, movegen.after(state, move));
        return reached;
    };
    movegen.add_checks(state, moves);
    ASSERT_EQ(take_moves(), checks);
    ASSERT_EQ(movegen.is_in_check(state), game.in_check(game.turn()));
    if (movegen.is_in_check(state)) {
        movegen.add_evasions(state, moves);
        ASSERT_EQ(take_moves(), all);
    }
    movegen.add_legal(state, moves);
    ASSERT_EQ(take_moves(), all);
    ASSERT_EQ(movegen.has_move(state, moves), !all.empty());
    if (has_drops) return;
    movegen.add_pseudo_legal(state, false, moves);
    std::erase_if(moves, [&](auto move) { return !movegen.is_legal(state, move); });
    ASSERT_EQ(take_moves(), all);
}

TEST(Mailbox, HasTheMovesOfTheGeneralGame) {
    std::mt19937 random(1);
    for (int round = 0; round < 12; ++round) {
        const bool is_shogi = round % 3 == 0;
        GeneralGame game =
            game_of(is_shogi ? "Game Shogi InitialGameArray" : "Game Xiangqi InitialGameArray");
        const mailbox::MoveGen movegen(*game.rules().mailbox->tables);
        for (int ply = 0; ply < 200 && game.has_move(); ++ply) {
            ASSERT_NO_FATAL_FAILURE(compare_moves(game, movegen, is_shogi)) << round << ' ' << ply;
            const std::vector<Turn> turns = game.legal_turns();
            game.play(turns[random() % turns.size()]);
        }
    }
}

std::string random_tsume(std::mt19937& random) {
    const auto man = [&](bool attacks) {
        const char* const codes[] = {"R", "B", "+R", "+B", "L", "G", "S", "N", "P", "+P"};
        std::string text = codes[random() % 10];
        text += static_cast<char>('1' + random() % (attacks ? 5 : 3));
        return text + static_cast<char>('a' + random() % (attacks ? 5 : 3)) + ' ';
    };
    std::string text = "Game Shogi Condition Tsume Reserve White ";
    text += "RBGSNLP"[random() % 7];
    text += random() % 2 == 0 ? " Pieces Black K1b " : " Pieces Black K1a ";
    text += man(false);
    text += "White ";
    for (int count = 0; count < 3; ++count) text += man(true);
    return text;
}

std::optional<int> shortest_mate(GeneralGame& game, bool is_free, bool is_reference) {
    NodeCounter counter;
    const auto oracle =
        make_mate_oracle(game.rules(), counter, {Side::white, is_free, is_reference, 1 << 20});
    for (int turns = 1; turns <= 2; ++turns) {
        if (oracle->solve(game, turns)) return turns;
    }
    return std::nullopt;
}

TEST(CheckSearch, FindsTheLengthsOfPlainPlay) {
    std::mt19937 random(2);
    int mates = 0;
    int with_futile_drops = 0;
    for (int round = 0; round < 300; ++round) {
        const std::string text = random_tsume(random);
        std::optional<GeneralGame> game;
        try {
            game.emplace(game_of(text));
        } catch (const InputError&) {
            continue;
        }
        if (game->in_check(Side::black)) continue;
        const std::optional<int> strict = shortest_mate(*game, false, false);
        const std::optional<int> usual = shortest_mate(*game, true, false);
        // Plain play is slow, above all where it finds no mate.
        if (strict == usual && round % (usual ? 2 : 16) != 0) continue;
        ASSERT_EQ(shortest_mate(*game, false, true), strict) << text;
        ASSERT_EQ(shortest_mate(*game, true, true), usual) << text;
        mates += usual ? 1 : 0;
        with_futile_drops += usual != strict ? 1 : 0;
    }
    EXPECT_GT(mates, 5);
    EXPECT_GT(with_futile_drops, 0);
}

/// Few men round Black's palace, so that short mates and stalemates are common.
std::string random_xiangqi(std::mt19937& random) {
    const auto square = [&](int files, int ranks) {
        const auto file = static_cast<char>('e' - files / 2 + random() % files);
        return file + std::to_string(10 - random() % ranks) + ' ';
    };
    std::string text = "Game Xiangqi Pieces White K";
    text += "def"[random() % 3];
    text += "1 ";
    for (int count = 0; count < 2; ++count) {
        text += "RHCP"[random() % 4];
        text += square(7, 5);
    }
    text += "Black K" + square(3, 3);
    for (const char* man : {"Ae9 ", "Ad10 ", "Ee8 ", "Pb4 ", "Ph3 ", "Hc8 ", "Cg10 "})
        text += random() % 4 == 0 ? man : "";
    return text;
}

std::string random_shogi(std::mt19937& random) {
    for (;;) {
        std::string text = random_tsume(random);
        text.erase(text.find("Condition Tsume"), 15);
        text += random() % 2 == 0 ? " K5i" : "";
        text += random() % 2 == 0 ? " Reserve Black P" : "";
        if (refusal_of(text + " Stipulation #2").empty() && !game_of(text).in_check(Side::black))
            return text;
    }
}

/// Returns the number of keys, which the reference must confirm. It is slow, so that there are
/// none it may not be asked.
std::size_t confirmed_keys(const std::string& text, bool confirms_none) {
    const Ran fast = run_dawson("solve --keys --threads 1", text);
    if (fast.status == 2 || (fast.out.size() <= 1 && !confirms_none)) return 0;
    EXPECT_EQ(fast.out, run_dawson("solve --keys --threads 1 --reference", text).out) << text;
    return std::ranges::count(fast.out, '\t') + (fast.out.size() > 1 ? 1 : 0);
}

TEST(MailboxSearch, HasTheKeysOfTheReference) {
    std::mt19937 random(3);
    std::size_t wins = 0;
    std::size_t mates = 0;
    std::size_t shogi_mates = 0;
    for (int round = 0; round < 16; ++round) {
        const std::string text = random_xiangqi(random);
        wins += confirmed_keys(text + "Stipulation win 3", round % 8 == 0);
        mates += confirmed_keys(text + "Stipulation #3", round % 8 == 0);
        shogi_mates += confirmed_keys(random_shogi(random) + " Stipulation #2", round % 8 == 0);
    }
    EXPECT_GT(mates, 3U);
    EXPECT_GT(wins, mates);
    EXPECT_GT(shogi_mates, 10U);
}

/// Plays every defence on the general game. The oracle only suggests the attacks.
class ProofReplay {
public:
    ProofReplay(GeneralGame& game, MateOracle& oracle) : game_(game), oracle_(oracle) {}

    bool wins(int turns) {
        if (won_.contains(game_.key())) return true;
        const std::optional<int> length = oracle_.solve(game_, turns);
        const auto works = [&] {
            return oracle_.known(game_, *length - 1) &&
                   !game_.any_turn([&] { return !wins(*length - 1); });
        };
        return length && game_.any_turn(works) && (won_.insert(game_.key()), true);
    }

private:
    GeneralGame& game_;
    MateOracle& oracle_;
    std::unordered_set<Key, KeyHash> won_;
};

// Ito Kanju, Shogi Zuko (1755), numbers 5 and 36. The small table has to forget.
TEST(CheckSearch, ProvesClassicalTsume) {
    for (const char* sfen : {"n+B1sS4/1R1g5/1Ls6/2k6/2n6/3L5/R8/9/9 b B2P3gs2n2l16p 1",
                             "9/6nS1/4s4/4r1P1g/5Sk1B/5+pbR1/4Nsp2/9/4N4 b 3Gn4l15p 1"}) {
        GeneralGame game = game_of(std::string("SFEN ") + sfen + " Condition Tsume");
        NodeCounter counter;
        const auto oracle = make_mate_oracle(game.rules(), counter, {});
        EXPECT_TRUE(ProofReplay(game, *oracle).wins(100)) << sfen;
    }
}

// From Shi Qing Ya Qu (1570).
TEST(GuidedProof, ProvesWinsThatNeedQuietMoves) {
    for (const char* fen :
         {"3ak4/1C2aR3/2n1c4/7N1/9/7R1/9/4C4/4A1rnr/3AK3c w",
          "1r1a1a3/4k4/4bc3/cN1R1C3/2b6/9/9/9/4pp3/2BK2C2 w", "9/4P4/3k5/2N1n4/9/9/9/9/9/4K4 w"}) {
        GeneralGame game = game_of(std::string("Game Xiangqi FEN ") + fen);
        NodeCounter counter;
        const MateOracle::Task task{Side::white, false, false, 64 << 20, true, true};
        EXPECT_FALSE(make_mate_oracle(game.rules(), counter, task)->solve(game, 100)) << fen;
        EXPECT_TRUE(ProofReplay(game, *make_guided_proof(game.rules(), counter, task)).wins(100))
            << fen;
    }
}

// The engine's own wins, its simulations and its table, against the complete search.
TEST(GuidedProof, ProvesOnlyRealWinsWithinALength) {
    std::mt19937 random(4);
    int proven = 0;
    for (int round = 0; round < 80; ++round) {
        const std::string text = random_xiangqi(random);
        if (!refusal_of(text + "Stipulation win 4").empty()) continue;
        GeneralGame game = game_of(text);
        if (game.in_check(Side::black)) continue;
        NodeCounter counter;
        const auto oracle = make_guided_proof(game.rules(), counter,
                                              {Side::white, false, false, 1 << 20, true, true});
        std::optional<int> length;
        try {
            const NodeCounter::ScopedLimit limit(counter, 30'000);
            length = oracle->solve(game, 4);
        } catch (const Stopped&) {
        }
        if (!length) continue;
        ++proven;
        const int shorter = oracle->next_attack(game, *length).value().length;
        EXPECT_FALSE(keys_of(text + "Stipulation win " + std::to_string(shorter)).empty()) << text;
        EXPECT_TRUE(ProofReplay(game, *oracle).wins(shorter)) << text;
    }
    EXPECT_GT(proven, 10);
}

/// Plays the printed proof on the general game, and returns the number of marked attacks.
int replay_printed(GeneralGame& game, MateOracle& oracle, int turns,
                   std::unordered_set<Key, KeyHash>& complete) {
    const MateOracle::Attack attack = oracle.next_attack(game, turns).value();
    EXPECT_LE(attack.length, turns);
    int marks = attack.is_repeated ? 1 : 0;
    const auto answer_defences = [&] {
        if (attack.is_repeated) return complete.contains(game.key());
        game.any_turn([&] {
            marks += replay_printed(game, oracle, attack.length - 1, complete);
            return false;
        });
        complete.insert(game.key());
        return true;
    };
    EXPECT_TRUE(std::ranges::any_of(game.candidates(), [&](const Move& move) {
        return move.from == attack.from && move.to == attack.to &&
               game.any_outcome(move, answer_defences);
    }));
    return marks;
}

// From Shi Qing Ya Qu: a chariot beats all four guards, in a tree that is too large to print.
constexpr const char* long_ending = "Game Xiangqi FEN 9/4aR3/3k1a2b/9/6b2/9/9/9/9/4K4 w\n";

TEST(GuidedProof, ProvesALongEndingWithRepeatedPositions) {
    GeneralGame game = game_of(long_ending);
    NodeCounter counter;
    const auto oracle =
        make_guided_proof(game.rules(), counter, {Side::white, false, false, 64 << 20, true, true});
    std::unordered_set<Key, KeyHash> complete;
    EXPECT_GT(replay_printed(game, *oracle, oracle->solve(game, 100).value(), complete), 0);
}

TEST(GuidedProof, MarksAnAttackWhosePlayStandsAbove) {
    const Ran ran = run_dawson("solve --any --threads 1",
                               std::string(long_ending) + "Stipulation win Option Variation");
    EXPECT_EQ(ran.status, 0);
    EXPECT_NE(ran.out.find(", as above)\n"), std::string::npos);
}

/// The length with the defender to move, from the table's lengths two moves later.
std::optional<int> length_by_moves(const mailbox::MoveGen& movegen, const EndingTable& table,
                                   const mailbox::State& state) {
    mailbox::Moves defences;
    movegen.add_legal(state, defences);
    int longest = 0;
    for (const mailbox::Move defence : defences) {
        const mailbox::State next = movegen.after(state, defence);
        mailbox::Moves attacks;
        movegen.add_legal(next, attacks);
        std::optional<int> shortest;
        for (const mailbox::Move attack : attacks) {
            const std::optional<int> rest = table.find(movegen.after(next, attack)).length;
            if (rest) shortest = std::min(shortest.value_or(*rest), *rest);
        }
        EXPECT_EQ(table.find(next).length.has_value(), shortest.has_value());
        if (!shortest) return std::nullopt;
        longest = std::max(longest, *shortest + 1);
    }
    return longest;
}

TEST(EndingTable, AgreesWithTheMovesInRandomGames) {
    std::mt19937 random(5);
    for (const auto& [fen, guards_move] : {std::pair{"3k5/4a4/9/9/9/9/9/9/4A4/2C1K4 w", true},
                                           {"3k5/4a4/9/9/9/9/9/9/4A4/R3K4 w", false},
                                           {"3k5/9/4c4/9/9/9/9/9/4K4/R8 w", true},
                                           {"3k5/4a4/9/9/9/9/9/4K4/p8/1H7 w", true},
                                           {"3k5/9/4h4/9/9/9/9/9/4K4/R8 w", true},
                                           {"3k5/6P2/e7P/9/9/9/9/9/9/4K4 w", true},
                                           {"3k5/9/9/9/9/9/9/9/4K4/CC7 w", true}}) {
        const GeneralGame game = game_of(std::string("Game Xiangqi FEN ") + fen);
        const mailbox::MoveGen movegen(*game.rules().mailbox->tables);
        const mailbox::State start = movegen.state_of(game.position());
        EndingTable table(movegen.tables(), {start, Side::white, guards_move});
        NodeCounter counter;
        table.finish(counter);
        int wins = 0;
        mailbox::State state = start;
        for (int ply = 0; ply < 4000; ++ply) {
            const EndingTable::Result result = table.find(state);
            EXPECT_TRUE(result.is_listed || !guards_move) << fen;
            if (result.is_listed && state.turn == Side::black) {
                ASSERT_EQ(result.length, length_by_moves(movegen, table, state)) << fen;
                wins += result.length ? 1 : 0;
            }
            mailbox::Moves moves;
            movegen.add_legal(state, moves);
            const bool ends = moves.empty() || !result.is_listed || ply % 100 == 0;
            state = ends ? start : movegen.after(state, moves[random() % moves.size()]);
        }
        EXPECT_GT(wins, 0) << fen;
    }
}

TEST(GuidedProof, ProvesNothingInADraw) {
    GeneralGame game = game_of("Game Xiangqi FEN 2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w");
    NodeCounter counter;
    const NodeCounter::ScopedLimit limit(counter, 500'000);
    const auto oracle =
        make_guided_proof(game.rules(), counter, {Side::white, false, false, 1 << 20, true, true});
    EXPECT_THROW(oracle->solve(game, 100), Stopped);
    // With the memory for a table it gives up.
    NodeCounter unlimited;
    EXPECT_FALSE(make_guided_proof(game.rules(), unlimited,
                                   {Side::white, false, false, 64 << 20, true, true})
                     ->solve(game, 100));
}

}  // namespace
}  // namespace dawson::test
