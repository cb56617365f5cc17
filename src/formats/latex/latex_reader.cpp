#include "formats/latex/latex_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "formats/common/entry_reader.hpp"
#include "formats/latex/piece_list.hpp"
#include "formats/latex/tex_text.hpp"
#include "formats/latex/twin_captions.hpp"
#include "grammar/common.hpp"
#include "grammar/latex.hpp"
#include "pieces/definition/catalogue.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// They change how the diagram looks, not what it says.
constexpr std::array layout_commands{
    "normalnames",  "reversednames", "nocomputer",     "showcomputer", "Co",
    "label",        "showlabel",     "specialdiagnum", "setboolean",   "allwhite",
    "switchcolors", "noinnerframe",  "widedias",       "nowidedias",   "centering"};

std::string long_name(std::string_view name) {
    constexpr std::pair<std::string_view, std::string_view> aliases[] = {
        {"stip", "stipulation"},  {"cond", "condition"},   {"sol", "solution"},
        {"rem", "remark"},        {"tourn", "tournament"}, {"dedic", "dedication"},
        {"nosquares", "nofields"}};
    for (const auto& [alias, full] : aliases) {
        if (name == alias) return std::string(full);
    }
    return std::string(name);
}

/// The commands of one environment. Its text must outlive this.
class DiagramSource {
public:
    explicit DiagramSource(ImportedEntry& imported) : imported_(imported) {}

    /// `start_men` are those of a diagram `A` before this one; such a diagram fills them and is no
    /// problem.
    std::optional<Problem> problem(const Token& body, std::string size,
                                   std::vector<ProblemPart>& start_men);

    void add_command(const Token& name) {
        last_ = commands_.emplace(long_name(name.text), Use{name, {{}, name.place}});
    }
    void add_argument(const Token& text) { last_->second.argument = text; }
    void stray_brace(const Token& brace) {
        throw InputError("this brace has no partner, or belongs to no command", brace.place);
    }
    void stray_text(const Token& text) { imported_.warn_unused("text", text); }

private:
    struct Use {
        Token name;
        Token argument;
    };

    /// Takes the command out, so that those left over can be named. Its text is empty if it is
    /// missing.
    Token take(const std::string& name) {
        const auto found = commands_.extract(name);
        if (!found) return {};
        if (commands_.contains(name)) {
            throw InputError("the diagram has \\" + name + " twice",
                             commands_.find(name)->second.name.place);
        }
        return found.mapped().argument;
    }
    bool take_flag(const std::string& name) { return commands_.erase(name) > 0; }

    static std::string one_line(const Token& argument) {
        std::string text;
        for (const std::string& line : tex_lines(argument.text))
            text += (text.empty() ? "" : " ") + line;
        return text;
    }

    void add_board_and_rules(std::string board);
    void add_note(const std::string& note, SourcePlace place);
    void add_blacks_turn(const std::string& stipulation);
    void add_credits();

    ImportedEntry& imported_;
    std::multimap<std::string, Use> commands_;
    std::multimap<std::string, Use>::iterator last_;
    PieceLegend legend_;
    bool is_blacks_turn_ = false;
};

// clang-format off
template <class Rule> struct DiagramActions : tao::pegtl::nothing<Rule> {};
template <> struct DiagramActions<grammar::latex::Name> : grammar::Call<&DiagramSource::add_command> {};
template <> struct DiagramActions<grammar::latex::Argument> : grammar::Call<&DiagramSource::add_argument> {};
template <> struct DiagramActions<grammar::latex::StrayBrace> : grammar::Call<&DiagramSource::stray_brace> {};
template <> struct DiagramActions<grammar::latex::StrayText> : grammar::Call<&DiagramSource::stray_text> {};
// clang-format on

/// A line under the diagram: a condition, an option, or an attribute with its squares.
void DiagramSource::add_note(const std::string& note, SourcePlace place) {
    std::istringstream words(note);
    std::string first;
    words >> first;
    const bool is_attribute = std::ranges::any_of(
        attribute_catalogue(), [&](const auto& row) { return row.name.english == first; });
    // `Volage` alone is a condition.
    const bool lists_men = is_attribute && note != first;
    for (std::string square; words >> square;) {
        if (lists_men) legend_.attributes[square] += first + ' ';
        if (!lists_men) legend_.marked_squares.insert(square);
    }
    if (!lists_men) imported_.add_option_or_condition({note, place});
}

void DiagramSource::add_board_and_rules(std::string board) {
    const bool is_vertical = take_flag("verticalcylinder");
    const bool is_horizontal = take_flag("horizontalcylinder");
    if (is_vertical) board += is_horizontal ? " Torus" : " VerticalCylinder";
    if (is_horizontal && !is_vertical) board += " HorizontalCylinder";
    const Token notes = take("condition");
    for (const std::string& note : tex_lines(notes.text, true)) {
        // Dawson names its board among the conditions, and draws a torus without a frame.
        if (note == "Black to move") {
            is_blacks_turn_ = true;
        } else if (is_digit(note[0]) || note.starts_with("Missoum") || note == "Raumschach") {
            board = note;
            take_flag("noframe");
        } else {
            add_note(note, notes.place);
        }
    }
    if (!board.empty() && board != "8x8")
        imported_.add(Command::board, {trimmed(board), imported_.start});
    const Token holes = take("nofields");
    if (holes.text.empty()) return;
    imported_.add(Command::condition, {"Hole" + read_square_list(holes), holes.place});
    take_flag("fieldtext");  // The crosses on the holes.
}

/// A study stays White's. Otherwise Black has White's task, as after a FEN.
void DiagramSource::add_blacks_turn(const std::string& stipulation) {
    const std::string aim = fold_keyword(stipulation);
    if (aim.find('h') != std::string::npos) return;  // Black starts help play anyway.
    const bool is_study = aim == "+" || aim == "=" || aim == "win" || aim == "draw";
    imported_.add(Command::option, {is_study ? "PostKeyPlay" : "HalfDuplex", imported_.start});
}

void DiagramSource::add_credits() {
    Problem& credits = imported_.credits;
    credits.authors = tex_lines(take("author").text, true);
    const auto lines_with = [&](const char* main, std::initializer_list<const char*> details) {
        std::vector<std::string> lines = tex_lines(take(main).text);
        if (lines.empty()) lines.emplace_back();
        for (const char* name : details) append_credit(lines.back(), one_line(take(name)));
        std::erase(lines, "");
        return lines;
    };
    credits.origins = lines_with(
        "source", {"city", "issue", "pages", "sourcenr", "day", "month", "months", "year"});
    credits.awards = lines_with("award", {"tournament"});
    credits.titles = lines_with("dedication", {});
    for (const char* name : {"after", "version", "correction", "fidealbum", "remark", "genre",
                             "themes", "comment", "judgement"}) {
        const Token argument = take(name);
        const std::string text = one_line(argument);
        if (std::string_view(name) == "remark") imported_.add_caption({text, argument.place});
        add_line(credits.remarks, text);
    }
}

std::optional<Problem> DiagramSource::problem(const Token& body, std::string size,
                                              std::vector<ProblemPart>& start_men) {
    const std::vector<ProblemPart> earlier_men = std::exchange(start_men, {});
    grammar::parse_token<grammar::latex::Commands, DiagramActions>(body, *this);
    add_board_and_rules(std::move(size));
    legend_.read_definitions(take("piecedefs"));
    const std::vector<ProblemPart> men = read_piece_list(take("pieces"), legend_, imported_);
    const Token stipulation = take("stipulation");
    const std::string asked = one_line(stipulation);
    if (asked == "A" && earlier_men.empty()) {
        start_men = men;
        return std::nullopt;
    }
    if (!earlier_men.empty() && asked.find("=>") == std::string::npos) {
        throw InputError("after a diagram 'A', the stipulation must be 'a=>b'", stipulation.place);
    }
    for (const ProblemPart& man : earlier_men)
        imported_.add(man.command, {man.text, imported_.start});
    if (!asked.empty()) imported_.add_stipulation({asked, stipulation.place});
    if (is_blacks_turn_) add_blacks_turn(asked);
    for (const ProblemPart& man : men) imported_.add(man.command, {man.text, man.place});
    if (const Token fen = take("fen"); !fen.text.empty())
        imported_.add(Command::fen, {one_line(fen), fen.place});

    std::optional<Language> language;
    if (body.text.find("% Language: English") != std::string_view::npos)
        language = Language::english;
    if (body.text.find("% Language: German") != std::string_view::npos) language = Language::german;
    if (body.text.find("% Language: French") != std::string_view::npos) language = Language::french;
    const Token twins = take("twins");
    std::string captions;
    for (const std::string& line : tex_lines(twins.text, true)) captions += line + ' ';
    add_twin_captions({captions, twins.place}, language, imported_);

    const Token solution = take("solution");
    imported_.solution.read({one_line(solution), solution.place});
    for (WrittenMove& move : imported_.solution.moves) move.place = solution.place;
    add_credits();
    for (const char* name : layout_commands) take_flag(name);
    for (const auto& [name, use] : commands_) imported_.warn_unused("command", use.name);
    return imported_.build("add \\stipulation or use --stipulation");
}

/// The line up to its comment.
std::string_view without_comment(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
        if (line[at] == '%') return line.substr(0, at);
    }
    return line;
}

class LatexReader : public EntryReader {
public:
    using EntryReader::EntryReader;

private:
    bool has_input() override { return used_ < code_.size() || !start_men_.empty() || peek_line(); }

    std::optional<Problem> read_entry(ImportedEntry& imported) override {
        if (used_ == code_.size() && !next_line()) {
            start_men_.clear();
            throw InputError("the file ends after a diagram 'A'");
        }
        const std::string name = next_environment();
        if (name.empty()) return std::nullopt;
        std::string size;
        if (code_.substr(used_).starts_with('[') &&
            code_.find(']', used_) != std::string_view::npos) {
            size = code_.substr(used_ + 1, code_.find(']', used_) - used_ - 1);
            used_ += size.size() + 2;
        }
        const SourcePlace place{line_number_, static_cast<int>(used_) + 1, 0};
        std::string body;
        const bool is_closed = take_body("\\end{" + name + '}', body);
        source() = {{}, place.line, place.column, body};
        imported.start = place;
        if (!is_closed) throw InputError("this diagram has no \\end{" + name + '}');
        if (name == "stereodiagram") throw InputError("Dawson does not play stereo chess");
        if (name == "spacediagram" && size.empty()) size = "5x5x5";
        return DiagramSource(imported).problem({body, place}, size, start_men_);
    }

    bool next_line() {
        if (!peek_line()) return false;
        const Token line = take_line();
        line_ = line.text;
        code_ = without_comment(line_);
        line_number_ = line.place.line;
        used_ = 0;
        return true;
    }

    /// Goes past the next `\begin` of a diagram in this line, and returns its name.
    std::string next_environment() {
        constexpr std::string_view begin = "\\begin{";
        while ((used_ = code_.find(begin, used_)) != std::string_view::npos) {
            used_ += begin.size();
            for (const std::string_view name : {"diagram}", "spacediagram}", "stereodiagram}"}) {
                if (!code_.substr(used_).starts_with(name)) continue;
                used_ += name.size();
                return std::string(name.substr(0, name.size() - 1));
            }
        }
        used_ = code_.size();
        return {};
    }

    /// False if the file ends, or another diagram starts, before `end`.
    bool take_body(const std::string& end, std::string& body) {
        do {
            const std::size_t stop = code_.find(end, used_);
            const std::size_t next = code_.substr(0, stop).find("\\begin{diagram}", used_);
            if (stop != std::string_view::npos || next != std::string_view::npos) {
                body += code_.substr(used_, std::min(stop, next) - used_);
                used_ = std::min(stop, next);
                return stop < next;
            }
            body.append(line_, used_) += '\n';
            used_ = code_.size();
        } while (next_line());
        return false;
    }

    std::string line_;
    std::string_view code_;  ///< `line_` without its comment.
    std::size_t used_ = 0;
    int line_number_ = 0;
    std::vector<ProblemPart> start_men_;
};

}  // namespace

std::unique_ptr<FormatReader> make_latex_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<LatexReader>(lines, options);
}

}  // namespace dawson
