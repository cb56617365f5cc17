#include "language/builder/declarations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/builder/name_resolver.hpp"
#include "language/keywords/commands.hpp"
#include "pieces/betza.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

Board board_of_size(const Token& size, Shape shape) {
    constexpr std::string_view digits = "0123456789";
    std::vector<int> extents;
    for (std::size_t start = size.text.find_first_of(digits); start != std::string_view::npos;) {
        const std::size_t end =
            std::min(size.text.find_first_not_of(digits, start), size.text.size());
        extents.push_back(NameResolver::number(size.part(start, end - start)));
        start = size.text.find_first_of(digits, end);
    }
    return is_digit(size.text[0]) ? Board(extents, shape) : Board::missoum(extents[0], shape);
}

void define_kind(const Token& code, const Token& betza, Language language,
                 PieceTypes& piece_types) {
    if (const auto taken = piece_types.find(code.text, language)) {
        const std::string name(PieceTypes::name(*taken));
        throw InputError(fmt::format("the code {} is taken by {}", in_quotes(code.text),
                                     name.empty() ? "an earlier definition" : "the " + name),
                         code.place);
    }
    if (!is_letter(code.text[0])) throw InputError("a code must start with a letter", code.place);
    std::string capitals(code.text);
    std::transform(capitals.begin(), capitals.end(), capitals.begin(), to_upper);
    try {
        piece_types.add({capitals, betza_walk(betza.text), std::string(betza.text)});
    } catch (const InputError& fault) {
        const SourcePlace inside = fault.place();
        const auto offset =
            std::min<std::size_t>(std::max(inside.column - 1, 0), betza.text.size());
        throw InputError(fault.what(),
                         inside.column > 0 ? betza.part(offset, inside.length).place : betza.place);
    }
}

}  // namespace

Board read_board(const Phrase& keyword, Phrases& phrases, const Board& before) {
    const Phrase* last = &keyword;
    Shape shape = before.shape();
    if (phrases.at(Topic::shape)) {
        last = &phrases.take();
        shape = shape_catalogue()[last->row].shape;
    }
    const std::span<const Token> size = phrases.values(keyword.value_count > 0 ? keyword : *last);
    try {
        return size.empty() ? before.with_shape(shape) : board_of_size(size[0], shape);
    } catch (const InputError& fault) {
        throw fault.at(size.empty() ? last->head.place : size[0].place);
    }
}

Shape read_board_and_roster(const Draft& draft, Diagram& diagram) {
    const Phrase* condition = nullptr;
    for (Phrases phrases(draft); !phrases.at_end();) {
        const Phrase& phrase = phrases.take();
        if (phrase.topic == Topic::shape) {
            if (condition != nullptr && condition->row != phrase.row) {
                throw InputError(
                    "a board has only one shape; the two cylinders together are 'Torus'",
                    phrase.head.place);
            }
            condition = &phrase;
        }
        if (phrase.topic != Topic::command) continue;
        const auto command = static_cast<Command>(phrase.row);
        if (command == Command::twin || command == Command::zero_position) break;
        if (command == Command::board) diagram.board = read_board(phrase, phrases, diagram.board);
        if (command == Command::define) {
            const std::span<const Token> words = draft.values(phrase);
            define_kind(words[0], words[1], draft.language, diagram.piece_types);
        }
    }
    const Shape own_shape = diagram.board.shape();
    if (condition == nullptr) return own_shape;
    const Shape shape = shape_catalogue()[condition->row].shape;
    try {
        if (own_shape != Shape::flat && own_shape != shape) {
            throw InputError("'Board' has already given another shape");
        }
        diagram.board = diagram.board.with_shape(shape);
    } catch (const InputError& fault) {
        throw fault.at(condition->head.place);
    }
    return own_shape;
}

}  // namespace dawson
