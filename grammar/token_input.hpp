#pragma once

// Runs a grammar over a token, so that what it matches keeps its place in the file.

#include <tao/pegtl.hpp>

#include "text/token.hpp"

namespace dawson::grammar {

/// Whether the rule matches the start of the text.
template <class Rule, template <class...> class Actions = tao::pegtl::nothing, class... States>
bool parse_token(const Token& text, States&... states) {
    // PEGTL counts from 1, so a text without a place is put at line 1.
    const auto from_one = [](int number) {
        return static_cast<std::size_t>(number > 0 ? number : 1);
    };
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::eager, tao::pegtl::eol::lf, const char*>
        input(text.text.data(), text.text.data() + text.text.size(), "", 0,
              from_one(text.place.line), from_one(text.place.column));
    return tao::pegtl::parse<Rule, Actions>(input, states...);
}

template <class Matched>
Token matched_token(const Matched& matched) {
    const auto& start = matched.iterator();
    return {matched.string_view(),
            {static_cast<int>(start.line), static_cast<int>(start.column),
             static_cast<int>(matched.size())}};
}

/// An action that hands the matched token to this member function of the state.
template <auto Member>
struct Call {
    template <class Matched, class State>
    static void apply(const Matched& matched, State& state) {
        (state.*Member)(matched_token(matched));
    }
};

}  // namespace dawson::grammar
