#include "formats/pgn/pgn_reader.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "formats/common/entry_reader.hpp"
#include "grammar/common.hpp"
#include "grammar/pgn.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Collects the tags and the main line of one game.
class PgnGame {
public:
    explicit PgnGame(ImportedEntry& imported) : imported_(imported) {}

    /// Whether the line starts the next game: it has a tag after the moves, or one for the second
    /// time.
    [[nodiscard]] bool is_over_before(std::string_view line) const {
        if (in_comment_ || !trimmed(line).starts_with('[')) return false;
        const std::string_view name = trimmed(trimmed(line).substr(1));
        return has_moves_ ||
               tags_.contains(fold_keyword(name.substr(0, name.find_first_of(" \t\""))));
    }
    [[nodiscard]] bool is_over() const { return has_result_ && !in_comment_; }

    void read(const Token& line);
    std::optional<Problem> problem();

    // The grammar's actions. A fault is kept until the game has been read to its end.

    void tag_name(const Token& name) { name_ = name; }

    void tag_value(const Token& value) {
        Tag tag{std::string(name_.text), name_.place, {}, value.place};
        for (std::size_t at = 0; at < value.text.size(); ++at) {
            // Only these two are escapes; other backslashes are text, as in `Ph\'enix`.
            const std::string_view rest = value.text.substr(at);
            if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) ++at;
            tag.value += value.text[at];
        }
        if (!tags_.emplace(fold_keyword(name_.text), std::move(tag)).second) {
            fail("the game has the tag " + in_quotes(name_.text) + " twice", name_.place);
        }
    }

    void bad_tag(const Token& text) { fail("expected a tag such as [Event \"name\"]", text.place); }

    void comment(const Token& text) {
        in_comment_ = false;
        if (text.text.starts_with("[FEN \"")) {
            fail("a comment before this tag is never closed", text.place);
        }
        const bool is_introduction =
            !tags_.empty() && depth_ == 0 && imported_.main_line.moves.empty();
        if (is_introduction && introduction_.empty()) introduction_place_ = text.place;
        if (is_introduction) introduction_.append(text.text) += ' ';
    }
    void comment_goes_on() { in_comment_ = true; }

    void open_variation() { ++depth_; }
    void close_variation() { depth_ = std::max(depth_ - 1, 0); }
    void result() { has_result_ = has_result_ || depth_ == 0; }

    void glyph(const Token& word) {
        if (word.text == "$2" || word.text == "$4") symbol({"?", word.place});
    }

    void null_move(const Token& word) {
        has_moves_ = true;
        if (depth_ == 0 && !null_move_) null_move_ = {word.place, imported_.main_line.moves.size()};
    }

    void symbol(const Token& word) {
        has_moves_ = true;
        if (depth_ > 0) return;
        MoveText& line = imported_.main_line;
        line.read(word);
        first_move_is_unread_ = first_move_is_unread_ || (line.unread && line.moves.empty());
    }

private:
    struct Tag {
        std::string name;
        SourcePlace name_place;
        std::string value;
        SourcePlace place;
    };

    void fail(const std::string& message, SourcePlace place) {
        if (!fault_) fault_ = InputError(message, place);
    }

    /// Takes the tag out of the game. Its text is empty if it is missing, or unknown as `?` is.
    Tag take(const std::string& name) {
        auto found = tags_.extract(name);
        if (!found || found.mapped().value.find_first_not_of("?.-* ") == std::string::npos)
            return {};
        found.mapped().value = trimmed(found.mapped().value);
        return std::move(found.mapped());
    }

    void add_credits();
    void add_introduction();
    void check_main_line();

    ImportedEntry& imported_;
    std::map<std::string, Tag> tags_;  ///< By their names in lower case.
    Token name_;
    std::string introduction_;  ///< The comments between the tags and the first move.
    SourcePlace introduction_place_;
    std::optional<InputError> fault_;
    std::optional<std::pair<SourcePlace, std::size_t>> null_move_;  ///< The first, and its ply.
    int depth_ = 0;
    bool in_comment_ = false;
    bool has_moves_ = false;
    bool has_result_ = false;
    bool first_move_is_unread_ = false;
};

// clang-format off
template <class Rule> struct PgnActions : tao::pegtl::nothing<Rule> {};
template <> struct PgnActions<grammar::pgn::TagName> : grammar::Call<&PgnGame::tag_name> {};
template <> struct PgnActions<grammar::pgn::TagValue> : grammar::Call<&PgnGame::tag_value> {};
template <> struct PgnActions<grammar::pgn::BadTag> : grammar::Call<&PgnGame::bad_tag> {};
template <> struct PgnActions<grammar::pgn::CommentText> : grammar::Call<&PgnGame::comment> {};
template <> struct PgnActions<grammar::pgn::CommentGoesOn> : grammar::Call<&PgnGame::comment_goes_on> {};
template <> struct PgnActions<grammar::pgn::OpenVariation> : grammar::Call<&PgnGame::open_variation> {};
template <> struct PgnActions<grammar::pgn::CloseVariation> : grammar::Call<&PgnGame::close_variation> {};
template <> struct PgnActions<grammar::pgn::Result> : grammar::Call<&PgnGame::result> {};
template <> struct PgnActions<grammar::pgn::NullMove> : grammar::Call<&PgnGame::null_move> {};
template <> struct PgnActions<grammar::pgn::Glyph> : grammar::Call<&PgnGame::glyph> {};
template <> struct PgnActions<grammar::pgn::Symbol> : grammar::Call<&PgnGame::symbol> {};
// clang-format on

void PgnGame::read(const Token& line) {
    const bool is_empty = tags_.empty() && !has_moves_;
    if (is_empty) imported_.start = {line.place.line, 1, 0};
    if (in_comment_) {
        grammar::parse_token<grammar::pgn::LineInComment, PgnActions>(line, *this);
    } else if (!line.text.starts_with('%') && !(is_empty && line.text.starts_with('#'))) {
        grammar::parse_token<grammar::pgn::Line, PgnActions>(line, *this);
    }
}

/// Collections use the names of the players for the author, and for what is asked.
void PgnGame::add_credits() {
    Problem& credits = imported_.credits;
    std::string origin = take("source").value;
    for (const char* name : {"event", "site", "date"}) {
        const Tag tag = take(name);
        if (fold_keyword(tag.name) == "event") imported_.add_caption({tag.value, tag.place});
        append_credit(origin, tag.value.substr(0, tag.value.find(".?")));
    }
    add_line(credits.origins, origin);
    for (const char* name : {"author", "composer", "white", "black"}) {
        const Tag tag = take(name);
        const Caption said = read_caption(tag.value);
        const std::string text = fold_keyword(tag.value);
        const bool is_task = !said.stipulation.empty() || !said.study.empty() ||
                             text.starts_with('#') || said.names_other_play ||
                             text.find(" to move") != std::string::npos ||
                             text.find(" to play") != std::string::npos;
        if (is_task) imported_.add_caption(said, tag.place);
        std::vector<std::string>& lines = is_task ? credits.titles : credits.authors;
        if (std::ranges::count(lines, tag.value) == 0) add_line(lines, tag.value);
    }
}

/// A mate that a comment mentions may be that of another line, so the tags and the moves come
/// first.
void PgnGame::add_introduction() {
    Caption said = read_caption(introduction_);
    if (said.stipulation.starts_with('#'))
        said.possible_stipulation = std::exchange(said.stipulation, {});
    imported_.add_caption(said, introduction_place_);
}

void PgnGame::check_main_line() {
    MoveText& line = imported_.main_line;
    if (first_move_is_unread_) throw InputError(*line.unread);
    if (line.unread) imported_.warn(line.unread->what(), line.unread->place());
    if (depth_ > 0)
        imported_.warn("the game has a variation that is never closed", imported_.start);
    if (!null_move_) return;
    // The line no longer shows how long the play is, nor, if it starts so, what the key is.
    line.unread = InputError("a null move");
    if (null_move_->second > 0) return;
    imported_.warn("the line starts with a null move, so it is not checked", null_move_->first);
    line.moves.clear();
}

std::optional<Problem> PgnGame::problem() {
    if (fault_) throw InputError(*fault_);
    if (in_comment_) throw InputError("the game has a comment that is never closed");
    if (tags_.empty() && (imported_.main_line.moves.empty() || first_move_is_unread_)) {
        if (has_moves_)
            imported_.warn("this text belongs to no game, and is not used", imported_.start);
        return std::nullopt;
    }
    const Tag fen = take("fen");
    if (fen.value.empty()) throw InputError("the game has no FEN tag");
    imported_.add(Command::fen, {fen.value, fen.place});
    add_credits();
    // These follow from the FEN and the moves.
    for (const char* name : {"setup", "plycount"}) take(name);
    imported_.game_result = take("result").value;
    while (!tags_.empty()) {
        const Tag tag = take(std::string(tags_.begin()->first));
        if (tag.value.empty() || imported_.add_field(tag.name, {tag.value, tag.place})) continue;
        imported_.warn_unused("tag", {tag.name, tag.name_place});
    }
    add_introduction();
    check_main_line();
    return imported_.build("add a Stipulation tag or use --stipulation");
}

class PgnReader : public EntryReader {
public:
    using EntryReader::EntryReader;

private:
    std::optional<Problem> read_entry(ImportedEntry& imported) override {
        PgnGame game(imported);
        while (!game.is_over() && peek_line() && !game.is_over_before(*peek_line())) {
            game.read(take_line());
        }
        return game.problem();
    }
};

}  // namespace

std::unique_ptr<FormatReader> make_pgn_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<PgnReader>(lines, options);
}

}  // namespace dawson
