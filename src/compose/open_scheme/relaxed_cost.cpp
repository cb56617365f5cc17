#include "compose/open_scheme/relaxed_cost.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "compose/complete/flaw_finder.hpp"

namespace dawson {
namespace {

namespace relaxed_cost {
constexpr int illegal_diagram = 100'000;
constexpr int illegal_move = 150;
constexpr int unreached_move = 30;
constexpr int wrong_check = 130;  // A check that is lacking, or one that should not be.
constexpr int parry = 70;
constexpr int further_parry = 15;
constexpr int flight = 3;
constexpr int defence = 5;
constexpr int unwanted_mate = 70;
constexpr int separable_mate = 30;
constexpr int dual = 40;
constexpr int further_dual = 4;
constexpr int uncounted_duals = 40;
constexpr int repeated_move = 120;
constexpr int taken_flight = 50;
constexpr int surcharge = 6;
constexpr int percent_of_surcharge_kept = 95;
}  // namespace relaxed_cost

constexpr int most_counted_parries = 4;
constexpr int most_free_moves = 40;
constexpr int most_counted_duals = 10;

/// A rook or bishop that mates as the queen does is no dual.
bool is_minor_promotion(const LetterMove& queen, const LetterMove& other) {
    return queen.becomes == Kind::queen && other.man == queen.man && other.to == queen.to &&
           (other.becomes == Kind::rook || other.becomes == Kind::bishop);
}

}  // namespace

int RelaxedCost::flights() const { return std::popcount(flights_); }

int RelaxedCost::total() const { return faults_ + free_moves_ + flights() * relaxed_cost::flight; }

int RelaxedCost::cost(const OpenDiagram& diagram, int bound, bool counts_duals) {
    bound_ = bound;
    flights_ = 0;
    weak_squares_ = 0;
    std::ranges::fill(phase_flights_, 0);
    faults_ = 0;
    free_moves_ = 0;
    broken_.reset();
    faulty_lines_.clear();
    game_.set_men(diagram.men);
    if (!game_.start({}, scheme_.first) || game_.in_check())
        return faults_ = relaxed_cost::illegal_diagram;
    find_king(diagram);
    for (const auto& [one, other] : scheme_.different_letters)
        faults_ += diagram.moves[one] == diagram.moves[other] ? relaxed_cost::repeated_move : 0;
    const auto for_lines = [&](auto is_wanted, auto visit) {
        for (std::size_t line = 0; line < scheme_.lines.size() && !is_over(); ++line) {
            if (!is_wanted(scheme_.lines[line].type)) continue;
            line_.assign(scheme_.lines[line], diagram);
            const int before = faults_;
            visit(line);
            if (faults_ == before) continue;
            faults_ += surcharges_[line];
            faulty_lines_.push_back(line);
        }
    };
    using Type = OpenLine::Type;
    for_lines([](Type type) { return type != Type::fails; },
              [&](std::size_t line) { follow(line, 0); });
    for_lines([](Type type) { return type == Type::fails; },
              [&](std::size_t line) { add_wrong_mates(scheme_.lines[line], diagram, 0); });
    const bool has_faults = faults_ > 0;
    if (scheme_.spares_flights && !has_faults)
        faults_ += relaxed_cost::taken_flight * flights_taken(diagram);
    if (!counts_duals) return total();
    if (!is_over()) add_free_moves(diagram);
    // Duals take longest to find. In battle play they matter little while the logic is lacking.
    if (scheme_.is_battle && has_faults) {
        faults_ += relaxed_cost::uncounted_duals;
    } else {
        for_lines([](Type type) { return type == Type::mates; },
                  [&](std::size_t) { add_duals(0); });
    }
    return total();
}

void RelaxedCost::reweigh(const OpenDiagram& diagram) {
    cost(diagram, no_bound, true);
    for (int& surcharge : surcharges_)
        surcharge = surcharge * relaxed_cost::percent_of_surcharge_kept / 100;
    for (const std::size_t line : faulty_lines_) surcharges_[line] += relaxed_cost::surcharge;
}

/// Each defence to the key will need an answer, and each move of help play may start a cook. So the
/// fewer there are, the better.
void RelaxedCost::add_free_moves(const OpenDiagram& diagram) {
    const auto count = [&] {
        return std::min(game_.count_turns(most_free_moves), most_free_moves);
    };
    line_.assign(scheme_.lines.front(), diagram);
    int replies = most_free_moves;
    game_.play(scheme_.is_battle ? line_.at(0) : SchemeMove::skip(), [&] { replies = count(); });
    free_moves_ = scheme_.is_battle ? relaxed_cost::defence * replies : replies + count();
}

int RelaxedCost::flights_taken(const OpenDiagram& diagram) {
    int taken = 0;
    const auto count = [&](int sign) {
        game_.any_turn([&] {
            const SchemeMove move = game_.last_turn();
            taken += move.from == king_ && (flights_ & bit_of(move.to)) == 0 ? sign : 0;
            return false;
        });
    };
    game_.play(SchemeMove::skip(), [&] { count(1); });
    line_.assign(scheme_.lines.front(), diagram);
    if (taken > 0) game_.play(line_.at(0), [&] { count(-1); });
    return std::max(taken, 0);
}

void RelaxedCost::find_king(const OpenDiagram& diagram) {
    king_ = scheme_.king_in(diagram);
    king_path_ = bit_of(king_);
    for (const LetterMove& move : diagram.moves)
        king_path_ |= move.man == king_ ? bit_of(move.to) : 0;
}

void RelaxedCost::follow(std::size_t line, std::size_t index) {
    const OpenLine& open = scheme_.lines[line];
    const auto add_break = [&](int cost) {
        faults_ +=
            cost + relaxed_cost::unreached_move * static_cast<int>(open.letters.size() - index - 1);
        if (!broken_) broken_ = {line, index};
    };
    SchemeMove move = line_.at(index);
    const bool is_quiet = scheme_.must_be_quiet(index);
    move.captures = is_quiet ? false : scheme_.rules[open.letters[index]].captures;
    const bool is_legal = game_.play(move, [&] {
        if ((is_quiet || scheme_.must_check(open, index)) && game_.in_check() == is_quiet)
            return add_break(relaxed_cost::wrong_check);
        if (scheme_.must_check(open, index)) add_replies(open.letters[0], index + 1);
        if (index + 1 < open.letters.size()) follow(line, index + 1);
    });
    if (!is_legal) add_break(relaxed_cost::illegal_move);
}

/// The replies to a check, other than the line's own move with this index.
void RelaxedCost::add_replies(Letter first, std::size_t index) {
    const Square king = line_.square_of(king_, index);
    const SchemeMove intended = index < line_.moves.size() ? line_.at(index) : SchemeMove();
    int parries = 0;
    game_.any_turn([&] {
        const SchemeMove reply = game_.last_turn();
        if (reply.is_same(intended)) return false;
        if (reply.from != king || (king_path_ & bit_of(reply.to)) != 0)
            return ++parries == most_counted_parries;
        flights_ |= bit_of(reply.to);
        phase_flights_[first] |= bit_of(reply.to);
        return false;
    });
    if (parries > 0) faults_ += relaxed_cost::parry + relaxed_cost::further_parry * (parries - 1);
}

void RelaxedCost::add_wrong_mates(const OpenLine& open, const OpenDiagram& diagram,
                                  std::size_t index) {
    if (index < open.letters.size()) {
        game_.play(line_.at(index), [&] { add_wrong_mates(open, diagram, index + 1); });
        return;
    }
    line_.moves.emplace_back();
    for (const Letter mate : open.wrong_mates) {
        line_.moves.back() = diagram.moves[mate];
        if (!mates_from(index)) continue;
        // If it needs a guard that only other phases need, their first moves may yet give that.
        const SquareHints separating = escapes_ & ~phase_flights_[open.letters[0]];
        weak_squares_ |= separating != 0 ? separating : bit_of(diagram.moves[mate].to);
        faults_ += separating != 0 ? relaxed_cost::separable_mate : relaxed_cost::unwanted_mate;
    }
}

/// Whether the rest of the line mates, once the flights have their guards.
bool RelaxedCost::mates_from(std::size_t index) {
    if (index < line_.moves.size()) {
        bool mates = false;
        game_.play(line_.at(index), [&] { mates = mates_from(index + 1); });
        return mates;
    }
    if (!game_.in_check()) return false;
    const Square king = line_.square_of(king_, index);
    escapes_ = 0;
    return !game_.any_turn([&] {
        const SchemeMove reply = game_.last_turn();
        escapes_ |= bit_of(reply.to);
        return reply.from != king || (flights_ & bit_of(reply.to)) == 0;
    });
}

void RelaxedCost::add_duals(std::size_t index) {
    const bool is_last = index + 1 == line_.moves.size();
    if (!line_.moves[index].is_skip && (is_last || !scheme_.is_battle)) {
        const int rivals = count_rivals(index);
        if (rivals > 0) faults_ += relaxed_cost::dual + relaxed_cost::further_dual * (rivals - 1);
    }
    if (!is_last && !is_over()) game_.play(line_.at(index), [&] { add_duals(index + 1); });
}

/// The other moves, and the other move order, with which the line mates all the same.
int RelaxedCost::count_rivals(std::size_t index) {
    std::vector<LetterMove>& moves = line_.moves;
    const LetterMove intended = moves[index];
    const bool is_last = index + 1 == moves.size();
    int rivals = 0;
    game_.any_turn([&] {
        if (is_last && !game_.in_check()) return false;
        moves[index] = line_.as_letter(game_.last_turn(), index);
        if (moves[index] == intended || (is_last && is_minor_promotion(intended, moves[index])))
            return false;
        return mates_from(index + 1) && ++rivals == most_counted_duals;
    });
    moves[index] = intended;
    if (index + 2 < moves.size() && !moves[index + 2].is_skip) {
        std::swap(moves[index], moves[index + 2]);
        rivals += mates_from(index) ? 1 : 0;
        std::swap(moves[index], moves[index + 2]);
    }
    return rivals;
}

}  // namespace dawson
