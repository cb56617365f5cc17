#include "search/proof_game/distances.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace dawson::help {
namespace {

/// Calls `visit(to, must_capture)` for at least the squares that a man of a plain walk can go to.
template <class Visit>
void each_step(const MoveTables& move_tables, Kind kind, Side side, Square from,
               const SquareSet& walls, const Visit& visit) {
    for (const Ray& ray : move_tables.rays(kind, side, from).rays) {
        const bool is_stopped =
            ray.movement == Movement::ride || ray.movement == Movement::pawn_step;
        for (const Square to : ray.line()) {
            if (!walls.contains(to)) {
                visit(to, ray.modality == Modality::capture);
            } else if (is_stopped) {
                break;
            }
        }
    }
}

/// Calls `visit(to, moves, captures)`. Of the two men, only the rook pays for the move.
template <class Visit>
void each_castling(const RuleFlags& flags, Kind kind, Side side, Square from, const Visit& visit) {
    for (const Castling& castling : flags.castlings) {
        if (castling.side != side) continue;
        if (kind == flags.castling_king && from == castling.king_from)
            visit(castling.king_to, 0, 0);
        if (kind == flags.castling_partner && from == castling.rook_from)
            visit(castling.rook_to, 1, 0);
    }
}

/// Whether either count has fallen.
bool improve(Distance& known, int moves, int captures) {
    const Distance before = known;
    known.moves = static_cast<std::uint16_t>(std::min<int>(known.moves, moves));
    known.captures = static_cast<std::uint16_t>(std::min<int>(known.captures, captures));
    return known.moves != before.moves || known.captures != before.captures;
}

/// Whether a wrapper could apply to a man of this kind. Men may gain any attribute but royalty.
bool may_be_wrapped(const Rules& rules, Kind kind) {
    const auto passes_royalty_on = [&](Square square) {
        const Kind own = rules.start.at(square).kind();
        return own == kind || rules.move_tables->is_pawn(own) ||
               !rules.guarantees.has_all({Guarantee::keeps_kinds, Guarantee::no_new_men});
    };
    const bool may_be_royal = rules.move_tables->walk(kind).role == Role::king ||
                              rules.start.royals(Side::white).any_of(passes_royalty_on) ||
                              rules.start.royals(Side::black).any_of(passes_royalty_on);
    return std::ranges::any_of(rules.hooks.wrappers, [&](const Hooks::MoveGenWrapper& wrapper) {
        const ManFilter& men = wrapper.scope.men;
        if (men.attributes == Attribute::royal && may_be_royal) return true;
        const bool asks_for_more =
            men.attributes != Attribute{} && men.attributes != Attribute::royal;
        return asks_for_more || men.matches(Man(Colour::white, kind));
    });
}

/// The kinds like which a man of this kind may walk; none if that is unknown.
std::vector<Kind> walks_of(const Rules& rules, Kind kind) {
    if (!may_be_wrapped(rules, kind)) return {kind};
    const WrapperScope& scope = rules.hooks.wrappers.front().scope;
    if (rules.hooks.wrappers.size() > 1 || !scope.lent_walks) return {};
    std::optional<std::vector<Kind>> walks = scope.lent_walks();
    if (!walks) return {};
    walks->push_back(kind);
    return *walks;
}

}  // namespace

ProofGameDistances::ProofGameDistances(const Rules& rules, Side side, Travel travel)
    : rules_(rules), side_(side), travel_(std::move(travel)) {
    for (const PlacedMan& place : rules.target) {
        if (place.man.colour() == colour_of(side)) places_.push_back(place);
    }
}

SquareSet ProofGameDistances::fixed_pawns(const Rules& rules) {
    SquareSet fixed;
    if (may_be_wrapped(rules, Kind::pawn)) return fixed;
    for (const PlacedMan& place : rules.target) {
        const Man man = rules.start.at(place.square);
        const Side side = man.belongs_to(Side::white) ? Side::white : Side::black;
        const std::vector<Kind>& officers = rules.flags.promotions[side];
        if (man.kind() != Kind::pawn || place.man.kind() != Kind::pawn ||
            man.colour() != place.man.colour() || man.colour() == Colour::neutral ||
            std::find(officers.begin(), officers.end(), Kind::pawn) != officers.end()) {
            continue;
        }
        fixed.insert(place.square);
    }
    for (const Side side : both_sides) {
        SquareSet seen;
        std::vector<Square> open = rules.start.men(side).to_vector();
        std::erase_if(open, [&](Square at) { return rules.start.at(at).kind() != Kind::pawn; });
        while (!open.empty()) {
            const Square from = open.back();
            open.pop_back();
            each_step(*rules.move_tables, Kind::pawn, side, from, {},
                      [&](Square to, bool /*takes*/) {
                          if (rules.start.at(to).belongs_to(side)) fixed.erase(to);
                          if (!seen.contains(to)) open.push_back(to);
                          seen.insert(to);
                      });
        }
    }
    return fixed;
}

std::vector<Distance> ProofGameDistances::distances_from(Kind kind, Square from) const {
    // Of a man whose walk has modifiers, all that is known is that it needs a move to get anywhere.
    const std::vector<Kind> walks =
        travel_.ignores_wrappers ? std::vector{kind} : walks_of(rules_, kind);
    const bool is_plain = !walks.empty() && std::ranges::all_of(walks, [&](Kind walk) {
        return rules_.move_tables->walk(walk).is_plain();
    });
    std::vector<Distance> found(rules_.board().square_count(),
                                is_plain ? Distance{} : Distance{1, 0});
    found[from] = {0, 0};
    std::vector<Square> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Distance here = found[queue[next]];
        const Square square = queue[next];
        const auto reach = [&](Square to, int moves, int captures) {
            if (improve(found[to], here.moves + moves, here.captures + captures))
                queue.push_back(to);
        };
        for (const Kind walk : is_plain ? std::span(walks) : std::span<const Kind>()) {
            each_step(*rules_.move_tables, walk, side_, square, travel_.walls,
                      [&](Square to, bool takes) { reach(to, 1, static_cast<int>(takes)); });
        }
        if (travel_.castles) each_castling(rules_.flags, kind, side_, square, reach);
    }
    return found;
}

const Distance* ProofGameDistances::make_row(Kind kind, Square square) {
    const std::vector<Distance> found = distances_from(kind, square);
    auto row = std::make_unique<Distance[]>(places_.size());
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (places_[index].man.kind() == kind) row[index] = found[places_[index].square];
    }
    for (std::size_t index = 0; index < found.size() && rules_.move_tables->is_pawn(kind);
         ++index) {
        const auto to = static_cast<Square>(index);
        if (found[to].moves != Distance::never && rules_.promotes(kind, side_, to)) {
            add_promotions(to, found[to], row.get());
        }
    }
    const auto index = static_cast<std::size_t>(kind);
    if (rows_.size() <= index) rows_.resize(index + 1);
    rows_[index].resize(found.size());
    return (rows_[index][square] = std::move(row)).get();
}

void ProofGameDistances::add_promotions(Square square, Distance so_far, Distance* row) {
    for (const Kind kind : rules_.flags.promotions[side_]) {
        // A pawn that promotes to a pawn might go on to anything.
        const Distance* onward = rules_.move_tables->is_pawn(kind) ? nullptr : from(kind, square);
        for (std::size_t index = 0; index < places_.size(); ++index) {
            const Distance rest = onward != nullptr ? onward[index] : Distance{0, 0};
            improve(row[index], so_far.moves + rest.moves, so_far.captures + rest.captures);
        }
    }
}

}  // namespace dawson::help
