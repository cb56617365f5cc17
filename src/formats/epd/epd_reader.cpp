#include "formats/epd/epd_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "formats/common/entry_reader.hpp"
#include "formats/common/format_detection.hpp"
#include "grammar/common.hpp"
#include "grammar/epd.hpp"
#include "language/reader/problem_parts.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Without the blanks, quotation marks and separators around it.
Token bare_field(const Token& field) {
    constexpr std::string_view padding = " \t\",;|:";
    const std::size_t start = std::min(field.text.find_first_not_of(padding), field.text.size());
    return field.part(start, field.text.substr(start).find_last_not_of(padding) + 1);
}

Token unquoted_operand(const Token& operand) {
    if (!operand.text.starts_with('"')) return operand;
    const Token rest = operand.part(1);
    return rest.part(0, rest.text.size() - (rest.text.ends_with('"') ? 1 : 0));
}

/// Whether the text starts with a numbered move.
bool is_solution(const Token& text) {
    MoveText read;
    read.read(text);
    return !read.moves.empty() && read.moves[0].number > 0 &&
           (!read.unread || read.unread->place().column > read.moves[0].place.column);
}

void add_title(ImportedEntry& imported, const Token& text) {
    imported.add_caption(text);
    add_line(imported.credits.titles, text.text);
}

/// What each part of a line with a FEN adds to the entry.
struct EpdLine {
    ImportedEntry& imported;
    Token opcode;
    std::vector<Token> operands;
    std::string mate_length;
    std::size_t columns = 0;

    void label(const Token& text) {
        const Token bare = bare_field(text);
        const std::string words = fold_keyword(bare.text);
        const std::string_view last =
            std::string_view(words).substr(words.starts_with("position ") ? 9 : 0);
        if (last != "fen" && last != "sfen") add_title(imported, bare);
    }

    void fen(const Token& fields) {
        imported.start = {fields.place.line, fields.place.column, 0};
        imported.add(Command::fen, fields);
    }

    void bad_side(const Token& word) {
        throw InputError("expected 'w' or 'b' for the side to move, not " + in_quotes(word.text),
                         word.place);
    }
    void bad_castling(const Token& word) {
        throw InputError(
            "expected '-' or letters of 'KQkq' for castling, not " + in_quotes(word.text),
            word.place);
    }

    void bad_hands(const Token& word) {
        throw InputError("expected the men in hand, such as 'G2Sb', not " + in_quotes(word.text),
                         word.place);
    }

    void set_opcode(const Token& word) {
        opcode = word;
        operands.clear();
    }
    void add_operand(const Token& word) { operands.push_back(unquoted_operand(word)); }

    void operation(const Token& whole) {
        const std::string name = fold_keyword(opcode.text);
        if (operands.empty())
            return imported.warn(in_quotes(opcode.text) + " has no value", opcode.place);
        const Token text =
            operands.size() == 1
                ? operands[0]
                : whole.part(whole.text.find_first_not_of(" \t", opcode.text.size()));
        if (name == "dm") {
            mate_in(operands[0]);
            if (operands.size() > 1)
                column(whole.part(operands[1].place.column - whole.place.column));
        } else if (name == "bm") {
            for (const Token& move : operands) best_move(move);
        } else if (name == "id") {
            add_title(imported, text);
        } else if (name == "variant") {
            imported.add_variant(text);
        } else if (is_digit(name.back())) {
            imported.add_caption(text);
            add_comment(imported.credits, text.text);
        } else if (name != "hmvc" && name != "fmvn") {  // The counters of a FEN.
            imported.warn_unused("operation", opcode);
        }
    }

    /// A negative length says that the side to move is mated: the key has been played.
    void mate_in(const Token& length) {
        if (std::exchange(mate_length, length.text) == length.text && !length.text.empty()) return;
        const bool is_mated = length.text.starts_with('-');
        const std::string digits(length.text.substr(is_mated ? 1 : 0));
        constexpr std::size_t most_digits = 9;
        if (!is_number(digits) || digits.size() > most_digits) {
            throw InputError("expected a number of moves, not " + in_quotes(length.text),
                             length.place);
        }
        imported.add_stipulation(
            {'#' + std::to_string(std::stoi(digits) + (is_mated ? 1 : 0)), length.place});
        imported.mate_may_be_win = true;
        if (is_mated) imported.add(Command::option, {"PostKeyPlay", length.place});
    }

    void best_move(const Token& operand) {
        if (operand.text.starts_with('#')) return mate_in(operand.part(1));
        imported.keys.read(operand);
        if (!imported.keys.count && imported.keys.branching.empty()) return;
        throw InputError("expected a move, not " + in_quotes(operand.text), operand.place);
    }

    void column(const Token& field) {
        const Token text = bare_field(field);
        if (text.text.empty()) return;
        if (++columns > max_columns)
            throw InputError("the line is past the limit of 1,000 columns");
        // Engines get the position after these moves, but programs also export a solution so.
        if (text.text.starts_with("moves ")) {
            throw InputError("the moves after a FEN are not played; give them to --after",
                             text.place);
        }
        // `001` is a number here, not castling in one move.
        if (is_digit(text.text.back()) && !is_number(text.text) && is_stipulation(text.text))
            return imported.add_stipulation(text);
        if (is_solution(text)) return imported.main_line.read(text);
        // Unlike a heading, a column is the problem's own, and so beats --stipulation.
        const Caption caption = read_caption(text.text);
        const std::string_view first_word = text.text.substr(0, text.text.find_first_of(" ,"));
        const std::string said = !caption.stipulation.empty() ? caption.stipulation
                                 : !caption.possible_stipulation.empty()
                                     ? caption.possible_stipulation
                                 : first_word.starts_with('#') ? std::string(first_word)
                                                               : "";
        if (said.empty() || !mate_length.empty()) return imported.warn_unused("text", text);
        imported.add_stipulation({said, text.place});
        add_title(imported, text);
    }
};

// clang-format off
template <class Rule> struct EpdActions : tao::pegtl::nothing<Rule> {};
template <> struct EpdActions<grammar::epd::Label> : grammar::Call<&EpdLine::label> {};
template <> struct EpdActions<grammar::epd::Fen> : grammar::Call<&EpdLine::fen> {};
template <> struct EpdActions<grammar::epd::GameLabel> : grammar::Call<&EpdLine::label> {};
template <> struct EpdActions<grammar::epd::GameFen> : grammar::Call<&EpdLine::fen> {};
template <> struct EpdActions<grammar::epd::BadSide> : grammar::Call<&EpdLine::bad_side> {};
template <> struct EpdActions<grammar::epd::BadCastling> : grammar::Call<&EpdLine::bad_castling> {};
template <> struct EpdActions<grammar::epd::BadHands> : grammar::Call<&EpdLine::bad_hands> {};
template <> struct EpdActions<grammar::epd::Opcode> : grammar::Call<&EpdLine::set_opcode> {};
template <> struct EpdActions<grammar::epd::Operand> : grammar::Call<&EpdLine::add_operand> {};
template <> struct EpdActions<grammar::epd::Operation> : grammar::Call<&EpdLine::operation> {};
template <class Joint> struct EpdActions<grammar::epd::ColumnText<Joint>> : grammar::Call<&EpdLine::column> {};

struct FoundRanks { std::string_view text; void take(const Token& ranks) { text = ranks.text; } };
template <class Rule> struct RanksAction : tao::pegtl::nothing<Rule> {};
template <> struct RanksAction<grammar::epd::GameRanks> : grammar::Call<&FoundRanks::take> {};
// clang-format on

/// A line of text between two FENs could belong to either. The first FEN of the file decides:
/// if text stands directly above it, so do all captions, and otherwise those that directly follow
/// a FEN are its own. A solution always follows its FEN.
class EpdReader : public EntryReader {
public:
    using EntryReader::EntryReader;

private:
    struct TextLine {
        std::string text;
        SourcePlace place;
    };

    std::optional<Problem> read_entry(ImportedEntry& imported) override {
        std::vector<TextLine> above;
        while (peek_line() && !is_at_fen()) read_text_line(imported, above);
        if (!peek_line() || (follows_fen_ && !captions_stand_above_.value_or(true))) {
            leave_unread(imported, above);
        }
        if (!peek_line()) return std::nullopt;
        if (!captions_stand_above_) captions_stand_above_ = follows_text_;
        for (const TextLine& line : above) add_line(imported.credits.titles, line.text);

        follows_fen_ = true;
        follows_text_ = false;
        const Token line = take_line();
        imported.start = {line.place.line, 1, 0};
        EpdLine builder{imported};
        if (adds_game(line, imported)) {
            grammar::parse_token<grammar::epd::GameLine, EpdActions>(line, builder);
        } else {
            grammar::parse_token<grammar::epd::Line, EpdActions>(line, builder);
        }
        // The nearest caption counts, since the file's title may stand above it.
        for (auto text = above.rbegin(); text != above.rend(); ++text)
            imported.add_caption({text->text, text->place});
        // A line that is complete in itself is answered without waiting for the next.
        if (!above.empty() || !imported.has_stipulation()) read_lines_below(imported);
        return imported.build("add 'dm N;' or use --stipulation");
    }

    /// Whether the line is of a whole game. Unless the options name a game or a board, its size
    /// says which.
    bool adds_game(const Token& line, ImportedEntry& imported) const {
        using Ranks = tao::pegtl::seq<grammar::epd::GameStart, grammar::epd::GameRanks>;
        constexpr int fewest_slashes = 8;
        FoundRanks ranks;
        if (std::ranges::count(line.text, '/') < fewest_slashes ||
            !grammar::parse_token<Ranks, RanksAction>(line, ranks)) {
            return false;
        }
        const auto names_game = [](const std::string& text) {
            return read_game({text}).has_value();
        };
        if (std::ranges::any_of(options().conditions, names_game)) return true;
        const std::string_view game = options().board.empty() ? game_by_size(ranks.text) : "";
        if (!game.empty()) imported.add(Command::game, {game, line.place});
        return !game.empty();
    }

    bool is_at_fen() {
        return !is_blank_or_comment(*peek_line()) && format_of_line(*peek_line()) == Format::epd;
    }

    /// Throws `InputError` if another kind of file has been joined to this one.
    static void require_prose(const Token& line) {
        const std::optional<Format> format = format_of_line(line.text);
        if (!format || (format == Format::olive && !line.text.starts_with("algebraic:"))) return;
        throw InputError(
            "expected a FEN; this line is of another format, which needs a file of its own",
            line.place);
    }

    void read_text_line(ImportedEntry& imported, std::vector<TextLine>& above) {
        const Token line = take_line();
        const Token text = bare_field(line);
        if (text.text.find_first_not_of("-=_* ") == std::string_view::npos) {
            if (follows_fen_) leave_unread(imported, above);
            follows_fen_ = follows_text_ = false;
        } else if (!is_blank_or_comment(line.text)) {
            require_prose(line);
            follows_text_ = true;
            if (is_solution(text)) return imported.warn(unread_message, text.place);
            above.push_back({std::string(text.text), text.place});
        }
    }

    void read_lines_below(ImportedEntry& imported) {
        while (peek_line() && !is_blank_or_comment(*peek_line()) && !format_of_line(*peek_line())) {
            if (is_solution({*peek_line(), {}})) {
                imported.main_line.read(take_line());
            } else if (!*captions_stand_above_) {
                add_title(imported, bare_field(take_line()));
            } else {
                return;
            }
        }
    }

    static void leave_unread(ImportedEntry& imported, std::vector<TextLine>& lines) {
        for (const TextLine& line : lines) imported.warn(unread_message, line.place);
        lines.clear();
    }

    static constexpr const char* unread_message =
        "this line is not used; to give it to a position, put it after the FEN on the same line";

    std::optional<bool> captions_stand_above_;
    bool follows_fen_ = false;  ///< No blank line has come since the last FEN.
    bool follows_text_ = false;
};

}  // namespace

std::unique_ptr<FormatReader> make_epd_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<EpdReader>(lines, options);
}

}  // namespace dawson
