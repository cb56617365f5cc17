#include "formats/common/caption.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "conditions/registry.hpp"
#include "grammar/captions.hpp"
#include "grammar/common.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// In figures; empty if the word is no number.
std::string number_named(std::string_view word) {
    // clang-format off
    constexpr std::array<std::string_view, 20> names{
        " one ein eins einem un ", " two zwei deux ", " three drei trois ", " four vier quatre ", " five fuenf cinq ",
        " six sechs ", " seven sieben sept ", " eight acht huit ", " nine neun neuf ", " ten zehn dix ",
        " eleven elf onze ", " twelve zwoelf douze ", " thirteen dreizehn treize ", " fourteen vierzehn quatorze ",
        " fifteen fuenfzehn quinze ", " sixteen sechzehn seize ", " seventeen siebzehn ", " eighteen achtzehn ",
        " nineteen neunzehn ", " twenty zwanzig vingt "};
    // clang-format on
    std::string text(word);
    std::ranges::replace(text, ',', '.');
    if (text.find_first_not_of("0123456789.") == std::string::npos) return text;
    const auto* name = std::ranges::find_if(names, [&](std::string_view spellings) {
        return spellings.find(' ' + text + ' ') != std::string_view::npos;
    });
    return name == names.end() ? "" : std::to_string(name - names.begin() + 1);
}

/// Turns each task that is put in words into a stipulation. The first with a length counts.
struct TaskBuilder {
    Caption& caption;
    bool is_series = false;
    std::string play;
    char goal = '#';
    std::string length;

    void series() { is_series = true; }
    void help() { play.insert(0, "h"); }
    void self() { play += 's'; }
    void reflex() { play += 'r'; }
    void stalemate() { goal = '='; }
    void set_length(const Token& word) { length = number_named(word.text); }
    void study(char aim) { caption.study = aim; }
    void coded_study(char aim) {
        study(aim);
        study_side(Side::white);
    }
    void study_side(Side side) { caption.study_side = side; }
    void study_word() { caption.names_study = true; }

    void end_task() {
        if (is_series) play.insert(0, "ser-");
        if (length.empty() && !play.empty()) caption.names_other_play = true;
        if (!length.empty() && caption.stipulation.empty() && is_stipulation(play + goal + length))
            caption.stipulation = play + goal + length;
        is_series = false;
        play.clear();
        goal = '#';
        length.clear();
    }
};

// clang-format off
template <class Rule> struct TaskActions : tao::pegtl::nothing<Rule> {};
template <> struct TaskActions<grammar::captions::Series> : grammar::Call<&TaskBuilder::series> {};
template <> struct TaskActions<grammar::captions::FrenchSeries> : grammar::Call<&TaskBuilder::series> {};
template <> struct TaskActions<grammar::captions::Help> : grammar::Call<&TaskBuilder::help> {};
template <> struct TaskActions<grammar::captions::Self> : grammar::Call<&TaskBuilder::self> {};
template <> struct TaskActions<grammar::captions::Reflex> : grammar::Call<&TaskBuilder::reflex> {};
template <> struct TaskActions<grammar::captions::Stalemate> : grammar::Call<&TaskBuilder::stalemate> {};
template <> struct TaskActions<grammar::captions::Length> : grammar::Call<&TaskBuilder::set_length> {};
template <> struct TaskActions<grammar::captions::MoverLength> : grammar::Call<&TaskBuilder::set_length> {};
template <> struct TaskActions<grammar::captions::Task> : grammar::Call<&TaskBuilder::end_task> {};
template <> struct TaskActions<grammar::captions::Mover> : grammar::Call<&TaskBuilder::end_task> {};
template <> struct TaskActions<grammar::captions::WhiteStudy> : grammar::Call<&TaskBuilder::study_side, Side::white> {};
template <> struct TaskActions<grammar::captions::BlackStudy> : grammar::Call<&TaskBuilder::study_side, Side::black> {};
template <> struct TaskActions<grammar::captions::Wins> : grammar::Call<&TaskBuilder::study, '+'> {};
template <> struct TaskActions<grammar::captions::Draws> : grammar::Call<&TaskBuilder::study, '='> {};
template <> struct TaskActions<grammar::captions::GbrWin> : grammar::Call<&TaskBuilder::coded_study, '+'> {};
template <> struct TaskActions<grammar::captions::GbrDraw> : grammar::Call<&TaskBuilder::coded_study, '='> {};
template <> struct TaskActions<grammar::captions::StudyWord> : grammar::Call<&TaskBuilder::study_word> {};
// clang-format on

/// The trimmed parts between the separators. The comma in `h#2,5` parts nothing.
std::vector<std::string_view> caption_parts(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const bool ends =
            at == text.size() || (separators.find(text[at]) != std::string_view::npos &&
                                  !text.substr(at).starts_with(",5"));
        if (!ends) continue;
        std::string_view part = trimmed(text.substr(start, at - start));
        if (part.ends_with('.')) part.remove_suffix(1);
        if (!part.empty()) parts.push_back(part);
        start = at + 1;
    }
    return parts;
}

/// Without a sign it may be prose: "Dia 3" is the third diagram, not a proof game. So may a lone
/// "=".
bool is_signed_stipulation(std::string_view text) {
    const auto has = [&](std::string_view sign) {
        return text.find(sign) != std::string_view::npos;
    };
    return (has("#") || has("=") || has("‡") || has("≠")) && text.size() > 1 &&
           is_stipulation(text);
}

}  // namespace

bool is_stipulation(std::string_view text) try {
    read_stipulation(text, StipulationStyle::traditional, Board());
    return true;
} catch (const InputError&) {
    return false;
}

Caption read_caption(std::string_view text) {
    constexpr std::size_t longest = 1000;  // Of a longer text, the start says what it is.
    text = text.substr(0, longest);
    Caption caption;
    for (const std::string_view field : caption_parts(text, ",;:()[]")) {
        if (is_signed_stipulation(field)) {
            (field[0] == '#' ? caption.possible_stipulation : caption.stipulation) = field;
            continue;
        }
        for (const std::string_view word : caption_parts(field, " \t")) {
            if (word[0] != '#' && is_signed_stipulation(word)) caption.stipulation = word;
            if (caption.condition.empty() && find_condition(word) != nullptr)
                caption.condition = word;
        }
    }
    TaskBuilder builder{caption};
    grammar::parse_token<grammar::captions::Caption, TaskActions>({fold_keyword(text), {}},
                                                                  builder);
    return caption;
}

}  // namespace dawson
