#pragma once

namespace dawson {

struct MoverSelection;
struct SearchZones;

/// Lets a search of the last move be repeated in part. The first search fills `zones`. After a
/// change of the position, only the men whose zones it has touched need to be `selected` again.
struct Movers {
    SearchZones* zones = nullptr;
    const MoverSelection* selected = nullptr;  ///< All, if null.
};

}  // namespace dawson
