#pragma once

#include <string>
#include <vector>

#include "core/input_error.hpp"

namespace dawson {

/// One line of the input language, and the place in the YAML that it comes from.
struct OlvCommand {
    std::string text;
    SourcePlace place;
};

/// One entry of an Olive collection.
struct OlvEntry {
    std::vector<OlvCommand> commands;  ///< As Olive would hand them to Popeye.
    OlvCommand intended_solutions;
    OlvCommand solution;  ///< Free text.
};

/// Reads one YAML document, which starts on `first_line` of its file. An empty document has no
/// commands. Throws `InputError`.
OlvEntry read_olv_entry(const std::string& document, int first_line);

}  // namespace dawson
