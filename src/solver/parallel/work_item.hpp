#pragma once

#include <cstddef>
#include <vector>

#include "core/key.hpp"
#include "rules/general_game.hpp"
#include "search/search_spec.hpp"

namespace dawson {

/// One yes-or-no question about the position that some turns lead to.
struct WorkItem {
    std::vector<Turn> path;  ///< A turn without steps hands the move over.
    StipulationCursor cursor;
    bool asks_after = true;  ///< Whether it asks `Searcher::after` the cursor's step, or `before`.
    Key key;                 ///< In the result store, if there is one.
    /// Above 0, the item covers only the step's turns from this `TurnPage` on. The search cannot
    /// answer that, so such an item is always split.
    std::size_t first_page = 0;
};

}  // namespace dawson
