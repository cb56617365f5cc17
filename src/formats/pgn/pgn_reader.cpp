// PGN: games whose `FEN` tag is the diagram, and whose main line starts with the intended key.

#include <algorithm>
#include <array>
#include <map>

#include "formats/fen/fen_problem.hpp"
#include "language/reader/format_reader.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The tags in which collections say what is asked.
constexpr std::array headings{"Event", "White", "Black"};
constexpr std::array other_play{"helpmate", "selfmate", "suimate", "reflexmate", "seriesmate"};

struct PgnTag {
    std::string value;
    SourcePlace place;
};

/// Collects the tags and the main line of one game.
class PgnGame {
public:
    /// Whether the line belongs to the next game instead.
    [[nodiscard]] bool is_over_before(std::string_view line) const {
        if (in_comment_ || !trimmed(line).starts_with('[')) return false;
        const std::string_view name = trimmed(line).substr(1);
        return has_moves_ || tags_.contains(name.substr(0, name.find_first_of(" \t\"")));
    }
    [[nodiscard]] bool is_over() const { return has_result_ && !in_comment_; }
    [[nodiscard]] bool is_empty() const { return tags_.empty() && !has_moves_; }

    void read(const Token& line) {
        if (line.text.starts_with('%') || (is_empty() && line.text.starts_with('#'))) return;
        for (std::size_t at = 0; at < line.text.size();) at = read_token(line, at);
    }

    [[nodiscard]] Problem problem(const ReadOptions& options) const {
        if (in_comment_) throw InputError("the game has a comment that is never closed");
        const Token fen = tag("FEN");
        const std::vector<Token> fields = words_of(fen);
        if (fields.empty()) throw InputError("the game has no FEN tag");
        const std::string variant = fold_keyword(tag("Variant").text);
        if (!variant.empty() && variant != "standard" && variant != "from position") {
            throw InputError("Dawson reads no PGN of the variant " + in_quotes(tag("Variant").text),
                             tag("Variant").place);
        }
        std::span<const Token> words = fields;
        Problem problem = take_fen_problem(words);
        add_credits(problem);
        const std::string shown = options.stipulation.empty() ? shown_stipulation() : "";
        stipulate(problem, tag("Stipulation").text.empty() ? Token{shown, {}} : tag("Stipulation"),
                  options, "add a Stipulation tag or use --stipulation");
        Twin& twin = problem.twins.front();
        if (!moves_.empty() && twin.setting.stipulation.form == PlayForm::battle) {
            intend_key(twin, {moves_.front(), first_move_});
        }
        return problem;
    }

private:
    [[nodiscard]] Token tag(std::string_view name) const {
        const auto found = tags_.find(name);
        return found == tags_.end() ? Token{} : Token{found->second.value, found->second.place};
    }

    std::size_t read_token(const Token& line, std::size_t at) {
        const std::string_view text = line.text;
        if (in_comment_ || text[at] == '{') {
            const std::size_t end = text.find('}', at);
            in_comment_ = end == std::string_view::npos;
            return in_comment_ ? text.size() : end + 1;
        }
        if (text[at] == ';') return text.size();
        if (text[at] == '[') return read_tag(line, at + 1);
        if (text[at] == '(' || text[at] == ')') depth_ += text[at] == '(' ? 1 : -1;
        const std::size_t end = std::min(text.find_first_of(" \t(){;.", at), text.size());
        if (end > at && depth_ <= 0) read_move(line.part(at, end - at));
        return std::max(end, at + 1);
    }

    std::size_t read_tag(const Token& line, std::size_t at) {
        const std::string_view text = line.text;
        const std::size_t quote = text.find('"', at);
        if (quote == std::string_view::npos) return text.size();
        PgnTag& entry = tags_[std::string(trimmed(text.substr(at, quote - at)))];
        entry = {{}, line.part(quote + 1, 0).place};
        for (at = quote + 1; at < text.size() && text[at] != '"'; ++at) {
            if (text[at] == '\\' && at + 1 < text.size()) ++at;
            entry.value += text[at];
        }
        return std::min(text.find(']', at), text.size()) + 1;
    }

    void read_move(const Token& word) {
        const std::string_view move = word.text.substr(0, word.text.find_last_not_of("!?") + 1);
        has_moves_ = true;
        if (move == "*" || move == "1-0" || move == "0-1" || move == "1/2-1/2") {
            has_result_ = true;
        } else if (move.size() > 1 && move[0] != '$' && !is_number(move) && move != "--") {
            if (moves_.empty()) first_move_ = word.place;
            moves_.emplace_back(move);
        }
    }

    /// Then a line that ends in mate is no direct mate.
    [[nodiscard]] bool names_other_play() const {
        std::string text;
        for (const char* name : headings) text += fold_keyword(tag(name).text) + '|';
        std::erase_if(text, [](char c) { return c == ' ' || c == '-'; });
        return std::ranges::any_of(other_play, [&](std::string_view form) {
            return text.find(form) != std::string::npos;
        });
    }

    /// `#N`, if a tag says "mate in N" or the main line ends with a mate by the side that starts.
    [[nodiscard]] std::string shown_stipulation() const {
        if (names_other_play()) return "";
        for (const char* name : headings) {
            const std::string text = ' ' + fold_keyword(tag(name).text);
            constexpr std::string_view phrase = " mate in ";
            const std::size_t found = text.find(phrase);
            if (found == std::string::npos) continue;
            const std::size_t start = found + phrase.size();
            const std::string length =
                text.substr(start, text.find_first_not_of("0123456789", start) - start);
            if (!length.empty()) return '#' + length;
        }
        const bool mates = moves_.size() % 2 == 1 && moves_.back().ends_with('#');
        return mates ? '#' + std::to_string(moves_.size() / 2 + 1) : "";
    }

    void add_credits(Problem& problem) const {
        const auto known = [&](const char* name) {
            const std::string_view text = trimmed(tag(name).text);
            return std::string(text.substr(0, text.find_last_not_of("?.-") + 1).empty() ? ""
                                                                                        : text);
        };
        for (const char* name : {"Author", "Composer", "White", "Black"}) {
            if (!known(name).empty()) problem.authors.push_back(known(name));
        }
        std::string origin;
        for (const char* name : {"Source", "Event", "Site", "Date"}) {
            const std::string part = known(name).substr(0, known(name).find(".?"));
            origin += origin.empty() || part.empty() ? part : ", " + part;
        }
        if (!origin.empty()) problem.origins.push_back(origin);
    }

    std::map<std::string, PgnTag, std::less<>> tags_;
    std::vector<std::string> moves_;
    SourcePlace first_move_;
    int depth_ = 0;
    bool in_comment_ = false;
    bool has_moves_ = false;
    bool has_result_ = false;
};

class PgnImporter : public FormatReader {
public:
    PgnImporter(LineReader& lines, const ReadOptions& options) : lines_(lines), options_(options) {}

    std::optional<ReadResult> next() override {
        PgnGame game;
        ReadResult reading{.source = {{}, lines_.number() + 1}};
        SourcePlace start;
        while (!game.is_over() && lines_.peek() && !game.is_over_before(*lines_.peek())) {
            const std::string_view line = *lines_.next();
            reading.source.text.append(line) += '\n';
            require_problem_size(reading.source.text.size(), lines_.number());
            if (game.is_empty()) start = {lines_.number(), 1, 0};
            game.read({line, {lines_.number(), 1, 0}});
        }
        if (game.is_empty()) return std::nullopt;
        try {
            reading.problem = game.problem(options_);
        } catch (const InputError& fault) {
            reading.error = fault.at(start);
        }
        return reading;
    }

private:
    LineReader& lines_;
    const ReadOptions& options_;
};

}  // namespace

std::unique_ptr<FormatReader> make_pgn_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<PgnImporter>(lines, options);
}

}  // namespace dawson
