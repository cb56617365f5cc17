// The input language, a problem at a time. No other file includes the grammar.

#include "grammar/language_actions.hpp"
#include "grammar/language_messages.hpp"
#include "language/builder/problem_builder.hpp"
#include "language/reader/format_reader.hpp"
#include "text/input_limits.hpp"

namespace dawson {
namespace {

/// Hands the grammar one line at a time, and no more for one problem than the limit allows.
struct LineFeed {
    LineReader& lines;
    std::size_t bytes = 0;

    std::size_t operator()(char* buffer, std::size_t /*room*/) {
        const auto line = lines.next();
        if (!line) return 0;
        bytes += line->size() + 1;
        require_problem_size(bytes, lines.number());
        buffer[line->copy(buffer, line->size())] = '\n';
        return line->size() + 1;
    }
};

class Parser : public FormatReader {
public:
    Parser(LineReader& lines, const ReadOptions& options)
        : options_(options), feed_{lines}, input_("", 2 * max_problem_bytes, std::ref(feed_)) {}

    std::optional<ReadResult> next() override {
        if (fatal_) throw UnreadableInput(*fatal_);
        ReadResult reading;
        do {
            if (!find_start(reading)) break;
            read_problem(reading);
        } while (!reading.problem && !reading.error);
        if (!reading.problem && !reading.error && reading.warnings.empty()) return std::nullopt;
        return reading;
    }

private:
    template <class Rule>
    bool parse() {
        return grammar::peg::parse<Rule, grammar::Actions, grammar::Messages>(input_, scanner_);
    }

    /// Goes to the first command of the next problem, if there is one.
    bool find_start(ReadResult& reading) {
        const bool after_end = scanner_.saw_end();
        if (after_end && options_.stops_at_end) return false;
        input_.discard();
        scanner_.forget_word();
        feed_.bytes = input_.buffer_occupied();
        if (after_end && !skip_free_text(reading)) return false;
        scanner_.start_problem();
        parse<grammar::Start>();
        return !input_.empty();
    }

    /// False at the end of the input, and after a warning, which is an entry by itself.
    bool skip_free_text(ReadResult& reading) {
        parse<grammar::Gap>();
        for (; !input_.empty(); parse<grammar::FreeLine>()) {
            if (parse<grammar::Reopening>()) return true;
            if (warned_ || !parse<grammar::ParkedProblem>()) continue;
            warned_ = true;
            const Token word = grammar::word_ahead(input_);
            reading.source = source_from(word);
            reading.warnings.emplace_back(
                "this position is not read, because it follows the end of the input", word.place);
            return false;
        }
        return false;
    }

    void read_problem(ReadResult& reading) {
        const Token first = grammar::word_ahead(input_);
        try {
            parse<grammar::OneProblem>();
        } catch (const UnreadableInput&) {
            throw;
        } catch (const InputError& fault) {
            reading.error = fault;
            skip_bad_problem();
        }
        reading.source = source_from(first);
        if (reading.error || scanner_.draft().phrases.empty()) return;

        try {
            reading.problem = build_problem(scanner_.draft(), options_, reading.warnings);
        } catch (const InputError& fault) {
            reading.error = fault.at(first.place);
        }
    }

    void skip_bad_problem() {
        try {
            parse<grammar::RestOfBadProblem>();
        } catch (const UnreadableInput& fault) {
            // The first fault says more about what the file is; this one comes next.
            fatal_ = fault;
        }
    }

    /// From that word to a little beyond the current place.
    SourceText source_from(const Token& first) const {
        constexpr std::size_t rest_of_line = 200;
        const bool skipped_all = fatal_.has_value();
        const std::size_t ahead = input_.buffer_occupied();
        const char* end = input_.current() + (skipped_all ? ahead : std::min(ahead, rest_of_line));
        return {{}, first.place.line, first.place.column, {first.text.data(), end}};
    }

    const ReadOptions& options_;
    LineFeed feed_;
    // The buffer is address space until it is written, and `discard` keeps that part small.
    grammar::peg::buffer_input<std::reference_wrapper<LineFeed>, grammar::peg::eol::lf, const char*,
                               1 << 16>
        input_;
    Scanner scanner_;
    std::optional<UnreadableInput> fatal_;
    bool warned_ = false;
};

}  // namespace

std::unique_ptr<FormatReader> make_language_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<Parser>(lines, options);
}

}  // namespace dawson
