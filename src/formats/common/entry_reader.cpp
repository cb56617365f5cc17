#include "formats/common/entry_reader.hpp"

#include <utility>

namespace dawson {

std::optional<ReadResult> EntryReader::next() {
    bytes_ = 0;
    while (has_input()) {
        result_ = {.source = {{}, lines_.number() + 1}};
        ImportedEntry imported(options_, result_, issued_warnings_);
        imported.start = {lines_.number() + 1, 1, 0};
        try {
            result_.problem = read_entry(imported);
        } catch (const UnreadableInput&) {
            throw;
        } catch (const InputError& fault) {
            result_.error = fault.at(imported.start);
        }
        if (result_.problem || result_.error || !result_.warnings.empty())
            return std::move(result_);
    }
    return std::nullopt;
}

Token EntryReader::take_line() {
    const std::string_view line = lines_.next().value();
    require_problem_size(bytes_ += line.size() + 1, lines_.number());
    result_.source.text.append(line) += '\n';
    return {line, {lines_.number(), 1, static_cast<int>(line.size())}};
}

}  // namespace dawson
