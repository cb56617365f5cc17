#pragma once

#include <memory>

#include "search/help/help_search.hpp"

namespace dawson::help {

/// `HelpSearch` on the general game, for any rules. It also solves proof games.
std::unique_ptr<HelpSearch> make_general_help_search(const HelpSpec& play, GeneralGame& game,
                                                     TranspositionTable& table,
                                                     NodeCounter& counter);

}  // namespace dawson::help
