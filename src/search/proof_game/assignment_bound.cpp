#include "search/proof_game/assignment_bound.hpp"

#include <algorithm>

#include "rules/position/man_key.hpp"

namespace dawson::help {
namespace {

constexpr std::size_t no_place = ~std::size_t{0};
constexpr std::size_t fewest_shifts = 1 << 9;
constexpr std::size_t most_shifts = 1 << 15;

}  // namespace

bool AssignmentBound::holds_under(const Rules& rules) {
    using enum Guarantee;
    const Guarantees& given = rules.guarantees;
    return given.has_all({fixed_material, single_moves, plain_promotions, no_special_moves}) &&
           (given.has_all({own_travel, own_walks}) || given.has(no_effects));
}

AssignmentBound::AssignmentBound(const Rules& rules)
    : AssignmentBound(rules, ProofGameDistances::fixed_pawns(rules)) {}

AssignmentBound::AssignmentBound(const Rules& rules, const SquareSet& walls)
    : rules_(rules),
      walls_(walls),
      distances_{ProofGameDistances(rules, Side::white, {walls}),
                 ProofGameDistances(rules, Side::black, {walls})},
      has_plain_moves_(rules.guarantees.has(Guarantee::no_effects) &&
                       !rules.start.men(Side::white).any_of([&](Square square) {
                           return rules.start.at(square).colour() == Colour::neutral;
                       })) {
    for (const Side side : both_sides) {
        place_at_[side].assign(rules.board().square_count(), no_place);
        std::size_t index = 0;
        for (const PlacedMan& place : distances(side).places()) {
            place_at_[side][place.square] = index++;
        }
        for (const PlacedMan& place : rules.target) men_wanted_[side] += place.man.belongs_to(side);
    }
}

int AssignmentBound::surplus(const Position& position, Side side) const {
    return position.men(side).size() - men_wanted_[side];
}

// A man that stands on a target square of its kind may be assumed to stay there. If it went on to
// another and a second man replaced it, the second could make both trips in no more moves.
void AssignmentBound::list_work(const Position& position, Side side, Work& work) {
    const std::vector<PlacedMan>& places = distances(side).places();
    work.gaps.clear();
    work.misplaced_men.clear();
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Man man = position.at(places[index].square);
        if (man.kind() != places[index].man.kind() || man.colour() != colour_of(side)) {
            work.gaps.push_back(index);
        }
    }
    position.men(side).for_each([&](Square square) {
        const Man man = position.at(square);
        const std::size_t place = place_at_[side][square];
        if (man.colour() == colour_of(side) &&
            (place == no_place || places[place].man.kind() != man.kind())) {
            work.misplaced_men.push_back({distances(side).from(man.kind(), square)});
        }
    });
}

void AssignmentBound::shift(Side side, Kind kind, Square from, Square to, Work& work) {
    const Distance* own = distances(side).from(kind, from);
    const auto misplaced =
        std::find_if(work.misplaced_men.begin(), work.misplaced_men.end(),
                     [&](const MisplacedMan& one) { return one.distances == own; });
    if (misplaced != work.misplaced_men.end()) {
        work.misplaced_men.erase(misplaced);
    } else {
        work.gaps.push_back(place_at_[side][from]);
    }
    const auto gap = std::find(work.gaps.begin(), work.gaps.end(), place_at_[side][to]);
    if (gap != work.gaps.end() && distances(side).places()[*gap].man.kind() == kind) {
        work.gaps.erase(gap);
    } else {
        work.misplaced_men.push_back({distances(side).from(kind, to)});
    }
}

bool AssignmentBound::allows(const Position& position, BySide<int> moves) {
    return std::all_of(both_sides.begin(), both_sides.end(), [&](Side side) {
        const int capturable = surplus(position, opponent(side));
        if (capturable < 0 || (has_plain_moves_ && takes_enemies() && capturable > moves[side]))
            return false;
        list_work(position, side, work_);
        return can_assign(position, side, work_, moves[side], no_square);
    });
}

void AssignmentBound::start_pruning(const Position& position, BySide<int> moves) {
    const Side side = position.turn();
    moves_ = moves[side];
    capturable_ = surplus(position, opponent(side));
    is_prepared_ = false;
    side_key_ =
        key_of(~static_cast<std::uint64_t>(moves_),
               static_cast<std::uint64_t>(capturable_) << 1 | static_cast<std::uint64_t>(side));
    position.men(side).for_each(
        [&](Square square) { side_key_ ^= man_key(square, position.at(square)); });
    if (misses_ >= shifts_.size() && shifts_.size() < most_shifts) {
        shifts_.assign(std::max(4 * shifts_.size(), fewest_shifts), {});
        misses_ = 0;
    }
}

AssignmentBound::Shifts& AssignmentBound::shifts_of(Square from) {
    const Key key{side_key_.low + from, side_key_.high};
    Shifts& known = shifts_[scramble(key.low) & (shifts_.size() - 1)];
    if (known.key != key) {
        known = {key, {}, {}};
        ++misses_;
    }
    return known;
}

SquareMask AssignmentBound::hopeless_shifts(Square from) {
    const Shifts& known = shifts_of(from);
    return known.tried & ~known.allowed;
}

void AssignmentBound::prepare_shifts(const Position& position) {
    const Side side = position.turn();
    is_prepared_ = true;
    list_work(position, side, work_);
    open_places_ = work_.gaps;
    may_castle_ = false;
    for (const Castling& castling : rules_.flags.castlings) {
        if (castling.side != side || !position.at(castling.king_from).has(Attribute::may_castle))
            continue;
        may_castle_ = true;
        for (const Square left : {castling.king_from, castling.rook_from}) {
            if (place_at_[side][left] != no_place) open_places_.push_back(place_at_[side][left]);
        }
    }
    is_tight_ = has_plain_moves_ && !must_capture() &&
                !can_assign(position, side, work_, moves_ - 1, no_square);
}

bool AssignmentBound::is_mere_shift(Man man, Side side, const Move& move) const {
    return has_plain_moves_ && move.type <= MoveType::long_step && !move.captures() &&
           !(rules_.traits->of(man, side).promotion_squares.contains(move.to) &&
             rules_.promotes(man.kind(), side, move.to));
}

bool AssignmentBound::may_play(const Position& position, const Move& move) {
    if (move.type > MoveType::long_step) return true;
    if (walls_.contains(move.from) && move.to != move.from) return false;
    if (move.captures()) return capturable_ > 0 || !has_plain_moves_ || !takes_enemies();
    if (must_capture()) return false;
    const Side side = position.turn();
    const Man man = position.at(move.from);
    if (!is_mere_shift(man, side, move)) return true;
    if (!rules_.move_tables->has_attack_masks()) return may_shift(position, move);
    Shifts& known = shifts_of(move.from);
    if (!known.tried.contains(move.to)) {
        known.allowed.insert_if(move.to, may_shift(position, move));
        known.tried.insert(move.to);
    }
    return known.allowed.contains(move.to);
}

bool AssignmentBound::may_shift(const Position& position, const Move& move) {
    if (!is_prepared_) prepare_shifts(position);
    const Side side = position.turn();
    const Man man = position.at(move.from);
    if (is_tight_) {
        const Distance* before = distances(side).from(man.kind(), move.from);
        const Distance* after = distances(side).from(man.kind(), move.to);
        const auto nears = [&](std::size_t place) {
            return after[place].moves < before[place].moves;
        };
        if (std::ranges::none_of(open_places_, nears)) return false;
    }
    moved_ = work_;
    shift(side, man.kind(), move.from, move.to, moved_);
    return may_castle_ ? can_assign(position, side, moved_, moves_ - 1, move.from)
                       : can_fill(moved_, moves_ - 1, capturable_);
}

/// Tries each castling that is left, and none. The man on `mover` has just lost its right.
bool AssignmentBound::can_assign(const Position& position, Side side, const Work& work, int moves,
                                 Square mover) {
    const int capturable = surplus(position, opponent(side));
    tried_ = work;
    if (can_fill(tried_, moves, capturable)) return true;
    const auto is_ready = [&](Square square) {
        const Man man = position.at(square);
        return square != mover && man.has(Attribute::may_castle) && man.belongs_to(side);
    };
    const std::vector<Castling>& castlings = rules_.flags.castlings;
    return std::any_of(castlings.begin(), castlings.end(), [&](const Castling& castling) {
        if (castling.side != side || !is_ready(castling.king_from) ||
            !is_ready(castling.rook_from)) {
            return false;
        }
        tried_ = work;
        const std::array<std::array<Square, 2>, 2> ways{
            {{castling.rook_from, castling.rook_to}, {castling.king_from, castling.king_to}}};
        for (const auto& [from, to] : ways) {
            if (position.at(from).colour() == colour_of(side)) {
                shift(side, position.at(from).kind(), from, to, tried_);
            }
        }
        return can_fill(tried_, moves - 1, capturable);
    });
}

bool AssignmentBound::can_fill(Work& work, int moves, int captures) {
    cheapest_.resize(work.gaps.size() + 1);
    int least_moves = 0;
    int least_captures = 0;
    cheapest_.back() = {0, 0};
    for (std::size_t gap = work.gaps.size(); gap-- > 0;) {
        Distance best;
        for (const MisplacedMan& misplaced : work.misplaced_men) {
            const Distance distance = misplaced.distances[work.gaps[gap]];
            best = {std::min(best.moves, distance.moves),
                    std::min(best.captures, distance.captures)};
        }
        least_moves += best.moves;
        least_captures += best.captures;
        if (least_moves > moves || least_captures > captures) return false;
        cheapest_[gap] = {static_cast<std::uint16_t>(least_moves),
                          static_cast<std::uint16_t>(least_captures)};
    }
    steps_left_ = 200;
    return moves >= 0 && assign(work, 0, moves, captures);
}

/// Whether the gaps from this one on can each get a misplaced man. It gives up, and says true, if
/// that takes too long.
bool AssignmentBound::assign(Work& work, std::size_t gap, int moves, int captures) {
    if (gap == work.gaps.size() || --steps_left_ < 0) return true;
    const Distance rest = cheapest_[gap + 1];
    for (MisplacedMan& misplaced : work.misplaced_men) {
        const Distance distance = misplaced.distances[work.gaps[gap]];
        if (misplaced.is_taken || distance.moves + rest.moves > moves ||
            distance.captures + rest.captures > captures) {
            continue;
        }
        misplaced.is_taken = true;
        if (assign(work, gap + 1, moves - distance.moves, captures - distance.captures))
            return true;
        misplaced.is_taken = false;
    }
    return false;
}

}  // namespace dawson::help
