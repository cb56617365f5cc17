#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

// EPD has no place for credits but its comments, and Olive none for those that do not fit its
// schema. There they stand after a label: `Author: `, `Origin: ` or `Award: `.

namespace dawson {

using CreditLines = std::vector<std::string> Problem::*;

/// The comment that holds this line of authors, origins or awards.
std::string labelled_credit(CreditLines kind, const std::string& line);

/// Adds the comment to the credits that its label names, or else to the remarks.
void add_comment(Problem& problem, std::string_view comment);

/// Appends a part of an origin or award after a comma, unless the line has it already.
void append_credit(std::string& line, std::string_view part);

/// With TeX's accents turned into letters, since other programs would show the backslashes.
Problem with_plain_credits(Problem problem);

}  // namespace dawson
