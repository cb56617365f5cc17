// Olive's collections: YAML documents, each of which is put into the input language and parsed.

#include <algorithm>
#include <utility>

#include "formats/olive/olive_entry.hpp"
#include "formats/olive/solution_keys.hpp"
#include "language/reader/format_reader.hpp"

namespace dawson {
namespace {

/// YAML takes some hundred times its size in memory.
constexpr std::size_t max_entry_bytes = std::size_t{1} << 18;

bool is_document_mark(std::string_view line) {
    return (line.starts_with("---") || line.starts_with("...")) &&
           (line.size() == 3 || line[3] == ' ');
}

class OlvImporter : public FormatReader {
public:
    OlvImporter(LineReader& lines, const ReadOptions& options) : lines_(lines), options_(options) {}

    std::optional<ReadResult> next() override {
        for (std::size_t bytes = 0; lines_.peek();) {
            ReadResult reading{.source = take_document()};
            require_problem_size(bytes += reading.source.text.size() + 100, lines_.number());
            const SourcePlace start{reading.source.first_line, 1, 0};
            try {
                if (reading.source.text.size() > max_entry_bytes) {
                    throw InputError("the entry is longer than the limit of 256 KiB");
                }
                const OlvEntry entry = read_olv_entry(reading.source.text, start.line);
                if (entry.commands.empty()) continue;
                parse(entry, reading);
                if (reading.problem) read_olv_intention(entry, reading);
            } catch (const InputError& fault) {
                reading.error = InputError(fault.what(), fault.at(start).place());
            }
            return reading;
        }
        return std::nullopt;
    }

private:
    SourceText take_document() {
        SourceText source{{}, lines_.number() + 1};
        do {
            const std::string_view line = *lines_.next();
            source.text.append(line.starts_with("%YAML") ? "" : line) += '\n';
            require_problem_size(source.text.size(), lines_.number());
        } while (lines_.peek() && !is_document_mark(*lines_.peek()));
        return source;
    }

    /// Parses the commands, and moves every place from their lines to the YAML.
    void parse(const OlvEntry& entry, ReadResult& reading) const {
        const auto moved = [&](SourcePlace place) {
            const int last = static_cast<int>(entry.commands.size()) - 1;
            return entry.commands[std::clamp(place.line - 2, 0, last)].place;
        };
        std::string text = "BeginProblem\n";
        for (const OlvCommand& command : entry.commands) text += command.text + '\n';
        // If the last line is left unread, a text of the entry has ended the problem.
        LineReader lines(bytes_of_text(text + "EndProblem\n"));
        ReadResult parsed = make_language_reader(lines, options_)->next().value_or(ReadResult{});

        if (parsed.error) throw InputError(parsed.error->what(), moved(parsed.error->place()));
        if (!parsed.problem || lines.peek())
            throw InputError("the entry holds more than one problem");
        for (const InputError& warning : parsed.warnings) {
            reading.warnings.emplace_back(warning.what(), moved(warning.place()));
        }
        for (Twin& twin : parsed.problem->twins) {
            twin.setting.place = moved(twin.setting.place);
            for (ConditionUse& use : twin.setting.conditions) use.place = moved(use.place);
        }
        if (auto& zero = parsed.problem->zero_position) zero->place = moved(zero->place);
        reading.problem = std::move(parsed.problem);
    }

    LineReader& lines_;
    const ReadOptions& options_;
};

}  // namespace

std::unique_ptr<FormatReader> make_olive_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<OlvImporter>(lines, options);
}

}  // namespace dawson
