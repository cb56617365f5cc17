#include "formats/olive/olive_reader.hpp"

#include <yaml-cpp/yaml.h>

#include <string>

#include "formats/common/entry_reader.hpp"
#include "formats/olive/olive_entry.hpp"

namespace dawson {
namespace {

bool is_document_mark(std::string_view line) {
    return (line.starts_with("---") || line.starts_with("...")) &&
           (line.size() == 3 || line[3] == ' ');
}

class OliveReader : public EntryReader {
public:
    using EntryReader::EntryReader;

private:
    std::optional<Problem> read_entry(ImportedEntry& imported) override {
        std::string document;
        do {
            // yaml-cpp reads one document, so the marks and fences around one are left out.
            const std::string_view line = take_line().text;
            const bool is_left_out =
                line.starts_with("%YAML") || line == "..." || line.starts_with("```");
            document.append(is_left_out ? "" : line) += '\n';
        } while (peek_line() && !is_document_mark(*peek_line()));
        require_small_entry(document.size());

        const int first_line = source().first_line;
        try {
            const YAML::Node root = YAML::Load(document);
            if (root.IsNull()) return std::nullopt;
            return read_olive_entry(root, first_line, imported);
        } catch (const YAML::Exception& fault) {
            const SourcePlace place{first_line + fault.mark.line, fault.mark.column + 1, 0};
            throw InputError("bad YAML: " + fault.msg,
                             fault.mark.is_null() ? imported.start : place);
        }
    }
};

}  // namespace

std::unique_ptr<FormatReader> make_olive_reader(LineReader& lines, const ReadOptions& options) {
    return std::make_unique<OliveReader>(lines, options);
}

}  // namespace dawson
