#include "formats/olive/solution_keys.hpp"

#include <algorithm>
#include <utility>

#include "formats/fen/fen_problem.hpp"
#include "notation/intention.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The first moves that a free text marks with a lone `!`, each once.
std::vector<std::string> marked_keys(std::string_view text) {
    constexpr std::size_t most_keys = 1000;
    std::vector<std::string> keys;
    for (std::size_t at = text.find("1."); at != std::string_view::npos;
         at = text.find("1.", at + 2)) {
        if (at > 0 && (is_digit(text[at - 1]) || is_letter(text[at - 1]))) continue;
        const std::string_view rest = trimmed(text.substr(at + 2, 40));
        const std::string_view move = rest.substr(0, rest.find_first_of(" !?+#"));
        const std::size_t mark = rest.find_first_not_of(" +#", move.size());
        if (mark == std::string_view::npos || rest[mark] != '!' ||
            rest.substr(mark + 1).starts_with('?'))
            continue;
        if (!looks_like_move(move) || move[0] == '.' || !is_ascii(move)) continue;
        if (std::find(keys.begin(), keys.end(), move) == keys.end()) keys.emplace_back(move);
        if (keys.size() > most_keys) return {};
    }
    return keys;
}

/// Whether every man that the text moves has an English code; in French, R would be a king.
bool has_english_codes(std::string_view text, const Diagram& diagram) {
    for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_upper)) != text.end();) {
        const auto start = std::exchange(at, std::find_if_not(at, text.end(), is_upper));
        const std::string_view code(start, at);
        const auto square =
            at != text.end() && (*at == 'x' || *at == '*' || *at == ':') ? at + 1 : at;
        if (text.end() - square < 2 || !is_lower(square[0]) || !is_digit(square[1])) continue;
        const auto kind = diagram.piece_types.find(code == "N" ? "S" : code, Language::english);
        const auto is_such = [&](const PlacedMan& placed) { return placed.man.kind() == kind; };
        if (!kind ||
            (*kind > Kind::bishop && std::none_of(diagram.men.begin(), diagram.men.end(), is_such)))
            return false;
    }
    return true;
}

/// Nothing if the text is no number and no branching.
std::optional<Intention> intended_count(const OlvCommand& count) {
    if (count.text.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
    Intention intention;
    const Token word{count.text, count.place};
    try {
        if (!count.text.empty()) read_intention({&word, 1}, intention);
    } catch (const InputError&) {
        return std::nullopt;
    }
    return intention;
}

}  // namespace

void read_olv_intention(const OlvEntry& entry, ReadResult& reading) {
    const OlvCommand& count = entry.intended_solutions;
    const std::optional<Intention> intention = intended_count(count);
    if (!intention) {
        reading.warnings.emplace_back("cannot read the intended solutions " +
                                          in_quotes(count.text) + ", so one is taken to be meant",
                                      count.place);
        return;
    }
    std::vector<Twin>& twins = reading.problem->twins;
    for (Twin& twin : twins) twin.intention = *intention;
    const Setting& setting = twins.front().setting;
    // Only here is it plain whose keys the text names.
    if (twins.size() > 1 || setting.stipulation.form != PlayForm::battle ||
        setting.options.duplex || setting.options.post_key_play ||
        !has_english_codes(entry.solution.text, setting.diagram)) {
        return;
    }
    std::vector<std::string> keys = marked_keys(entry.solution.text);
    if (!intention->branching.empty() || std::ssize(keys) != intention->solutions.value_or(1))
        return;
    twins.front().intention.keys = std::move(keys);
    twins.front().intention.place = entry.solution.place;
}

}  // namespace dawson
