#pragma once

#include <optional>

#include "search/and_or/and_or_search.hpp"
#include "search/help/help_search.hpp"
#include "search/search_spec.hpp"

namespace dawson {

/// The branch as a job for the AND/OR search, if it has that form. Its lengths are ignored.
std::optional<AndOrSpec> as_and_or_spec(const SearchSpec& spec, NodeId node);

/// The same for the help search.
std::optional<HelpSpec> as_help_spec(const SearchSpec& spec, NodeId node);

}  // namespace dawson
