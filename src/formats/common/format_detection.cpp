#include "formats/common/format_detection.hpp"

#include "grammar/common.hpp"
#include "grammar/format_signs.hpp"
#include "language/reader/problem_parts.hpp"
#include "text/strings.hpp"

namespace dawson {

std::optional<Format> format_of_line(std::string_view line) {
    namespace signs = grammar::signs;
    using grammar::parse_token;
    const Token text{trimmed(line), {}};
    if (parse_token<grammar::epd::Ranks>(text) || parse_token<signs::EnginePosition>(text))
        return Format::epd;
    if (parse_token<signs::Json>(text)) return Format::json;
    if (parse_token<signs::Pgn>(text)) return Format::pgn;
    if (parse_token<signs::CsvHeader>(text) || parse_token<signs::LichessRow>(text))
        return Format::csv;
    if (starts_with_command(text.text)) return Format::language;
    if (parse_token<signs::Latex>(text)) return Format::latex;
    const bool is_labelled_fen = fold_keyword(text.text.substr(0, 4)) == "fen:";
    if (parse_token<signs::Yaml>(text) && !is_labelled_fen) return Format::olive;
    if (parse_token<grammar::epd::Start>(text) || parse_token<grammar::epd::GameStart>(text))
        return Format::epd;
    return std::nullopt;
}

bool is_blank_or_comment(std::string_view line) {
    const std::string_view text = trimmed(line);
    return text.find_first_not_of(",; \t\"") == std::string_view::npos || text[0] == '#' ||
           text[0] == '%' || text[0] == ';' || text.starts_with("```") || text.starts_with("sep=");
}

}  // namespace dawson
