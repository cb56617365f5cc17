#include "search/endgame/tables/endgame_table.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/board_symmetries.hpp"

namespace dawson {
namespace {

constexpr std::size_t no_map = ~std::size_t{0};

/// `map_to[square]` is the map that takes the square's anchor to it.
TableSymmetry symmetry_from(const std::vector<std::vector<Square>>& maps,
                            const std::vector<std::size_t>& map_to) {
    const std::size_t squares = map_to.size();
    TableSymmetry made;
    made.to_anchor.resize(squares * squares);
    made.from_anchor.resize(squares * squares);
    for (std::size_t square = 0; square < squares; ++square) {
        for (std::size_t other = 0; other < squares; ++other) {
            const Square image = maps[map_to[square]][other];
            made.from_anchor[square * squares + other] = static_cast<std::uint8_t>(image);
            made.to_anchor[square * squares + image] = static_cast<std::uint8_t>(other);
        }
        const std::uint8_t anchor = made.to_anchor[square * squares + square];
        if (anchor == square) made.anchors.push_back(anchor);
        made.number.push_back(std::ranges::find(made.anchors, anchor) - made.anchors.begin());
    }
    return made;
}

}  // namespace

SymmetryFinder::SymmetryFinder(const EndingRules& rules)
    : rules_(rules), maps_(board_symmetries(rules.board, false)) {
    std::erase_if(maps_, [&](const std::vector<Square>& map) {
        for (std::size_t square = 0; square < map.size(); ++square) {
            if (rules.holes[square] != rules.holes[map[square]]) return true;
        }
        return false;
    });
}

bool SymmetryFinder::keeps(std::size_t map, unsigned type) {
    const auto [known, is_new] = keeps_.try_emplace({map, type});
    const std::vector<MovePath>& paths = rules_.types[type].paths;
    if (is_new) known->second = key_of_paths(paths, maps_[map]) == key_of_paths(paths, maps_[0]);
    return known->second;
}

std::shared_ptr<const TableSymmetry> SymmetryFinder::of(const CompactPosition& slice) {
    const bool is_symmetric = rules_.pawn_count(slice) == 0 && slice.size() > 1;
    std::vector<unsigned> types;
    for (int man = 0; is_symmetric && man < slice.size(); ++man) types.push_back(slice.type(man));
    std::shared_ptr<const TableSymmetry>& found = by_types_[types];
    if (found) return found;
    std::vector<std::size_t> map_to(rules_.squares, no_map);
    for (std::size_t anchor = 0; anchor < map_to.size(); ++anchor) {
        if (map_to[anchor] != no_map) continue;
        map_to[anchor] = 0;
        for (std::size_t map = 1; is_symmetric && map < maps_.size(); ++map) {
            std::size_t& image = map_to[maps_[map][anchor]];
            const auto is_kept = [&](unsigned type) { return keeps(map, type); };
            if (image == no_map && std::ranges::all_of(types, is_kept)) image = map;
        }
    }
    std::shared_ptr<const TableSymmetry>& shared = by_maps_[map_to];
    if (!shared) shared = std::make_shared<TableSymmetry>(symmetry_from(maps_, map_to));
    return found = shared;
}

EndgameTable::EndgameTable(const EndingRules& rules, const CompactPosition& slice,
                           std::shared_ptr<const TableSymmetry> anchored)
    : pawns(rules.pawn_count(slice)),
      pieces(slice.size() - pawns),
      squares(rules.squares),
      symmetry(std::move(anchored)) {}

double EndgameTable::position_count() const {
    if (pieces == 0) return 2;
    return 2 * static_cast<double>(symmetry->anchors.size()) *
           std::pow(static_cast<double>(squares), pieces - 1);
}

void EndgameTable::allocate() {
    rows = pieces < 2 ? 1 : symmetry->anchors.size();
    for (int piece = 2; piece < pieces; ++piece) rows *= squares;
    lengths.resize(2 * rows * (pieces == 0 ? 1 : squares));
}

}  // namespace dawson
