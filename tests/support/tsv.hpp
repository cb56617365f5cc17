#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/paths.hpp"

namespace dawson::test {

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

/// The rows of a file of the checkout, split at tabs. A line that starts with `#` is a comment.
inline std::vector<std::vector<std::string>> table_in(const std::string& relative) {
    std::ifstream file(source_path(relative));
    std::vector<std::vector<std::string>> rows;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && line[0] != '#') rows.push_back(split(line, '\t'));
    }
    if (rows.empty()) throw std::runtime_error("no rows in " + relative);
    return rows;
}

}  // namespace dawson::test
