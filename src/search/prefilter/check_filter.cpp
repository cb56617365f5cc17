#include "search/prefilter/check_filter.hpp"

#include <algorithm>

namespace dawson {

CheckFilter::CheckFilter(const Rules& rules, const SafeAssumptions& safe, const Position& position)
    : rules_(rules), position_(position), has_plain_captures_(safe.captures) {
    const Side side = position.turn();
    const SquareSet& kings = position.royals(opponent(side));
    if (!safe.quiet_checks || kings.size() != 1 || position.at(kings.front()).belongs_to(side)) {
        return;
    }
    king_ = kings.front();
    const bool is_unclear = position.men(side).any_of([&](Square from) {
        const Kind kind = position.at(from).kind();
        if (!rules.move_tables->may_attack(kind, side, from, king_)) return false;
        add_zone(from);
        // If conditions restrict checks, the man may be attacking the king already.
        return !rules.move_tables->walk(kind).is_plain() ||
               !rules.guarantees.has(Guarantee::plain_checks) || rules.flags.may_start_in_check;
    });
    if (is_unclear) king_ = no_square;
}

void CheckFilter::add_zone(Square from) {
    const SquareRays& rays =
        rules_.move_tables->rays(position_.at(from).kind(), position_.turn(), from);
    for (const Ray& ray : rays.rays) {
        const auto line = ray.line();
        const auto last = std::find(line.rbegin(), line.rend(), king_);
        if (ray.movement == Movement::leap) continue;
        std::for_each(last, line.rend(), [&](Square square) { zone_.insert(square); });
    }
}

bool CheckFilter::may_check(const Move& move) const {
    if (king_ == no_square || move.type == MoveType::castling) return true;
    if (move.captures() && (!has_plain_captures_ || move.victim != move.to)) return true;
    const Man man = position_.at(move.from);
    const Side side = position_.turn();
    return zone_.contains(move.from) || zone_.contains(move.to) ||
           rules_.move_tables->may_attack(man.kind(), side, move.to, king_) ||
           rules_.promotes(man.kind(), side, move.to) ||
           (man.colour() == Colour::neutral &&
            rules_.promotes(man.kind(), opponent(side), move.to));
}

}  // namespace dawson
