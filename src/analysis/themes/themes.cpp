#include "analysis/themes/themes.hpp"

#include <charconv>

#include "analysis/themes/theme_measures.hpp"

namespace dawson {
namespace {

template <double (*measure)(SolvedProblem&)>
ThemeFinding uncited(SolvedProblem& solved) {
    return {measure(solved)};
}

constexpr Theme all_themes[] = {
    {.name = "null-move-key",
     .find = uncited<themes::null_move_key>,
     .points = 10,
     .is_rare_key = true},
    {"needs-board", uncited<themes::needs_board>, 20},
    {"quiet-key", uncited<themes::quiet_key>, 4},
    {"sacrifice", uncited<themes::sacrifice>, 8},
    {"flight-giving-key", uncited<themes::flight_giving_key>, 8},
    {"zugzwang", uncited<themes::zugzwang>, 3},
    {"underpromotion", uncited<themes::underpromotion>, 6},
    {"allumwandlung", uncited<themes::allumwandlung>, 30},
    {"castling", uncited<themes::castling>, 5},
    {"en-passant", uncited<themes::en_passant>, 8},
    {"switchback", uncited<themes::switchback>, 5},
    {"star-flights", uncited<themes::star_flights>, 15},
    {"grimshaw", uncited<themes::grimshaw>, 20},
    {"novotny", uncited<themes::novotny>, 20},
    {.name = "changed-mates",
     .find = uncited<themes::changed_mates>,
     .points = 8,
     .needs_phases = true},
    {"model-mate", uncited<themes::model_mate>, 6},
    {"ideal-mate", uncited<themes::ideal_mate>, 6},
    {.name = "variations", .find = uncited<themes::variations>, .points = 8, .is_counted = true},
};

}  // namespace

std::span<const Theme> theme_catalogue() { return all_themes; }

std::string ThemeUse::text() const {
    return std::string(theme->name) + (theme->is_counted ? '=' + std::to_string(amount) : "");
}

ThemeUse read_theme(std::string_view text) {
    const std::string_view name = text.substr(0, text.find('='));
    std::string known;
    for (const Theme& theme : all_themes) {
        known.append(known.empty() ? "" : ", ")
            .append(theme.name)
            .append(theme.is_counted ? "=N" : "");
        if (theme.name != name) continue;
        ThemeUse use{&theme};
        if (name != text) std::from_chars(name.end() + 1, text.end(), use.amount);
        if (use.amount > 0 && use.text() == text) return use;
    }
    throw InputError("unknown theme '" + std::string(text) + "'; the themes are " + known);
}

std::vector<ThemeUse> themes_of(SolvedProblem& solved, bool with_phases) {
    std::vector<ThemeUse> shown;
    for (const Theme& theme : all_themes) {
        if (theme.needs_phases && !with_phases) continue;
        const int amount = static_cast<int>(theme.measure(solved));
        if (amount > 0) shown.push_back({&theme, theme.is_counted ? amount : 1});
    }
    return shown;
}

std::vector<std::string> theme_texts(const std::vector<ThemeUse>& themes) {
    std::vector<std::string> texts;
    texts.reserve(themes.size());
    for (const ThemeUse& use : themes) texts.push_back(use.text());
    return texts;
}

}  // namespace dawson
