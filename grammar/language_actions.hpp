#pragma once

// The actions only write the draft: each keyword starts a phrase, and each value joins the last.

#include "grammar/language.hpp"

namespace dawson::grammar {

template <class Matched>
Token word_of(const Matched& matched) {
    const auto& at = matched.iterator();
    const auto length = static_cast<int>(matched.size());
    return {matched.string_view(),
            {static_cast<int>(at.line), static_cast<int>(at.column), length}};
}

template <class Rule>
struct Actions : peg::nothing<Rule> {};

template <Topic Table, auto... Names>
struct Actions<Keyword<Table, Names...>> {
    template <class Matched>
    static void apply(const Matched& matched, Scanner& scanner) {
        scanner.add_keyword(Table, word_of(matched));
    }
};

template <class Rule>
struct Actions<Kept<Rule>> {
    template <class Matched>
    static void apply(const Matched& matched, Scanner& scanner) {
        scanner.add_value(word_of(matched));
    }
};

}  // namespace dawson::grammar
