#include "formats/problem_reader.hpp"

#include "language/reader/format_reader.hpp"
#include "text/input_limits.hpp"

namespace dawson {

struct ProblemReader::State {
    State(ByteSource bytes, std::string file, ReadOptions read_options)
        : name(std::move(file)),
          options(std::move(read_options)),
          lines(std::move(bytes), options.encoding) {}

    /// Gives up on a file that is plainly something else, instead of refusing it line by line.
    void count_faults(const ReadResult& reading) {
        faults_in_a_row = reading.error ? faults_in_a_row + 1 : 0;
        faulty_bytes = reading.error ? faulty_bytes + reading.source.text.size() : 0;
        if (faults_in_a_row <= max_errors_in_a_row && faulty_bytes <= 2 * max_problem_bytes) return;
        throw UnreadableInput("giving up on this file after too many faults in a row",
                              {lines.number(), 1, 0});
    }

    std::string name;
    ReadOptions options;
    LineReader lines;
    std::unique_ptr<FormatReader> importer;
    int count = 0;
    int faults_in_a_row = 0;
    std::size_t faulty_bytes = 0;
    bool ended = false;
};

ProblemReader::ProblemReader(ByteSource bytes, std::string name, ReadOptions options)
    : state_(std::make_unique<State>(std::move(bytes), std::move(name), std::move(options))) {}

ProblemReader::~ProblemReader() = default;

std::optional<ReadResult> ProblemReader::next() {
    if (state_->ended) return std::nullopt;
    std::optional<ReadResult> reading;
    try {
        if (!state_->importer) state_->importer = reader_for_format(state_->lines, state_->options);
        reading = state_->importer->next();
        if (reading) state_->count_faults(*reading);
        if (!reading && state_->count == 0) throw UnreadableInput("the input has no problem");
    } catch (const UnreadableInput& fault) {
        reading = ReadResult{.error = fault};
        state_->ended = true;
    }
    if (!reading) {
        state_->ended = true;
        return std::nullopt;
    }
    if (reading->problem || reading->error) ++state_->count;
    reading->index = state_->count;
    reading->source.file = state_->name;
    return reading;
}

Problem read_problem(std::string text, ReadOptions options) {
    ProblemReader reader(bytes_of_text(std::move(text)), "text", std::move(options));
    for (;;) {
        ReadResult reading = reader.next().value();
        if (reading.error) throw InputError(*reading.error);
        if (reading.problem) return std::move(*reading.problem);
    }
}

}  // namespace dawson
