#include "conditions/board_markers.hpp"

namespace dawson {

const BoardMarker* board_marker_of(const ConditionUse& use) {
    static constexpr BoardMarker fixtures[] = {{"Hole", "", true}, {"Imitator", "I", false}};
    for (const BoardMarker& marker : fixtures) {
        if (marker.condition == use.word) return &marker;
    }
    return nullptr;
}

}  // namespace dawson
