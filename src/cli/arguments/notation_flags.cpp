#include "cli/arguments/notation_flags.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

#include "analysis/explore/move_player.hpp"
#include "cli/arguments/flag_values.hpp"
#include "text/strings.hpp"

namespace dawson::cli {

void declare_notation(Arguments& arguments, MoveStyle& style) {
    // In the order of `MoveStyle`.
    static constexpr std::string_view names[] = {"long", "short", "figurine"};
    const auto read = [&style](const std::string& word) {
        const auto* name = std::ranges::find(names, word);
        if (name == std::end(names)) {
            throw InputError("expected 'long', 'short' or 'figurine', not " + in_quotes(word));
        }
        style = static_cast<MoveStyle>(name - std::begin(names));
    };
    const std::string usual(names[static_cast<std::size_t>(style)]);
    arguments
        .custom("--notation", "long|short|figurine", read,
                "Moves as Popeye writes them, or as magazines do (default: " + usual + ")")
        .default_value = usual;
}

void declare_language(Arguments& arguments, std::optional<Language>& language) {
    const auto read = [&language](const std::string& word) {
        const std::string name = fold_keyword(word);
        if (name == "english" || name == "en") {
            language = Language::english;
        } else if (name == "german" || name == "de" || name == "deutsch") {
            language = Language::german;
        } else if (name == "french" || name == "fr" || name == "francais") {
            language = Language::french;
        } else {
            throw InputError("expected 'english', 'german' or 'french', not " + in_quotes(word));
        }
    };
    arguments.custom("--language", "english|german|french", read,
                     "The language of the output (default: that of each problem)");
}

void declare_changes(Arguments& arguments, ProblemChanges& changes) {
    const auto read = [&changes](const std::string& text) {
        changes.after = read_line_of_moves(text);
    };
    arguments.custom("--after", "MOVES", read,
                     "Start after these moves, with the stipulation shortened to match");
    declare_language(arguments, changes.language);
}

void declare_solution_count(Arguments& arguments, VerdictCriteria& criteria) {
    const auto read = [&criteria](const std::string& word) {
        criteria.any_number = word == "any";
        if (criteria.any_number) return;
        if (!is_number(word))
            throw InputError("expected a number or 'any', not " + in_quotes(word));
        criteria.solutions = read_count(word, 1, std::numeric_limits<int>::max());
    };
    arguments
        .custom("--solutions", "N", read,
                "How many are intended where the problem gives no number, or 'any' number of "
                "distinct ones (default: 1)")
        .default_value = "1";
}

}  // namespace dawson::cli
