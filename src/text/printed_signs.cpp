#include "text/printed_signs.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "text/strings.hpp"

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
        const auto starts_here = [&](const auto& row) {
            return printed.substr(at).starts_with(row.first);
        };
        const bool may_be_sign = printed[at] == ',' || !is_ascii(printed.substr(at, 1));
        const auto* sign = may_be_sign ? std::ranges::find_if(signs, starts_here) : std::end(signs);
        const bool is_sign = sign != std::end(signs);
        plain.text += is_sign ? sign->second : printed.substr(at, 1);
        plain.offsets.resize(plain.text.size(), at);
        at += is_sign ? sign->first.size() : 1;
    }
    plain.offsets.push_back(printed.size());
    return plain;
}

}  // namespace dawson
