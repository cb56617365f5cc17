#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compose/model/compose_spec.hpp"
#include "driver/inputs.hpp"
#include "driver/output_callbacks.hpp"

namespace dawson {

/// How new problems are sought.
enum class NewSearch : std::uint8_t { random, exhaustive, longest };

/// The options of `compose new` that describe the problems, as the user writes them.
struct SpecOptions {
    std::string stipulation;
    BySide<std::string> material;
    std::string board;
    std::vector<std::string> conditions;
    std::vector<std::string> themes;
    int most_men = 0;
    std::string solutions = "1";  ///< A number, or a pattern such as `2.1.1.1`.
};

/// `matrix` is null or has one problem, whose board and stipulation the options override. Its
/// messages go to `output`. Throws `InputError`.
ComposeSpec read_spec(const SpecOptions& options, NewSearch search, const Inputs* matrix,
                      const OutputCallbacks& output);

/// The same for a scheme that is to be completed; only the material and the number of men count.
ComposeSpec scheme_spec(const SpecOptions& options, const Twin& twin, Language language);

}  // namespace dawson
