#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/token.hpp"

namespace dawson {

/// One move of a written solution.
struct WrittenMove {
    std::string text;  ///< Without its number and marks.
    SourcePlace place;
    int number = 0;             ///< 0 if none stands before it.
    bool follows_dots = false;  ///< `1...Ka7`
    bool follows_try_label = false;
    bool is_key = false;  ///< Marked with `!`.
    bool is_try = false;  ///< Marked with `?`, or after the word `Try`.
    bool mates = false;
    bool is_before_comma = false;
    bool follows_threat_label = false;
    bool follows_refutation_label = false;  ///< `but`
    bool is_zugzwang = false;               ///< That word follows it.
    bool is_in_parentheses = false;
};

/// Collects the moves of a solution in any notation. It leaves out {comments} and (threats), and
/// does not ask whether a move can be played.
class MoveText {
public:
    /// Goes on with the next piece of the text.
    void read(const Token& text);

    /// French `R` is the king. If the other letters show that the text is French, this turns each
    /// `R` into a figurine, which means the same in every language.
    void resolve_french_kings();

    /// Whether moves in parentheses are read after all, if they start with a number.
    bool reads_parentheses = false;

    /// The last of the numbers that stand alone, and of those such as `1.2.1.1`.
    std::optional<int> count;
    std::vector<int> branching;
    std::vector<WrittenMove> moves;
    /// For the first word that is none of these.
    std::optional<InputError> unread;
    /// Whether the word `Try` has been read; it holds for all later moves.
    bool lists_tries = false;

private:
    friend struct MoveTextBuilder;
    WrittenMove next_;  ///< Holds the number until its move comes.
};

}  // namespace dawson
