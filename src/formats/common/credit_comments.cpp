#include "formats/common/credit_comments.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"
#include "text/tex_accents.hpp"

namespace dawson {
namespace {

constexpr std::pair<CreditLines, std::string_view> credit_labels[] = {
    {&Problem::authors, "Author: "},
    {&Problem::origins, "Origin: "},
    {&Problem::awards, "Award: "}};

}  // namespace

std::string labelled_credit(CreditLines kind, const std::string& line) {
    const auto* label =
        std::ranges::find_if(credit_labels, [&](const auto& it) { return it.first == kind; });
    return std::string(label->second) + line;
}

void add_comment(Problem& problem, std::string_view comment) {
    for (const auto& [kind, label] : credit_labels) {
        if (comment.starts_with(label))
            return add_line(problem.*kind, comment.substr(label.size()));
    }
    add_line(problem.remarks, comment);
}

void append_credit(std::string& line, std::string_view part) {
    // A short number, such as an issue, may be in the line by chance. A long line is not searched.
    constexpr std::size_t shortest_repeat = 4;
    constexpr std::size_t longest_line = 1000;
    const bool is_repeat = part.size() >= shortest_repeat && line.size() <= longest_line &&
                           line.find(part) != std::string::npos;
    if (part.empty() || is_repeat) return;
    line.append(line.empty() ? "" : ", ").append(part);
}

Problem with_plain_credits(Problem problem) {
    for (auto* lines :
         {&problem.authors, &problem.origins, &problem.awards, &problem.titles, &problem.remarks}) {
        for (std::string& line : *lines) line = decode_tex_accents(line);
    }
    return problem;
}

}  // namespace dawson
