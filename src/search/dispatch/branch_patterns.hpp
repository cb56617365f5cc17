#pragma once

#include <optional>

#include "search/and_or/and_or_search.hpp"
#include "search/help/help_search.hpp"
#include "search/search_spec.hpp"

namespace dawson {

/// The branch as plain battle play, if that is all that it is. Its lengths are not looked at.
std::optional<AndOrSpec> as_and_or_spec(const SearchSpec& spec, NodeId node);

/// The same for help and series play.
std::optional<HelpSpec> as_help_spec(const SearchSpec& spec, NodeId node);

}  // namespace dawson
