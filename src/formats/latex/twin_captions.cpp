#include "formats/latex/twin_captions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "conditions/registry.hpp"
#include "grammar/common.hpp"
#include "grammar/latex.hpp"
#include "problem/diagram.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Puts each change into the words of the `Twin` command.
struct TwinCaptionReader {
    ImportedEntry& imported;
    std::optional<Language> language;
    SourcePlace place;
    std::string label;
    std::string changes;
    bool lists_conditions = false;
    // Of the change that is being read.
    std::vector<std::string> squares;
    std::vector<std::string> codes;
    std::string prefix;

    void add_square(const Token& word) { squares.emplace_back(word.text); }
    void add_code(const Token& word) { codes.emplace_back(word.text); }
    void set_prefix(const Token& word) { prefix = word.text; }

    void add_change(const std::string& words) {
        changes += ' ' + words;
        squares.clear();
        codes.clear();
        lists_conditions = false;
    }
    void mirror() { add_change(fmt::format("Mirror {}<-->{}", squares[0], squares[1])); }
    void shift() { add_change(fmt::format("Shift {} {}", squares[0], squares[1])); }
    void exchange() { add_change(fmt::format("Exchange {} {}", squares[0], squares[1])); }
    void move() { add_change(fmt::format("Move {} {}", squares[0], squares[1])); }
    void remove() { add_change("Remove " + squares[0]); }
    void substitute() {
        add_change(fmt::format("Substitute {} {}", english_code(codes[0]), english_code(codes[1])));
    }

    void add(const Token& all) {
        const bool is_figurine = !is_ascii(codes[0]);
        const std::string_view letters = language == Language::french ? "bn" : "wbns";
        std::size_t colour = prefix.empty() ? std::string_view::npos : letters.find(prefix[0]);
        if (is_figurine && prefix.empty()) colour = codes[0] < "♚" ? 0 : 1;
        const bool is_royal = prefix.size() == 2 && prefix[1] == 'r';
        if (colour == std::string_view::npos || (prefix.size() > 1 && !is_royal)) {
            throw InputError("cannot read the man in the twin " + in_quotes(all.text), place);
        }
        constexpr const char* colours[] = {"White", "Black", "Neutral", "Black"};
        add_change(fmt::format("Add {} {}{}{}", colours[colour], is_royal ? "Royal " : "",
                               english_code(codes[0]), squares[0]));
    }

    /// The package's own letters are German, and most programs that write it use English ones.
    [[nodiscard]] std::string english_code(const std::string& code) const {
        constexpr std::string_view figurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
        if (!is_ascii(code)) return {"KQRBSP"[figurines.find(code) / 3 % 6]};
        const bool looks_german =
            prefix.starts_with('s') || code == "D" || code == "T" || code == "L";
        if (!language && !looks_german && code == "B") {
            imported.warn("in this twin, 'B' is read as a bishop; write a pawn as \\wB or \\sB",
                          place);
        }
        const PieceTypes types;
        const auto kind = types.find(
            code, language.value_or(looks_german ? Language::german : Language::english));
        return kind ? std::string(types.code(*kind, Language::english)) : code;
    }

    /// A stipulation, a condition, or a word that is already the `Twin` command's.
    void word(const Token& matched) {
        const std::string text(matched.text.substr(0, matched.text.find_last_not_of(',') + 1));
        const bool is_shape = std::ranges::any_of(
            shape_catalogue(), [&](const auto& row) { return row.name.english == text; });
        const bool is_named =
            fold_keyword(changes.substr(changes.rfind(' ') + 1)).starts_with("stip");
        const bool in_twin = !label.empty();
        if (in_twin && !lists_conditions && (is_shape || find_condition(text) != nullptr)) {
            add_change("Condition " + text);
            lists_conditions = true;
        } else if (in_twin && !is_named && text.size() > 1 && is_digit(text.back()) &&
                   !is_number(text) && is_stipulation(text)) {
            add_change("Stipulation " + text);
        } else {
            changes += ' ' + text;
        }
    }

    void start_twin(const Token& word) {
        end_twin();
        label = word.text;
    }

    void end_twin() {
        const std::string text(trimmed(changes));
        changes.clear();
        lists_conditions = false;
        const std::string folded = fold_keyword(text);
        if (label.empty()) {
            if (!text.empty() && !folded.starts_with("zero"))
                imported.add_option_or_condition({text, place});
        } else if (label != "a)") {
            imported.add(Command::twin, {(label[0] == '+' ? "Continued " : "") + text, place});
        } else if (!text.empty() && !folded.starts_with("diagram")) {
            imported.add(Command::zero_position, {text, place});
        }
    }
};

// clang-format off
template <class Rule> struct TwinCaptionActions : tao::pegtl::nothing<Rule> {};
template <> struct TwinCaptionActions<grammar::latex::TwinLabel> : grammar::Call<&TwinCaptionReader::start_twin> {};
template <> struct TwinCaptionActions<grammar::latex::Square> : grammar::Call<&TwinCaptionReader::add_square> {};
template <> struct TwinCaptionActions<grammar::latex::Code> : grammar::Call<&TwinCaptionReader::add_code> {};
template <> struct TwinCaptionActions<grammar::latex::Prefix> : grammar::Call<&TwinCaptionReader::set_prefix> {};
template <> struct TwinCaptionActions<grammar::latex::Mirror> : grammar::Call<&TwinCaptionReader::mirror> {};
template <> struct TwinCaptionActions<grammar::latex::Shift> : grammar::Call<&TwinCaptionReader::shift> {};
template <> struct TwinCaptionActions<grammar::latex::Exchange> : grammar::Call<&TwinCaptionReader::exchange> {};
template <> struct TwinCaptionActions<grammar::latex::Move> : grammar::Call<&TwinCaptionReader::move> {};
template <> struct TwinCaptionActions<grammar::latex::Remove> : grammar::Call<&TwinCaptionReader::remove> {};
template <> struct TwinCaptionActions<grammar::latex::Add> : grammar::Call<&TwinCaptionReader::add> {};
template <> struct TwinCaptionActions<grammar::latex::Substitute> : grammar::Call<&TwinCaptionReader::substitute> {};
template <> struct TwinCaptionActions<grammar::latex::TwinWord> : grammar::Call<&TwinCaptionReader::word> {};
// clang-format on

}  // namespace

void add_twin_captions(const Token& text, std::optional<Language> language,
                       ImportedEntry& imported) {
    TwinCaptionReader reader{imported, language, text.place};
    grammar::parse_token<grammar::latex::Twins, TwinCaptionActions>(text, reader);
    reader.end_twin();
}

}  // namespace dawson
