#include "conditions/regional/own_men.hpp"

#include <algorithm>
#include <cstdlib>

#include "geometry/square_names.hpp"

namespace dawson {

Kind own_kind(const PieceTypes& kinds, std::string_view code) {
    return kinds.find(code, Language::english).value_or(Kind::none);
}

std::vector<PlacedMan> array_of_ranks(const Diagram& diagram,
                                      std::initializer_list<std::string_view> ranks) {
    const Board& board = diagram.board;
    std::vector<PlacedMan> men;
    int rank = 0;
    for (const std::string_view codes : ranks) {
        for (int file = 0; file < std::ssize(codes); ++file) {
            if (codes[file] == '.') continue;
            const Kind kind = own_kind(diagram.piece_types, codes.substr(file, 1));
            const Vector far{board.width() - 1 - file, board.height() - 1 - rank};
            men.push_back({board.square_at({file, rank}), Man(Colour::white, kind)});
            men.push_back({board.square_at(far), Man(Colour::black, kind)});
        }
        ++rank;
    }
    return men;
}

std::string man_in_words(const RulesBuilder& builder, const PlacedMan& placed) {
    const DefinedKind& kind = *builder.move_tables().piece_types().definition(placed.man.kind());
    return (owner_of(placed.man) == Side::white ? "White's " : "Black's ") + kind.name +
           (placed.square == no_square ? " in hand"
                                       : " on " + square_name(builder.board(), placed.square));
}

void limit_squares(RulesBuilder& builder, bool (*may_stand)(char code, int rank, int file)) {
    builder.rules.may_stand = [tables = builder.rules.move_tables, may_stand](Man man,
                                                                              Square square) {
        const Board& board = tables->board();
        return may_stand(tables->piece_types().code(man.kind(), Language::english)[0],
                         board.rank_for(owner_of(man), square),
                         std::abs(board.file(square) - board.width() / 2));
    };
}

void require_own_men(const RulesBuilder& builder, const Condition& game,
                     std::initializer_list<std::string_view> other_conditions) {
    for (const Condition& other : builder.conditions) {
        if (other.word != game.word && std::ranges::count(other_conditions, other.word) == 0)
            RulesBuilder::exclude(game, other);
    }
    const auto is_foreign = [&](Man man) {
        const DefinedKind* kind = builder.move_tables().piece_types().definition(man.kind());
        return kind == nullptr || kind->name.empty() || man.colour() == Colour::neutral ||
               man != Man(man.colour(), man.kind());
    };
    if (builder.has_man(is_foreign)) {
        game.refuse("is played with its own men only, white and black and without attributes");
    }
    for (const PlacedMan& placed : builder.men) {
        if (!builder.rules.may_stand || builder.rules.may_stand(placed.man, placed.square))
            continue;
        throw InputError(man_in_words(builder, placed) + " cannot stand there in " + game.word);
    }
}

}  // namespace dawson
