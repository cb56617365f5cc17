#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/caption.hpp"
#include "language/reader/problem_parts.hpp"
#include "language/reader/read_options.hpp"
#include "language/reader/read_result.hpp"
#include "notation/move_text.hpp"
#include "text/token.hpp"

namespace dawson {

/// Of a table, and after a FEN.
inline constexpr std::size_t max_columns = 1000;

/// What one entry of another program's file says, gathered until it can be built into a problem.
/// The rules that all these formats share are here: which stipulation counts, and which moves are
/// intended. Every function copies the text that it is given.
class ImportedEntry {
public:
    /// What `warn_unused` has already reported. All entries of a file share one such set, so that
    /// each unused tag, key or column is reported once.
    using IssuedWarnings = std::set<std::string, std::less<>>;

    ImportedEntry(const ReadOptions& options, ReadResult& result, IssuedWarnings& issued)
        : options_(options), result_(result), issued_warnings_(issued) {}

    void warn(const std::string& message, SourcePlace place);
    /// For a tag, key or column that Dawson has no use for, and that every entry may have.
    void warn_unused(std::string_view what, const Token& name);

    /// The text is what follows the command in the input language.
    void add(Command command, const Token& text);
    /// Also reads `PG4`, "Mate in two", and a number of solutions or `Duplex` after it.
    void add_stipulation(const Token& text);
    /// Of those that list both kinds together.
    void add_option_or_condition(const Token& text);
    /// `Standard`, `Antichess` and so on. Throws `InputError` for a game that is not read.
    void add_variant(const Token& name);
    /// `2`, `2.1.1.1` or `2.1...`
    void add_solution_count(const Token& text);
    /// What a heading says about the task. Of several, the first counts.
    void add_caption(const Caption& said, SourcePlace place);
    void add_caption(const Token& text) { add_caption(read_caption(text.text), text.place); }
    /// A PGN tag or a table's cell. False if its name means nothing here.
    bool add_field(std::string_view name, const Token& value);

    /// Whether the entry, a caption or the options have given one so far.
    [[nodiscard]] bool has_stipulation() const;

    /// `advice` says how this format gives a stipulation. Throws `InputError`.
    Problem build(std::string_view advice);

    /// Where an error without a place of its own is shown.
    SourcePlace start;
    /// Only its credits, titles and remarks are used.
    Problem credits;
    /// Moves that are said to be keys.
    MoveText keys;
    /// One line of play from the diagram. Its first move is the key.
    MoveText main_line;
    /// Free text. Its first moves with `!` are the keys, if that leaves no doubt.
    MoveText solution;
    /// Giveaway has no mate, but playing programs write a win as one. A problemist's `#2` stays.
    bool mate_may_be_win = false;
    /// Of a game: `1-0`, `1/2-1/2` or `0-1`. In a study it tells the aim, and whose that is.
    std::optional<std::string> game_result;

private:
    [[nodiscard]] bool has_own_stipulation() const;
    [[nodiscard]] bool is_giveaway() const;
    [[nodiscard]] std::string implied_stipulation() const;
    [[nodiscard]] std::string implied_study() const;
    void settle_study_side();
    void settle_stipulation(std::string_view advice);
    void intend_keys(Problem& problem);

    const ReadOptions& options_;
    ReadResult& result_;
    IssuedWarnings& issued_warnings_;
    std::vector<ProblemPart> parts_;
    Intention intention_;
    Caption caption_;  ///< The first thing of each kind that any caption says.
    SourcePlace caption_place_;
};

}  // namespace dawson
