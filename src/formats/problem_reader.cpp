#include "formats/problem_reader.hpp"

#include <utility>

#include "formats/common/format_detection.hpp"
#include "formats/csv/csv_reader.hpp"
#include "formats/epd/epd_reader.hpp"
#include "formats/latex/latex_reader.hpp"
#include "formats/olive/olive_reader.hpp"
#include "formats/pgn/pgn_reader.hpp"
#include "formats/problem_json/json_reader.hpp"
#include "language/reader/format_reader.hpp"
#include "language/stipulation/stated_count.hpp"
#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

struct DetectedFormat {
    Format format = Format::language;
    std::size_t lines_before = 0;  ///< Titles, comments and blank lines.
};

/// The first line that belongs to a format decides.
DetectedFormat detect_format(LineReader& lines) {
    constexpr std::size_t most_bytes = 1 << 16;
    for (std::size_t ahead = 0, bytes = 0; bytes < most_bytes && lines.peek(ahead); ++ahead) {
        const std::string line(trimmed(*lines.peek(ahead)));
        bytes += line.size() + 1;
        const auto format = is_blank_or_comment(line) ? std::nullopt : format_of_line(line);
        if (!format) continue;
        if (line != "{" && line != "---") return {*format, ahead};
        // A brace opens a comment of PGN or an object of JSON; dashes may underline a title.
        const std::string_view next = trimmed(lines.peek(ahead + 1).value_or(""));
        if (line == "{" && next.starts_with('"')) return {Format::json, ahead};
        if (line == "{" || next.empty() || format_of_line(next) != Format::epd)
            return {*format, ahead};
    }
    return {};
}

/// Takes the lines before the first entry, and warns of each that is no comment.
ReadResult skip_title(LineReader& lines, std::size_t count) {
    ReadResult title;
    for (; count > 0; --count) {
        const std::string_view line = lines.next().value();
        title.source.text.append(line) += '\n';
        if (is_blank_or_comment(line) || title.warnings.size() == max_warnings) continue;
        title.warnings.emplace_back("this line belongs to no problem, and is not used",
                                    SourcePlace{lines.number(), 1, 0});
    }
    return title;
}

/// The number of solutions, where a remark or the stipulation of the options states it.
void add_counts(Problem& problem, const ReadOptions& options) {
    add_count_from_remarks(problem);
    const CountedStipulation counted = split_stated_count(trimmed(options.stipulation));
    for (Twin& twin : problem.twins) {
        if (twin.setting.stipulation.text != counted.stipulation) continue;
        add_stated_count(twin.intention, counted.count);
    }
}

}  // namespace

std::unique_ptr<FormatReader> make_reader(Format format, LineReader& lines,
                                          const ReadOptions& options) {
    switch (format) {
        case Format::language: break;
        case Format::epd: return make_epd_reader(lines, options);
        case Format::pgn: return make_pgn_reader(lines, options);
        case Format::olive: return make_olive_reader(lines, options);
        case Format::json: return make_json_reader(lines, options);
        case Format::csv: return make_csv_reader(lines, options);
        case Format::latex: return make_latex_reader(lines, options);
    }
    return make_language_reader(lines, options);
}

struct ProblemReader::State {
    State(ByteSource bytes, std::string file, ReadOptions read_options)
        : name(std::move(file)),
          options(std::move(read_options)),
          lines(std::move(bytes), options.encoding) {}

    std::optional<ReadResult> next() {
        if (reader) return reader->next();
        const auto [format, lines_before] = detect_format(lines);
        reader = make_reader(format, lines, options);
        // The other readers have a use for such lines, or pass over them.
        if (format == Format::olive || format == Format::json || format == Format::csv) {
            ReadResult title = skip_title(lines, lines_before);
            if (!title.warnings.empty()) return title;
        }
        return reader->next();
    }

    /// Gives up on a file that is plainly something else, instead of refusing it line by line.
    void count_errors(const ReadResult& result) {
        errors_in_a_row = result.error ? errors_in_a_row + 1 : 0;
        faulty_bytes = result.error ? faulty_bytes + result.source.text.size() : 0;
        if (errors_in_a_row <= max_errors_in_a_row && faulty_bytes <= 2 * max_problem_bytes) return;
        throw UnreadableInput("giving up on this file after too many faults in a row",
                              {lines.number(), 1, 0});
    }

    std::string name;
    ReadOptions options;
    LineReader lines;
    std::unique_ptr<FormatReader> reader;
    int count = 0;
    int errors_in_a_row = 0;
    std::size_t faulty_bytes = 0;
    bool ended = false;
};

ProblemReader::ProblemReader(ByteSource bytes, std::string name, ReadOptions options)
    : state_(std::make_unique<State>(std::move(bytes), std::move(name), std::move(options))) {}

ProblemReader::~ProblemReader() = default;

std::optional<ReadResult> ProblemReader::next() {
    if (state_->ended) return std::nullopt;
    std::optional<ReadResult> result;
    try {
        result = state_->next();
        if (result) state_->count_errors(*result);
        if (!result && state_->count == 0) throw UnreadableInput("the input has no problem");
    } catch (const UnreadableInput& fault) {
        result = ReadResult{.error = fault};
        state_->ended = true;
    }
    if (!result) {
        state_->ended = true;
        return std::nullopt;
    }
    if (result->problem) add_counts(*result->problem, state_->options);
    if (result->problem || result->error) ++state_->count;
    result->index = state_->count;
    result->source.file = state_->name;
    return result;
}

Problem read_problem(std::string text, ReadOptions options) {
    ProblemReader reader(bytes_of_text(std::move(text)), "text", std::move(options));
    for (;;) {
        ReadResult result = reader.next().value();
        if (result.error) throw InputError(*result.error);
        if (result.problem) return std::move(*result.problem);
    }
}

}  // namespace dawson
