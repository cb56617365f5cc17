#pragma once

#include <string>
#include <string_view>

#include "core/input_error.hpp"

namespace dawson {

/// The text of one problem, kept so that an error can be shown in its line.
struct SourceText {
    std::string file;
    int first_line = 1;
    int first_column = 1;
    std::string text;
};

/// `file:line:column: error: message`, then the line, then a caret under the error.
std::string diagnostic(const SourceText& source, const InputError& error,
                       std::string_view severity = "error");

}  // namespace dawson
