#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/filters/filtered_mates.hpp"
#include "bitboard/filters/last_move.hpp"
#include "bitboard/filters/last_move_under_conditions.hpp"
#include "bitboard/filters/mate_in_two_filter.hpp"
#include "bitboard/filters/mating_force.hpp"
#include "bitboard/movegen/goals.hpp"
#include "bitboard/short_mates/short_mates.hpp"
#include "search/and_or/defence_race.hpp"
#include "search/and_or/defence_ranking.hpp"
#include "search/and_or/length_bounds.hpp"
#include "search/selfmate/mating_distance.hpp"
#include "search/selfmate/short_selfmates.hpp"

namespace dawson::bits {

/// `AndOrSearch` on bitboards. Nearly all its time goes into refuting attacks, so it orders the
/// defences with care, and uses filters to decide the last two attacks with few moves played. In a
/// direct mate those two go to a class of their own, and seldom get an entry in the table.
template <class MoveGen>
class BitboardAndOrSearch final : public AndOrSearch {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    BitboardAndOrSearch(const MoveGen& movegen, BitboardGame& game, TranspositionTable& table,
                        NodeCounter& counter)
        : movegen_(movegen),
          game_(game),
          table_(table),
          counter_(counter),
          short_mates_(movegen, counter),
          ranking_(movegen, table, counter) {
        if constexpr (std::is_same_v<MoveGen, OrthodoxMoveGen>) {
            if (ShortSelfmates::covers(movegen.rules())) short_selfmates_.emplace(movegen, counter);
        }
    }

    bool attacker_wins(const AndOrSpec& and_or, int turns) override {
        begin(and_or, turns, game_.turn());
        return attack(game_.position<Mask>(), turns);
    }

    bool defender_loses(const AndOrSpec& and_or, int turns) override {
        begin(and_or, turns, opponent(game_.turn()));
        const Position& position = game_.position<Mask>();
        if (turns == 1 && has_short_mates_)
            return short_mates_.is_mated_in_one(position) && movegen_.has_move(position);
        return (turns > 0 || form_ != Form::direct) &&
               defend(position, position.key() ^ defence_key_, turns);
    }

private:
    using Form = AndOrSpec::Form;
    using Killers = std::array<BitMove, 2>;
    using Ranked = RankedMove<BitMove>;

    struct Attack {
        Key key;  ///< Of the position after it, if the table is asked about that.
        BitMove move;
    };

    /// A position with more attacks is seldom a check.
    static constexpr std::size_t most_parries = 8;

    /// Decides the mates in one and in two.
    using LastMoves = std::conditional_t<MoveGen::is_orthodox, ShortMates, FilteredMates<MoveGen>>;

    void begin(const AndOrSpec& and_or, int turns, Side attacker) {
        if (std::exchange(attacker_, attacker) != attacker) {
            killers_.clear();
            ranking_.forget();
        }
        form_ = and_or.form;
        goal_ = and_or.goal;
        check_ends_ = false;
        if (form_ == Form::win) simplify_win();
        key_ = spec_key(and_or);
        defence_key_ = defence_spec_key(and_or);
        mates_ =
            goal_.type == GoalType::mate && form_ != Form::win && has_plain_mates(movegen_.rules());
        checks_ =
            (goal_.type == GoalType::check || check_ends_) && has_plain_mates(movegen_.rules());

        has_last_tests_ = mates_ && (form_ == Form::direct || form_ == Form::self);
        if (std::ssize(killers_) <= turns) killers_.resize(turns + 1);
        has_short_mates_ = mates_ && form_ == Form::direct && !is_narrow() &&
                           short_mates_.can_play(game_.position<Mask>());
        is_selfmate_ = mates_ && form_ == Form::self && !is_narrow();
        if (turns > 1 || !has_short_mates_)
            ranking_.begin({form_, key_, has_short_mates_ || is_selfmate_}, turns);
        attacks_.clear();
        ranked_.clear();
    }

    /// Whether the defender must choose its moves by length. It then has so few that most positions
    /// recur, and the table is asked even before the tests of the last move.
    [[nodiscard]] bool is_narrow() const {
        if constexpr (MoveGen::has_conditions) {
            return !movegen_.tables().ranks[opponent(attacker_)].empty();
        }
        return false;
    }

    /// Whether a mate in two is worth an entry in the table, since no filter makes it cheap.
    [[nodiscard]] bool stores_twomovers() const {
        if constexpr (MoveGen::has_conditions) return !movegen_.tables().filters_first_moves;
        return false;
    }

    /// Whether `ShortSelfmates` decides the last two attacks.
    [[nodiscard]] bool has_short_selfmates(const Position& position) const {
        return std::is_same_v<MoveGen, OrthodoxMoveGen> && is_selfmate_ && short_selfmates_ &&
               several(position.royals) && position.castlings == 0;
    }

    /// While both kings stand, a game with check is won only by mate, or by check if that wins. No
    /// reply of the defender can then win it for the attacker, so `win` is direct play.
    void simplify_win() {
        const BitRules& rules = movegen_.rules();
        if (!several(game_.position<Mask>().royals) || rules.stalemate != Stalemate::draws) return;
        form_ = Form::direct;
        goal_ = {rules.check_loses ? GoalType::check : GoalType::mate};
        check_ends_ = rules.check_loses;
    }

    /// Whether the side to move can reach the goal.
    bool can_reach(const Position& position) {
        counter_.count();
        if (mates_) return can_mate(movegen_, position);
        if (goal_.type == GoalType::stalemate && has_plain_mates(movegen_.rules()))
            return can_stalemate(movegen_, position);
        return checks_ ? can_check(movegen_, position) : some_move_reaches(position);
    }

    [[gnu::noinline]] bool some_move_reaches(const Position& position) {
        if (goal_.type == GoalType::castling && !may_castle(position, position.turn)) return false;
        moves_.clear();
        movegen_.add_moves(position, moves_);
        return std::ranges::any_of(moves_, [&](BitMove move) {
            return reaches(movegen_, goal_, position, move, movegen_.play(position, move));
        });
    }

    [[gnu::always_inline]] bool wins_at_once(const Position& position) {
        if (has_short_mates_) return short_mates_.mates_in_one(position);
        if (form_ == Form::direct) return can_reach(position);
        if (!has_last_tests_) return !lacks_material(position, 1) && some_attack_wins(position, 1);
        counter_.count();
        if constexpr (is_one_word<Mask>) {
            if (has_short_selfmates(position)) return short_selfmates_->wins_in_one(position);
        }
        return can_selfmate(movegen_, position);
    }

    [[gnu::always_inline]] bool attack(const Position& position, int turns) {
        if (turns == 2 && has_short_mates_ && !stores_twomovers()) {
            const bool is_hopeless = lacks_material(position, turns);
            held_for_ = is_hopeless ? LengthBounds::never : turns;
            return !is_hopeless && short_mates_.mates_in_two(position);
        }
        if (turns > (is_narrow() ? 0 : 1)) return deepen(position, turns);
        const bool wins = turns == 1 && wins_at_once(position);
        held_for_ = turns;
        return wins;
    }

    [[nodiscard]] bool may_castle(const Position& position, Side side) const {
        // A condition may give the right back.
        return !movegen_.rules().has_plain_moves ||
               (position.castlings & movegen_.rules().castlings_of[side]) != 0;
    }

    /// Bounds by material. A bare king never mates, unless conditions let it. Where losing all men
    /// wins, a reply takes at most one man, and on the flat board orthodox officers always have a
    /// move, so an attacker without pawns needs a turn for each of its men.
    [[nodiscard]] bool lacks_material(const Position& position, int turns) const {
        if (MoveGen::is_orthodox && form_ == Form::win && movegen_.rules().no_men_wins) {
            const int men = count(position.ours);
            return movegen_.rules().stalemate != Stalemate::fewer_men_win &&
                   !movegen_.rules().has_check && men > turns && men < 32 &&
                   (position.ours & position.pawns()) == 0;
        }
        if (goal_.type == GoalType::castling) {
            return !may_castle(position, form_ == Form::direct ? attacker_ : opponent(attacker_));
        }
        const Mask mating = form_ == Form::direct ? position.ours : position.theirs;
        if (!mates_) return false;
        if constexpr (MoveGen::is_orthodox) {
            return lacks_mating_force(position, mating);
        } else {
            return (mating & ~position.royals) == 0 && !movegen_.bare_king_may_mate(position);
        }
    }

    /// The length at which deepening starts. `ShortSelfmates` leaves nothing in the table for the
    /// next length to use, so near the end it would only do the same work twice. In narrow
    /// self play the tests of the last move cost more than a few further moves do.
    [[nodiscard]] int shortest_searched(const Position& position, int turns) const {
        if (is_narrow() && form_ == Form::self) return std::min(turns, 5);
        if (!has_short_selfmates(position)) return 1;
        return turns == 3 ? 3 : 2;
    }

    /// Iterative deepening. A short win is found far sooner than a long search would meet it, and
    /// the refutations of short attacks are likely to refute long ones.
    [[gnu::noinline]] bool deepen(const Position& position, int turns) {
        if (lacks_material(position, turns)) {
            held_for_ = form_ == Form::win ? turns : LengthBounds::never;
            return false;
        }
        const Key key = position.key() ^ key_;
        const int shortest = shortest_searched(position, turns);
        // The mate test takes about as long as the prefetch, so it fills the wait.
        const bool tests_first = has_last_tests_ && turns == 2 && shortest == 1 && !is_narrow();
        table_.prefetch(key);
        if (tests_first && wins_at_once(position)) return true;
        LengthBounds record = probe(table_, key);
        held_for_ = record.fails_up_to();
        if (record.wins(turns) || record.fails(turns)) return record.wins(turns);
        const std::uint64_t start = counter_.nodes();
        if (shortest == 1 && !record.fails(1))
            record.note(1, !tests_first && wins_at_once(position));
        for (int length = std::max(record.fails_up_to() + 1, shortest);
             !record.wins(turns) && length <= turns;
             length = std::max(next_length(length, turns), record.fails_up_to() + 1)) {
            // In self play the shorter searches order little, so every other one is left out.
            if (form_ == Form::self && length > 2) length += (turns - length) % 2;
            // The filters make a mate in two too cheap to prepare a longer one.
            if (form_ == Form::direct && has_last_tests_ && length == 2 && turns > 2) length = 3;
            const std::uint64_t before = counter_.nodes();
            const bool wins = some_attack_wins(position, length);
            record.note(wins ? length : held_for_, wins);
            if (!wins) record.note_effort(counter_.nodes() - before);
        }
        table_.store(key, record.data(), counter_.nodes() - start);
        held_for_ = record.fails_up_to();
        return record.wins(turns);
    }

    /// In a direct mate, `wins_at_once` has already ruled out that the move mates.
    [[gnu::always_inline]] bool attack_wins(const Position& position, const Attack& first,
                                            int turns) {
        const auto [key, move] = first;
        const Position next = movegen_.play(position, move);
        if (form_ == Form::direct && !mates_ && reaches(movegen_, goal_, position, move, next)) {
            return true;
        }
        if (form_ == Form::win) {
            const GameResult result = movegen_.result(next);
            held_for_ = LengthBounds::never;
            if (result != GameResult::open) return result == win_for(position.turn);
        }
        return defend(next, key, turns - 1);
    }

    /// In forced play the attack that leaves the fewest replies is the likeliest to win.
    [[gnu::noinline]] void sort_attacks(std::size_t first, const Position& position) {
        const std::size_t base = ranked_.size();
        counter_.count(attacks_.size() - first);
        for (const Attack& next : std::span(attacks_).subspan(first))
            ranked_.push_back(
                {-movegen_.count_moves(movegen_.play(position, next.move)), next.move});
        attacks_.resize(first);
        any_by_rank(ranked_, base, [&](BitMove move) {
            attacks_.push_back({{}, move});
            return false;
        });
    }

    [[gnu::noinline]] bool some_attack_wins(const Position& position, int turns) {
        if (stores_twomovers() && turns == 2 && has_short_mates_) {
            held_for_ = turns;
            return short_mates_.mates_in_two(position);
        }
        if constexpr (is_one_word<Mask>) {
            if (has_short_selfmates(position)) {
                held_for_ = turns;
                if (is_too_far_from_mate(position, turns)) return false;
                if (turns == 2) return short_selfmates_->wins_in_two(position);
            }
        }
        const std::uint64_t start = counter_.nodes();
        const std::size_t first = attacks_.size();
        // A filter shows nothing about the moves that it drops, beyond this length.
        const bool filters = turns == 2 && has_last_tests_;
        int held_for = filters ? 1 : LengthBounds::never;
        list_attacks(position, turns, filters);
        const std::size_t end = attacks_.size();
        // Any defence refutes a selfmate in two, so an old killer would never give way to a
        // cheaper.
        if (is_selfmate_ && turns == 3 && end - first > most_parries) killers_[2] = {};
        std::size_t index = first;
        for (; index < end && !attack_wins(position, attacks_[index], turns); ++index)
            held_for = std::min(held_for, held_for_);
        held_for_ = held_for + 1;
        if (index < end) {
            killers_[turns].attack = attacks_[index].move;
        } else {
            ranking_.learn(position, turns, end - first, counter_.nodes() - start);
        }
        attacks_.resize(first);
        return index < end;
    }

    /// A defence that loses is dear, and mostly loses to a check. This overlooks discovered ones.
    void put_checks_first(std::size_t first, const Position& position) {
        const int king = position.their_king();
        for (Attack& next : std::span(attacks_).subspan(first)) {
            const BitMove move = next.move;
            if (has(movegen_.sources(position.turn, move.man, king), move.to) &&
                has(movegen_.plain().attacks(position.turn, move.man, move.to, position.occupied()),
                    king))
                std::swap(next, attacks_[first++]);
        }
    }

    /// All buckets are prefetched before the first is read.
    [[gnu::noinline, gnu::flatten]] void list_attacks(const Position& position, int turns,
                                                      bool filters) {
        const std::size_t first = attacks_.size();
        const auto add = [&](BitMove move) { attacks_.emplace_back().move = move; };
        if (filters) {
            moves_.clear();
            add_first_moves(movegen_, position, form_ == Form::self, killers_[1].defences[0],
                            moves_);
            std::ranges::for_each(moves_, add);
        } else {
            for_each_move(position, add);
        }
        counter_.count((filters ? first_move_filter_nodes : 2) + attacks_.size() - first);
        if (turns > 1 && movegen_.rules().must_capture) sort_attacks(first, position);
        // It pays only where nodes are dear.
        if (has_short_mates_ && !MoveGen::is_orthodox) put_checks_first(first, position);
        for (Attack& next : std::span(attacks_).subspan(first)) {
            if (turns > shortest_stored_defence) {
                next.key = key_after(movegen_, position, next.move) ^ defence_key_;
                table_.prefetch(next.key);
            }
            if (next.move == killers_[turns].attack) std::swap(next, attacks_[first]);
        }
    }

    /// Returns the number of legal moves. `visit` must not search.
    template <class Visit>
    [[gnu::always_inline]] std::size_t for_each_move(const Position& position, const Visit& visit) {
        if constexpr (MoveGen::is_orthodox) {
            if (has_short_mates_) {
                const LegalMoves moves(movegen_, position);
                for (std::size_t index = 0; index < moves.size(); ++index) visit(moves[index]);
                return moves.size();
            }
        }
        moves_.clear();
        movegen_.add_moves(position, moves_);
        std::ranges::for_each(moves_, visit);
        return moves_.size();
    }

    [[gnu::always_inline]] bool refutes(const Position& position, BitMove move,
                                        const Position& next, int turns) {
        if (has_short_mates_) return !attack(next, turns);
        if (form_ == Form::self && reaches(movegen_, goal_, position, move, next)) return false;
        held_for_ = LengthBounds::never;
        if (form_ == Form::reflex && can_reach(next)) return true;
        if (check_ends_ && movegen_.in_check(next)) return true;
        if (form_ == Form::win) {
            const GameResult result = movegen_.result(next);
            if (result != GameResult::open) return result != win_for(next.turn);
        }
        return !attack(next, turns);
    }

    [[gnu::flatten]] bool defend(const Position& position, const Key& key, int turns) {
        if (turns < shortest_stored_defence) return search_defences(position, turns);
        return defend_by_table(table_, key, turns, counter_, held_for_,
                               [&] { return search_defences(position, turns); });
    }

    [[gnu::noinline, gnu::flatten]] bool search_defences(const Position& position, int turns) {
        if (form_ == Form::reflex || form_ == Form::semi_reflex) {
            if (can_reach(position)) return true;
            held_for_ = 0;
            if (turns == 0) return false;
        }
        PlyKillers<BitMove>& memory = killers_[turns];
        Killers& killers = movegen_.in_check(position) ? memory.parries : memory.defences;
        Killers tried{};
        // In narrow play it costs as much to test a killer as to list all the defences.
        if (is_narrow() || (turns > 2 && (has_short_mates_ || is_selfmate_)))
            return defend_by_rank(position, turns, killers, tried);
        const Mask allowed = movegen_.allowed_targets(position);
        for (std::size_t index = 0; index < killers.size(); ++index) {
            const BitMove move = killers[index];
            if (!has(allowed, move.to) || !movegen_.fits(position, move)) continue;
            const Position next = movegen_.play(position, move);
            if (movegen_.left_in_check(next)) continue;
            // Far from the end, a killer goes first only if the table knows that it refutes.
            if (turns > 2) {
                if (probe(table_, next.key() ^ key_).fails(turns) &&
                    refutes(position, move, next, turns))
                    return false;
                continue;
            }
            tried[index] = move;
            if (!refutes(position, move, next, turns)) continue;
            std::swap(killers[0], killers[index]);
            return false;
        }
        return defend_by_rank(position, turns, killers, tried);
    }

    [[gnu::noinline]] bool defend_by_rank(const Position& position, int turns, Killers& killers,
                                          const Killers& tried) {
        const std::size_t first = ranked_.size();
        const auto add = [&](BitMove move) {
            if (move != tried[0] && move != tried[1]) ranked_.push_back({0, move});
        };
        counter_.count();
        held_for_ = LengthBounds::never;
        if (for_each_move(position, add) == 0) return false;
        const std::span<Ranked> defences = std::span(ranked_).subspan(first);
        if (defences.size() > 1 && ranking_.rank(defences, position, turns, killers) &&
            !finds_far_defence(defences, position, turns) && turns >= shortest_race &&
            (form_ == Form::direct || is_selfmate_))
            race(first, position, turns);
        return !any_by_rank(ranked_, first, [&](BitMove move) {
            const bool escapes = refutes(position, move, movegen_.play(position, move), turns);
            if (escapes && move != killers[0]) killers = {move, killers[0]};
            return escapes;
        });
    }

    /// Gives the top rank to a defence after which a selfmate is out of reach, if there is one.
    bool finds_far_defence(std::span<Ranked> defences, const Position& position, int turns) const {
        if constexpr (is_one_word<Mask>) {
            if (!has_short_selfmates(position) || turns <= 2 ||
                !has_mating_distance(position, position.ours))
                return false;
            for (auto& [rank, move] : defences) {
                if (!is_too_far_from_mate(movegen_.play(position, move), turns)) continue;
                rank = known_rank;
                return true;
            }
        }
        return false;
    }

    [[gnu::noinline]] void race(std::size_t first, const Position& position, int turns) {
        race_defences(ranked_, first, turns, ranking_.scale(position),
                      [&](BitMove move, int length) {
                          const Position next = movegen_.play(position, move);
                          if (!refutes(position, move, next, length))
                              return std::optional<LengthBounds>();
                          LengthBounds held = probe(table_, next.key() ^ key_);
                          held.note(held_for_, false);
                          return std::optional(held);
                      });
    }

    MoveGen movegen_;
    BitboardGame& game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    LastMoves short_mates_;
    DefenceRanking<MoveGen> ranking_;
    std::optional<ShortSelfmates> short_selfmates_;

    Side attacker_ = Side::white;
    Form form_ = Form::direct;
    Goal goal_;
    Key key_;
    Key defence_key_;
    bool mates_ = false;            // The goal is a mate that the tests of last_move.hpp find.
    bool has_last_tests_ = false;   // Those tests decide the last attack.
    bool has_short_mates_ = false;  // `LastMoves` decides the last two.
    bool is_selfmate_ = false;      // And the defender is free to choose its moves.
    bool checks_ = false;           // The goal is a check that `can_check` finds.
    bool check_ends_ = false;       // A check by the defender would end play too.

    /// After an attack has failed or a defence has refuted: the most turns for which that is shown.
    int held_for_ = 0;

    std::vector<PlyKillers<BitMove>> killers_;
    std::vector<Attack> attacks_;  // Stacks of the moves still to try, for each node on the path.
    std::vector<Ranked> ranked_;
    std::vector<BitMove> moves_;  // Of the last position that was listed.
};

/// Each plain instance is compiled in a file of its own, so that the compiler inlines it fully.
std::unique_ptr<AndOrSearch> make_bitboard_and_or_search(const OrthodoxMoveGen& movegen,
                                                         BitboardGame& game,
                                                         TranspositionTable& table,
                                                         NodeCounter& counter);
std::unique_ptr<AndOrSearch> make_bitboard_and_or_search(const FairyMoveGen& movegen,
                                                         BitboardGame& game,
                                                         TranspositionTable& table,
                                                         NodeCounter& counter);
std::unique_ptr<AndOrSearch> make_bitboard_and_or_search(const AnyBoardMoveGen& movegen,
                                                         BitboardGame& game,
                                                         TranspositionTable& table,
                                                         NodeCounter& counter);
std::unique_ptr<AndOrSearch> make_bitboard_and_or_search(const TwoWordMoveGen& movegen,
                                                         BitboardGame& game,
                                                         TranspositionTable& table,
                                                         NodeCounter& counter);
template <class Geometry>
std::unique_ptr<AndOrSearch> make_bitboard_and_or_search(const ConditionMoveGen<Geometry>& movegen,
                                                         BitboardGame& game,
                                                         TranspositionTable& table,
                                                         NodeCounter& counter);

}  // namespace dawson::bits
