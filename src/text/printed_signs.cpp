#include "text/printed_signs.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace dawson {

PlainSigns plain_signs(std::string_view printed) {
    // clang-format off
    static constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"–", "-"}, {"—", "-"}, {"\u2015", "-"}, {"−", "-"},
        {"‡", "#"}, {"≠", "#"}, {"♯", "#"}, {"＃", "#"}, {"⧧", "#"}, {"ǂ", "#"},
        {"†", "+"}, {"×", "x"}, {"∗", "*"}, {"→", "->"}, {"⇒", "=>"},
        {",5", ".5"}, {",0", ".0"}, {"½", ".5"},
    };
    // clang-format on
    PlainSigns plain;
    for (std::size_t at = 0; at < printed.size();) {
        const auto* sign = std::ranges::find_if(
            signs, [&](const auto& row) { return printed.substr(at).starts_with(row.first); });
        const bool is_sign = sign != std::end(signs);
        plain.text += is_sign ? sign->second : printed.substr(at, 1);
        plain.offsets.resize(plain.text.size(), at);
        at += is_sign ? sign->first.size() : 1;
    }
    plain.offsets.push_back(printed.size());
    return plain;
}

}  // namespace dawson
