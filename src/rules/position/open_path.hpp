#pragma once

#include "pieces/tables/path_table.hpp"
#include "rules/position/position.hpp"

namespace dawson {

inline Move capture_along(const CapturePath& path, Square from, Square target) {
    return path.landing == no_square ? Move{from, target, target, path.hurdle}
                                     : Move{from, path.landing, target, target};
}

/// Whether a man of `side` can capture along the path, with the square `lifted` taken as empty.
/// Of a blocked path it records one blocker, if possible one that `side` cannot move away.
[[gnu::always_inline]] inline bool is_open(const CapturePath& path, const Position& position,
                                           Side side, Square target, Square lifted) {
    if (path.hurdle != no_square && path.hurdle != target &&
        (path.hurdle == lifted || !position.at(path.hurdle).is_man())) {
        return false;
    }
    const Placement& placement = position.placement();
    SquareMask blocking = path.passed & placement.occupied().near();
    if (path.passed.contains(lifted)) [[unlikely]]
        blocking.erase(lifted);
    ReadSet* reads = position.recording();
    if (blocking.empty()) {
        if (reads != nullptr) reads->cells |= path.passed;
        return true;
    }
    if (reads != nullptr) {
        const SquareMask others = blocking & ~placement.men(side).near();
        reads->blockers.insert(others.empty() ? blocking.front() : others.front());
    }
    return false;
}

}  // namespace dawson
