#include "puzzles/placement/placer.hpp"

#include <string>

#include "core/input_error.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/playable.hpp"
#include "puzzles/placement/placer_factories.hpp"

namespace dawson {

Placer::Best Placer::find_best(Budget& budget) {
    Best best = first_guess();
    while (!best.is_proven()) {
        const auto size = static_cast<int>(best.men.size());
        const int better = best.bound > size ? size + 1 : size - 1;
        Finding finding;
        const auto settles = [&](std::int64_t share) {
            finding = attempt(better, false, share, budget);
            return finding.is_settled();
        };
        if (!budget.in_rounds(settles)) break;
        if (finding.squares) {
            best.men = std::move(*finding.squares);
        } else {
            best.bound = size;
        }
    }
    return best;
}

Finding Placer::find(int men, Budget& budget) {
    Finding finding;
    budget.in_rounds([&](std::int64_t share) {
        finding = attempt(men, true, share, budget);
        return finding.is_settled();
    });
    return finding;
}

Finding Placer::first_of_each(int men, Budget& budget) {
    Finding finding;
    finding.proven_impossible = each(men, budget, [&](const Placement& placement) {
        finding.squares = placement;
        return true;
    });
    return finding;
}

std::unique_ptr<Placer> make_placer(const MoveTables& move_tables, Kind kind, Aim aim) {
    require_playable(move_tables, kind);
    const Power power = move_tables.walk(kind).power;
    if (power == Power::borrows_from_enemies || power == Power::borrows_from_friends) {
        throw InputError("the man " +
                         std::string(move_tables.piece_types().code(kind, Language::english)) +
                         " borrows its moves from other kinds of men, and cannot be placed alone");
    }
    const std::uint32_t squares = move_tables.board().square_count();
    if (squares > max_placement_squares) {
        throw InputError("the board has " + std::to_string(squares) +
                         " squares, past the limit of " + std::to_string(max_placement_squares) +
                         " for placing men");
    }
    if (!attacks_form_graph(move_tables, kind))
        return make_clause_placer(list_ways(move_tables, kind), aim);
    const Graph attacks = attack_graph(move_tables, kind);
    return aim == Aim::independent ? make_independence_placer(attacks)
                                   : make_domination_placer(attacks);
}

}  // namespace dawson
