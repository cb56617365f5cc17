#include "search/endgame/endgame_solver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/endgame/forced_play_search.hpp"
#include "search/endgame/position_graph.hpp"

namespace dawson {
namespace {

// What a position of the graph costs, with its turns.
constexpr double graph_nodes_per_position = 200;
constexpr double graph_bytes_per_position = 180;

Position without_rights(Position position) {
    for (const Square square : position.occupied().to_vector())
        position.change(square, position.at(square).without(Attribute::may_castle));
    position.set_en_passant({});
    return position;
}

}  // namespace

EndgameSolver::EndgameSolver() = default;
EndgameSolver::~EndgameSolver() = default;

void EndgameSolver::begin(EndingSpec spec) {
    if (spec.rules == spec_.rules && spec.objective == spec_.objective) return;
    graph_.reset();
    search_.reset();
    spec_ = {};
    std::unique_ptr<EndingRules> rules =
        spec.uses_tables ? EndingRules::compile(*spec.rules, spec.men, spec.objective) : nullptr;
    if (!rules || !tables_ || !(tables_->rules().key == rules->key)) {
        tables_.reset();
        if (rules) {
            tables_ = std::make_unique<TableSet>(std::move(rules), resources, [this] {
                return (search_ ? search_->bytes() : 0) + (graph_ ? graph_->bytes() : 0);
            });
        }
    }
    spec_ = std::move(spec);
}

void EndgameSolver::discard_progress() {
    if (search_) search_->discard_progress();
}

std::size_t EndgameSolver::bytes() const {
    return (tables_ ? tables_->bytes() : 0) + (search_ ? search_->bytes() : 0) +
           (graph_ ? graph_->bytes() : 0);
}

std::optional<CompactPosition> EndgameSolver::compact(const Position& position,
                                                      Side attacker) const {
    if (!tables_) return std::nullopt;
    const std::optional<CompactPosition> found = tables_->rules().compact(position, attacker);
    return found && found->size() > 0 && tables_->game().is_legal(*found) ? found : std::nullopt;
}

bool EndgameSolver::searches(const Position& position) const {
    return spec_.may_search && spec_.rules->flags.must_capture && compact(position, Side::white);
}

/// Null unless it pays.
ForcedPlaySearch* EndgameSolver::search() {
    if (!search_ && spec_.may_search && spec_.rules->flags.must_capture)
        search_ = std::make_unique<ForcedPlaySearch>(*tables_, resources);
    return search_.get();
}

PositionGraph& EndgameSolver::graph() {
    if (graph_) return *graph_;
    PositionGraph::Helpers helpers{.shared_key = spec_.shared_key};
    helpers.most_bytes = [this] {
        const std::size_t others = std::min(bytes() - graph_->bytes(), resources.bytes);
        return std::min(resources.bytes - others, most_graph_bytes);
    };
    if (tables_) {
        helpers.known_length = [this](const Position& position, Side attacker) {
            const std::optional<CompactPosition> found = compact(position, attacker);
            return found ? std::optional(length(*found)) : std::nullopt;
        };
    }
    const Key name = spec_.name ^ key_of(static_cast<unsigned>(spec_.objective), tables_ ? 1 : 0);
    graph_ = std::make_unique<PositionGraph>(spec_.rules, spec_.objective, name, std::move(helpers),
                                             resources);
    return *graph_;
}

int EndgameSolver::length(const CompactPosition& position) {
    const TableLength found = search() ? search_->length(position) : tables_->length(position);
    return found == never_in_table ? never : found;
}

int EndgameSolver::length(const Position& position, Side attacker) {
    const std::optional<CompactPosition> found = compact(position, attacker);
    return found ? length(*found) : graph().length(position, attacker);
}

bool EndgameSolver::wins_within(const Position& position, Side attacker, int turns) {
    const std::optional<CompactPosition> found = compact(position, attacker);
    if (found && search()) return search_->wins_within(*found, turns);
    return (found ? length(*found) : graph().length(position, attacker)) <= turns;
}

bool EndgameSolver::never_wins(const Position& position, Side attacker, std::uint64_t nodes) {
    const std::optional<CompactPosition> found = compact(position, attacker);
    if (found && search()) return search_->proves_escape(*found, nodes);
    return length(position, attacker) == never;
}

bool EndgameSolver::is_too_large(const Position& position, Side attacker) {
    const Position plain = without_rights(position);
    return !searches(plain) && compact(plain, attacker) &&
           price(plain, attacker, unaffordable - 1) == unaffordable;
}

std::uint64_t EndgameSolver::price(const Position& position, Side attacker, std::uint64_t limit) {
    if (const std::optional<CompactPosition> found = compact(position, attacker))
        return tables_->price(tables_->slice_of(*found), limit);
    if (graph_ && graph_->contains(position, attacker)) return 0;
    int moving_men = 0;
    position.occupied().for_each(
        [&](Square square) { moving_men += position.at(square).is_man(); });
    std::uint64_t beyond = 0;
    if (const std::optional<CompactPosition> plain = compact(without_rights(position), attacker)) {
        beyond = tables_->price(tables_->slice_of(*plain), limit);
        // The graph ends as soon as the king or the rook moves.
        moving_men -= 2;
    }
    const double positions = 2 * std::pow(spec_.rules->board().square_count(), moving_men);
    if (beyond == unaffordable ||
        positions * graph_bytes_per_position > static_cast<double>(resources.bytes)) {
        return unaffordable;
    }
    return beyond + static_cast<std::uint64_t>(positions * graph_nodes_per_position);
}

}  // namespace dawson
