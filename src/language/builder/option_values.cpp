#include "language/builder/option_values.hpp"

#include <algorithm>
#include <variant>

#include "language/keywords/option_catalogue.hpp"

namespace dawson {
namespace {

void apply_special_option(SpecialOption option, const KeywordArguments& arguments,
                          Options& options) {
    const std::vector<Square>& squares = arguments.values.squares;
    const std::vector<int>& numbers = arguments.values.numbers;
    Rights& rights = options.rights;
    switch (option) {
        case SpecialOption::not_played:
            throw InputError("Dawson does not have the option " +
                                 in_quotes(option_catalogue()[arguments.row].name.english),
                             arguments.keyword.place);
        case SpecialOption::no_effect: return;
        case SpecialOption::no_white_king: rights.kingless[Side::white] = true; return;
        case SpecialOption::no_black_king: rights.kingless[Side::black] = true; return;
        case SpecialOption::no_castling:
            rights.no_castling.insert(rights.no_castling.end(), squares.begin(), squares.end());
            return;
        case SpecialOption::en_passant:
            arguments.require_count(squares.size(), squares.size() == 1 ? 1 : 3, max_extent,
                                    "the square that was passed, or all the squares of the step");
            return add_en_passant(rights, squares, arguments.keyword.place);
        case SpecialOption::exclusive_castlings:
            arguments.require_count(squares.size(), 2, 2, "the squares of two rooks");
            rights.exclusive_castlings.emplace_back(squares[0], squares[1]);
            return;
        case SpecialOption::non_trivial:
            arguments.require_count(numbers.size(), 2, 2, "two numbers");
            options.non_trivial = {numbers[0], numbers[1]};
            return;
        case SpecialOption::start_move_number:
            options.start_move_number = TokenValues::joined_numbers(arguments.words[0], ':');
            return;
        case SpecialOption::up_to_move_number:
            options.up_to_move_number = TokenValues::joined_numbers(arguments.words[0], ':');
            return;
        case SpecialOption::beep:
            arguments.require_count(numbers.size(), 0, 1, "one number");
            options.beeps = numbers.empty() ? 1 : numbers[0];
            return;
        case SpecialOption::intelligent:
            arguments.require_count(numbers.size(), 0, 1, "one number");
            options.intelligent = true;
            return;
    }
}

/// Whether `passed` is a single square that the whole `step` passes over.
bool passes_over(const std::vector<Square>& step, const std::vector<Square>& passed) {
    return passed.size() == 1 && step.size() > 2 &&
           std::count(step.begin() + 1, step.end() - 1, passed[0]) > 0;
}

}  // namespace

void apply_option(const KeywordArguments& arguments, Options& options) {
    const auto& field = option_catalogue()[arguments.row].field;
    if (const auto* flag = std::get_if<OptionRow::Flag>(&field)) {
        options.*(*flag) = true;
    } else if (const auto* number = std::get_if<OptionRow::Number>(&field)) {
        arguments.require_count(arguments.values.numbers.size(), 1, 1, "one number");
        options.*(*number) = arguments.values.numbers[0];
    } else {
        apply_special_option(std::get<SpecialOption>(field), arguments, options);
    }
}

void add_en_passant(Rights& rights, const std::vector<Square>& step, SourcePlace place) {
    std::vector<Square>& known = rights.en_passant;
    if (step.empty() || step == known || passes_over(known, step)) return;
    if (!known.empty() && !passes_over(step, known)) {
        throw InputError(
            "en passant is already given for another pawn, and only one can have moved last",
            place);
    }
    known = step;
}

}  // namespace dawson
