#include "analysis/themes/themes.hpp"

#include <charconv>

#include "analysis/themes/theme_measures.hpp"

namespace dawson {
namespace {

constexpr Theme all_themes[] = {
    {.name = "null-move-key", .measure = themes::null_move_key, .points = 10, .is_rare_key = true},
    {"needs-board", themes::needs_board, 20},
    {"quiet-key", themes::quiet_key, 4},
    {"sacrifice", themes::sacrifice, 8},
    {"flight-giving-key", themes::flight_giving_key, 8},
    {"zugzwang", themes::zugzwang, 3},
    {"underpromotion", themes::underpromotion, 6},
    {"allumwandlung", themes::allumwandlung, 30},
    {"castling", themes::castling, 5},
    {"en-passant", themes::en_passant, 8},
    {"switchback", themes::switchback, 5},
    {"star-flights", themes::star_flights, 15},
    {"grimshaw", themes::grimshaw, 20},
    {"novotny", themes::novotny, 20},
    {.name = "changed-mates", .measure = themes::changed_mates, .points = 8, .needs_phases = true},
    {"model-mate", themes::model_mate, 6},
    {"ideal-mate", themes::ideal_mate, 6},
    {.name = "variations", .measure = themes::variations, .points = 8, .is_counted = true},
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
