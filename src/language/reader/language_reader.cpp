// Reads a file in the input language, a problem at a time, and accounts for the text between them.

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include "grammar/language_free_text.hpp"
#include "language/reader/format_reader.hpp"
#include "language/reader/problem_parser.hpp"
#include "text/input_limits.hpp"

namespace dawson {
namespace {

namespace text_rules = grammar::language;

/// The only action outside problems: the keyword that closes a bad one still counts.
template <class Rule>
struct CloseAction : grammar::peg::nothing<Rule> {};

template <auto... Names>
struct CloseAction<text_rules::Keyword<Topic::frame, Names...>> {
    template <class Match>
    static void apply(const Match& match, KeywordMatcher& keywords) {
        keywords.accept(Topic::frame, grammar::matched_token(match));
    }
};

class LanguageReader : public FormatReader {
public:
    LanguageReader(LineReader& lines, const ReadOptions& options)
        : lines_(lines),
          options_(options),
          input_(SourcePlace{1, 1}, 2 * max_problem_bytes,
                 [this](char* buffer, std::size_t /*room*/) { return feed_line(buffer); }) {}

    std::optional<ReadResult> next() override {
        if (fatal_) throw UnreadableInput(*fatal_);
        ReadResult result;
        while (!result.problem && !result.error && find_start(result)) read_problem(result);
        if (!result.problem && !result.error && result.warnings.empty()) return std::nullopt;
        return result;
    }

private:
    /// The limit on a problem's size keeps the line within the buffer.
    std::size_t feed_line(char* buffer) {
        const auto line = lines_.next();
        if (!line) return 0;
        problem_bytes_ += line->size() + 1;
        require_problem_size(problem_bytes_, lines_.number());
        buffer[line->copy(buffer, line->size())] = '\n';
        return line->size() + 1;
    }

    template <class Rule>
    bool parse() {
        return grammar::peg::parse<Rule, CloseAction>(input_, keywords_);
    }

    /// Goes to the first command of the next problem. False at the end of the input, and after
    /// warnings about the text before the problem, which are an entry by themselves.
    bool find_start(ReadResult& result) {
        const bool after_end = keywords_.saw_end();
        if (after_end && options_.stops_at_end) return false;
        input_.discard();
        keywords_.forget_word();
        problem_bytes_ = input_.buffer_occupied();
        if (input_.byte() == 0 && skip_heading(result)) return false;
        if (after_end && !skip_free_text(result)) return false;
        keywords_.start_problem();
        parse<text_rules::Start>();
        return !input_.empty();
    }

    bool skip_heading(ReadResult& result) {
        parse<text_rules::Gap>();
        if (!parse<text_rules::HeadingAhead>()) return false;
        const Token first = text_rules::word_ahead(input_);
        while (parse<text_rules::HeadingLine>()) continue;
        result.source = source_from(first);
        result.warnings.emplace_back(
            "the text before the first command is not read; write 'Title' before a title",
            first.place);
        return true;
    }

    /// Whether another problem is opened. Each problem that is passed over gets one warning.
    bool skip_free_text(ReadResult& result) {
        parse<text_rules::Gap>();
        for (; !input_.empty(); parse<text_rules::FreeLine>()) {
            const bool reopens = parse<text_rules::Reopening>();
            if (reopens || parse<text_rules::EndOfUnreadProblem>()) warned_ = false;
            if (reopens) return true;
            if (warned_ || !parse<text_rules::UnreadProblem>()) continue;
            warned_ = true;
            const Token word = text_rules::word_ahead(input_);
            result.warnings.emplace_back(
                "this is not read, because it follows the end of the input; open it with "
                "'BeginProblem' if it is a problem",
                word.place);
            result.source = source_from(word);
            parse<text_rules::FreeLine>();
            return false;
        }
        return false;
    }

    void read_problem(ReadResult& result) {
        const Token first = text_rules::word_ahead(input_);
        std::optional<std::size_t> length;  // Known once the syntax has proved right.
        const auto parse_from_start = [&](ParseState& state) {
            const auto rewinder = input_.mark<grammar::peg::rewind_mode::required>();
            parse_problem(input_, keywords_, state);
            length = input_.current() - first.text.data();
        };
        try {
            result.problem = build_problem(options_, keywords_, parse_from_start, result.warnings);
        } catch (const UnreadableInput&) {
            throw;
        } catch (const InputError& error) {
            result.error = error.at(first.place);
        }
        if (length) {
            input_.bump(*length);
        } else {
            skip_bad_problem();
        }
        result.source = source_from(first);
    }

    void skip_bad_problem() {
        try {
            parse<text_rules::RestOfBadProblem>();
        } catch (const UnreadableInput& error) {
            // The problem's own error says more about the file, so this one is reported after it.
            fatal_ = error;
        }
    }

    /// From that word to a little beyond the current place.
    [[nodiscard]] SourceText source_from(const Token& first) const {
        constexpr std::size_t rest_of_line = 200;
        const std::size_t ahead = input_.buffer_occupied();
        const char* end = input_.current() + (fatal_ ? ahead : std::min(ahead, rest_of_line));
        return {{}, first.place.line, first.place.column, {first.text.data(), end}};
    }

    LineReader& lines_;
    const ReadOptions& options_;
    LanguageInput input_;
    std::size_t problem_bytes_ = 0;
    KeywordMatcher keywords_;
    std::optional<UnreadableInput> fatal_;
    bool warned_ = false;  ///< About the unread problem that the input is in.
};

}  // namespace

std::unique_ptr<FormatReader> make_language_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<LanguageReader>(lines, options);
}

}  // namespace dawson
