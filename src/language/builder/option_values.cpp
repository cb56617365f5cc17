#include "language/builder/option_values.hpp"

#include "language/keywords/option_catalogue.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

void read_special_option(SpecialOption option, const Phrase& phrase, std::span<const Token> words,
                         NameResolver& values, Options& options) {
    Rights& rights = options.rights;
    switch (option) {
        case SpecialOption::not_played:
            throw InputError("Dawson does not have the option " +
                                 in_quotes(option_catalogue()[phrase.row].name.english),
                             phrase.head.place);
        case SpecialOption::no_effect: return;
        case SpecialOption::no_white_king: rights.kingless[Side::white] = true; return;
        case SpecialOption::no_black_king: rights.kingless[Side::black] = true; return;
        case SpecialOption::no_castling:
            for (const Square square : values.squares(words)) rights.no_castling.push_back(square);
            return;
        case SpecialOption::en_passant:
            rights.en_passant = values.squares(words);
            if (rights.en_passant.size() == 1) return;
            return require_count(phrase, rights.en_passant.size(), 3, max_extent,
                                 "the square that was passed, or all the squares of the step");
        case SpecialOption::exclusive_castlings: {
            const std::vector<Square> rooks = values.squares(words);
            require_count(phrase, rooks.size(), 2, 2, "the squares of two rooks");
            rights.exclusive_castlings.emplace_back(rooks[0], rooks[1]);
            return;
        }
        case SpecialOption::non_trivial:
            require_count(phrase, words.size(), 2, 2, "two numbers");
            options.non_trivial = {NameResolver::number(words[0]), NameResolver::number(words[1])};
            return;
        case SpecialOption::start_move_number:
            options.start_move_number = NameResolver::joined_numbers(words[0], ':');
            return;
        case SpecialOption::up_to_move_number:
            options.up_to_move_number = NameResolver::joined_numbers(words[0], ':');
            return;
        case SpecialOption::beep:
            require_count(phrase, words.size(), 0, 1, "one number");
            options.beeps = words.empty() ? 1 : NameResolver::number(words[0]);
            return;
        case SpecialOption::intelligent:
            require_count(phrase, words.size(), 0, 1, "one number");
            options.intelligent = true;
            return;
    }
}

}  // namespace

void read_options(Phrases& phrases, NameResolver& values, Options& options) {
    while (phrases.at(Topic::option)) {
        const Phrase& phrase = phrases.take();
        const std::span<const Token> words = phrases.values(phrase);
        const auto& field = option_catalogue()[phrase.row].field;
        if (const auto* flag = std::get_if<OptionRow::Flag>(&field)) {
            options.*(*flag) = true;
        } else if (const auto* number = std::get_if<OptionRow::Number>(&field)) {
            require_count(phrase, words.size(), 1, 1, "one number");
            options.*(*number) = NameResolver::number(words[0]);
        } else {
            read_special_option(std::get<SpecialOption>(field), phrase, words, values, options);
        }
    }
}

}  // namespace dawson
