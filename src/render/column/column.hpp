#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/short_solution/short_solution.hpp"
#include "platform/text_spool.hpp"
#include "problem/problem.hpp"

// A magazine's column: numbered diagrams in a grid, and then their solutions.

namespace dawson {

struct TwinSolution {
    std::string label;
    std::vector<ShortLine> lines;
};

struct ColumnEntry {
    Problem problem;
    std::string solution_count;  ///< `2 solutions` or `2.1.1.1`; empty for one.
    bool is_sound = false;
    std::vector<TwinSolution> twins;
};

struct Column {
    std::string title;
    Language language = Language::english;
    int first_number = 1;
    std::vector<ColumnEntry> entries;
};

/// Each writes a whole document.
void write_column_html(const Column& column, TextOutput output);
void write_column_latex(const Column& column, TextOutput output);
void write_column_svg(const Column& column, TextOutput output);

}  // namespace dawson
