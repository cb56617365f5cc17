#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bitboard/filters/last_move.hpp"
#include "bitboard/filters/last_move_under_conditions.hpp"
#include "bitboard/filters/mate_in_two_filter.hpp"
#include "bitboard/position/conversion.hpp"
#include "bitboard/with_movegen.hpp"
#include "compose/candidate/candidate_game.hpp"
#include "conditions/make_rules.hpp"
#include "search/dispatch/search_dispatcher.hpp"
#include "search/dispatch/searcher.hpp"
#include "search/stipulation_evaluator.hpp"

namespace dawson {
namespace {

using bits::BitMan;
using bits::BitMove;

/// Few positions come twice, so a table that stays in the processor's cache is the fastest.
constexpr std::size_t bytes_for_two_moves = 64 << 10;

/// Mates and selfmates in one move go straight to the filters. Other battle play goes to the AND/OR
/// search, whose table holds for every diagram. Help and series play are only walked along a line.
class BitboardCandidateGame final : public CandidateGame, Shortcut {
public:
    BitboardCandidateGame(std::shared_ptr<const BitRules> rules, const BitPosition& frame,
                          const PreparedSpec& prepared, const SolvePlan& plan, Tester& tester)
        : rules_(std::move(rules)),
          spec_(plan.spec),
          root_(plan.root),
          frame_(frame),
          has_usual_promotions_(prepared.rules->has_usual_promotions()),
          table_(prepared.frame.stipulation.moves <= 2
                     ? bytes_for_two_moves
                     : tester.solver_cache().resources().hash_bytes / 2),
          counter_([&tester] { return tester.is_stopped(); }),
          game_(rules_),
          dispatcher_(game_, table_, counter_),
          evaluator_(game_, spec_, counter_, this) {
        dispatcher_.assign(spec_);
        for (const Square square : prepared.frame.options.rights.no_castling)
            moved_ |= bits::bit(static_cast<int>(square));
        const std::optional<AndOrSpec> battle = as_and_or_spec(spec_, root_);
        if (battle && battle->goal.type == GoalType::mate && bits::has_plain_mates(*rules_)) {
            is_direct_ = battle->form == AndOrSpec::Form::direct;
            is_self_ = battle->form == AndOrSpec::Form::self;
        }
    }

    void set_men(std::span<const PlacedMan> men) override {
        men_ = {};
        for (const PlacedMan& placed : men) add(placed, men_);
    }

    bool start(const PlacedMan& newcomer, Side side) override {
        counter_.count();
        first_.position = men_;
        BitPosition& position = first_.position;
        if (newcomer.man.is_man()) add(newcomer, position);
        if (side == Side::black) position = position.with_turn_skipped();
        if (frame_.en_passant != bits::nowhere &&
            !bits::has(position.occupied(), frame_.en_passant))
            position.set_en_passant(frame_.passer, frame_.en_passant, frame_.last_passed);
        add_castlings(position);
        state_ = &first_;
        moves_.clear();
        return !with([&](const auto& movegen) { return movegen.left_in_check(position); });
    }

    bool play(const SchemeMove& move, FunctionRef<void()> visit) override {
        const auto then = [&] {
            visit();
            return true;
        };
        if (move.is_skip) {
            return !in_check() &&
                   enter({with([&](const auto& movegen) { return movegen.skip_turn(now()); })},
                         then);
        }
        if (move.from == no_square || !bits::has(now().ours, static_cast<int>(move.from)))
            return false;
        State next{{}, state_};
        return find(move, next) && enter(next, then);
    }

    bool any_turn(Visit visit) override {
        const std::size_t first = moves_.size();
        with([&](const auto& movegen) { movegen.add_moves(now(), moves_); });
        return any_listed(first, visit);
    }

    bool any_working_turn(const StipulationCursor& cursor, Visit visit) override {
        const auto if_working = [&] { return works(cursor) && visit(); };
        const int turns = (cursor.most + 1) / 2;
        const bool mates = must_mate(cursor);
        if (!mates && (!is_quick(cursor) || cursor.step != 0 || turns > 2))
            return any_turn(if_working);
        const std::size_t first = moves_.size();
        const auto add_move = [&](BitMove move) {
            moves_.push_back(move);
            return false;
        };
        with([&](const auto& movegen) {
            if (turns == 2) {
                bits::add_first_moves(movegen, now(), is_self_, {}, moves_);
            } else if (!mates) {
                bits::any_selfmate(movegen, now(), add_move);
            } else {
                bits::any_mate(movegen, now(), add_move);
            }
        });
        return turns == 2 ? any_listed(first, if_working) : any_listed(first, visit);
    }

    SchemeMove last_turn() override { return described(state_->before->position, state_->move); }

    bool in_check() override {
        return with([&](const auto& movegen) { return movegen.in_check(now()); });
    }

    int count_turns(int /*most*/) override {
        return with([&](const auto& movegen) { return movegen.count_moves(now()); });
    }

    bool reached(const Goal& goal) override {
        if (goal.type == GoalType::mate) return is_mate();
        return ask([&] { return game_.reached(goal); });
    }

    bool works(const StipulationCursor& cursor) override {
        if (must_mate(cursor)) return is_mate();
        if (is_quick(cursor)) {
            if (cursor.most == 2 && is_direct_)
                return with([&](const auto& movegen) { return bits::can_mate(movegen, now()); });
            if (cursor.most == 3 && is_self_) {
                return is_mate() || with([&](const auto& movegen) {
                           return bits::can_selfmate(movegen, now());
                       });
            }
        }
        return ask([&] { return evaluator_.after(cursor); });
    }

    bool admits(const StipulationCursor& cursor) override {
        return spec_.step(cursor).constraint == no_node ||
               ask([&] { return evaluator_.admits(cursor); });
    }

private:
    struct State {
        BitPosition position;
        const State* before = nullptr;  // Null unless a move led here.
        BitMove move = {};
    };

    std::optional<bool> plays(const StipulationCursor& cursor) override {
        // A help search serves one diagram only.
        return spec_.branch(cursor.node).is_battle() ? dispatcher_.plays(cursor) : std::nullopt;
    }
    std::optional<int> count_escapes(const StipulationCursor& /*defence*/, int /*limit*/) override {
        return std::nullopt;
    }

    template <class Use>
    auto with(const Use& use) const -> decltype(use(std::declval<bits::OrthodoxMoveGen>())) {
        return bits::with_one_word_movegen(game_, use);
    }

    [[nodiscard]] const BitPosition& now() const { return state_->position; }
    [[nodiscard]] bool is_quick(const StipulationCursor& cursor) const {
        return (is_direct_ || is_self_) && cursor.node == root_ && cursor.may_end();
    }
    /// Whether the step works by a mate and in no other way.
    [[nodiscard]] bool must_mate(const StipulationCursor& cursor) const {
        if (cursor.most != 1 || !bits::has_plain_mates(*rules_)) return false;
        const Goal* goal = plain_goal(spec_, only_end(spec_.step(cursor)));
        return goal != nullptr && goal->type == GoalType::mate;
    }
    [[nodiscard]] bool is_mate() const {
        return with([&](const auto& movegen) { return movegen.is_mate(now()); });
    }

    /// Answers a question with the search's own game in this position.
    bool ask(Visit question) {
        if (state_->before == nullptr) {
            game_.set_legal(now());
            return question();
        }
        game_.set_legal(state_->before->position);
        return game_.any_outcome(std::bit_cast<BitboardGame::Move>(state_->move), question);
    }

    /// White is to move in the position.
    void add(const PlacedMan& placed, BitPosition& position) const {
        const bits::Bitboard square = bits::bit(static_cast<int>(placed.square));
        const BitMan code = bits::code_of(*rules_, placed.man.kind()).value();
        for (const int plane : bits::Squares(static_cast<bits::Bitboard>(code)))
            position.planes[plane] |= square;
        (placed.man.belongs_to(Side::white) ? position.ours : position.theirs) |= square;
        if (code == BitMan::king && rules_->has_check) position.royals |= square;
    }

    void add_castlings(BitPosition& position) const {
        const bits::Bitboard kings = position.kings() & ~moved_;
        const bits::Bitboard rooks = position.straights() & ~position.diagonals() & ~moved_;
        unsigned row = 1;
        for (const auto& castling : rules_->as<bits::Bitboard>().castlings) {
            const bits::Bitboard own = position.men(castling.side);
            const unsigned king = bits::has(kings & own, castling.move.from) ? row : 0;
            const unsigned rook = bits::has(rooks & own, castling.rook_from) ? row : 0;
            position.castlings |= king & rook;
            if (!rules_->has_plain_moves)
                position.castling_men |= king | rook << bits::most_castling_rows;
            row <<= 1;
        }
    }

    [[nodiscard]] SchemeMove described(const BitPosition& before, BitMove move) const {
        const bool promotes = move.man != BitMan::pawn && bits::has(before.pawns(), move.from);
        return with([&](const auto& movegen) {
            return SchemeMove{
                static_cast<Square>(move.from), static_cast<Square>(movegen.landing(before, move)),
                promotes ? bits::man_of(*rules_, move.man, Colour::white).kind() : Kind::none,
                movegen.captures(before, move)};
        });
    }

    /// Fills in the state after the move; false if it is not legal.
    bool find(const SchemeMove& wanted, State& next) {
        const bool is_usual =
            !rules_->must_capture && (wanted.becomes == Kind::none || has_usual_promotions_);
        if (is_usual && find_plain(wanted, next)) return true;
        if (is_usual && !rules_->has_conditions && now().castlings == 0 &&
            now().en_passant == bits::nowhere)
            return false;
        return any_turn([&] {
            if (!wanted.allows(last_turn())) return false;
            next = *state_;
            return true;
        });
    }

    /// The same without listing the moves. It misses castling, en passant and what hooks play.
    bool find_plain(const SchemeMove& wanted, State& next) const {
        const auto from = static_cast<int>(wanted.from);
        const auto to = static_cast<int>(wanted.to);
        next.move = BitMove::of(from, to, now().man_at(from));
        const bool promotes =
            next.move.man == BitMan::pawn &&
            bits::has(rules_->as<bits::Bitboard>().promotion_squares[now().turn], to);
        const bool captures = bits::has(now().theirs, to);
        if (promotes != (wanted.becomes != Kind::none) ||
            wanted.captures.value_or(captures) != captures)
            return false;
        if (promotes) {
            const std::optional<BitMan> officer = bits::code_of(*rules_, wanted.becomes);
            if (!officer || *officer == BitMan::king || *officer == BitMan::pawn) return false;
            next.move = BitMove::of(from, to, *officer, bits::BitMoveType::promotion);
        }
        return with([&](const auto& movegen) {
            if (!movegen.fits(now(), next.move)) return false;
            next.position = movegen.play(now(), next.move);
            return !movegen.left_in_check(next.position);
        });
    }

    /// After `Stopped` the state is of no use, and `start` sets it again.
    bool enter(const State& next, Visit visit) {
        const State* before = std::exchange(state_, &next);
        const bool stops = visit();
        state_ = before;
        return stops;
    }

    /// Plays the moves of the stack from `first` on, and takes them off it.
    bool any_listed(std::size_t first, Visit visit) {
        bool stops = false;
        const std::size_t end = moves_.size();
        for (std::size_t index = first; index < end && !stops; ++index) {
            const BitMove move = moves_[index];
            stops = enter({with([&](const auto& movegen) { return movegen.play(now(), move); }),
                           state_, move},
                          visit);
        }
        moves_.resize(first);
        return stops;
    }

    std::shared_ptr<const BitRules> rules_;
    const SearchSpec& spec_;
    NodeId root_;
    BitPosition frame_;  // For its right to take en passant.
    bool has_usual_promotions_;
    bits::Bitboard moved_ = 0;  // Where a king or rook has no right to castle.
    bool is_direct_ = false;    // These two only if the goal is a mate that the filters find.
    bool is_self_ = false;

    TranspositionTable table_;
    NodeCounter counter_;
    BitboardGame game_;
    SearchDispatcher<BitboardGame> dispatcher_;
    StipulationEvaluator<BitboardGame> evaluator_;

    BitPosition men_;
    State first_;
    const State* state_ = &first_;
    std::vector<BitMove> moves_;  // Those still to be played, for each position on the path.
};

/// The frame with one more man of each fairy kind of the material, so that there are tables for
/// all.
Setting with_all_kinds(const PreparedSpec& prepared) {
    Setting setting = prepared.frame;
    setting.options.rights.kingless = {{true, true}};
    std::vector<PlacedMan>& men = setting.diagram.men;
    Square square{};
    for (const Man man : prepared.others) {
        const auto is_such = [&](const PlacedMan& placed) { return placed.man == man; };
        if (man.kind() <= Kind::bishop || std::ranges::any_of(men, is_such)) continue;
        for (; square < prepared.board().square_count(); square = Square{square + 1}) {
            if (prepared.allows(man, square)) break;
        }
        if (square == prepared.board().square_count()) break;
        men.push_back({square, man});
        square = Square{square + 1};
    }
    return setting;
}

}  // namespace

std::unique_ptr<CandidateGame> make_bitboard_candidate_game(const PreparedSpec& prepared,
                                                            const SolvePlan& plan,
                                                            Tester& tester) try {
    const std::shared_ptr<const Rules> rules =
        tester.solver_cache().rules_for(with_all_kinds(prepared));
    std::shared_ptr<const BitRules> tables = bit_rules_for(plan.spec, *rules, nullptr);
    if (!tables || tables->words > 1 || !tables->keeps_plain_men) return nullptr;
    const auto has_code = [&](Man man) { return bits::code_of(*tables, man.kind()).has_value(); };
    if (!std::ranges::all_of(prepared.others, has_code)) return nullptr;
    const BitPosition frame = bits::to_bit_position(*tables, rules->start).value();
    return std::make_unique<BitboardCandidateGame>(std::move(tables), frame, prepared, plan,
                                                   tester);
} catch (const InputError&) {
    return nullptr;
}

}  // namespace dawson
