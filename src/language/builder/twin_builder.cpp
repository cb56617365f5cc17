#include "language/builder/twin_builder.hpp"

#include <algorithm>

#include "conditions/board_markers.hpp"
#include "core/square_set.hpp"
#include "language/builder/condition_values.hpp"
#include "language/builder/declarations.hpp"
#include "language/keywords/commands.hpp"
#include "language/keywords/keyword_table.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

BoardTransform read_turning(const Token& word, bool is_mirror) {
    const std::string text = fold_keyword(word.text);
    const int first = static_cast<int>(is_mirror ? BoardTransform::a1_h1 : BoardTransform::left_90);
    const int last = static_cast<int>(is_mirror ? BoardTransform::a8_h1 : BoardTransform::left_270);
    std::vector<std::string_view> names;
    for (int index = first; index <= last; ++index) {
        const std::string_view name =
            names.emplace_back(spelling(static_cast<BoardTransform>(index)));
        const bool is_backwards = is_mirror && text.size() == name.size() &&
                                  text.starts_with(name.substr(6)) &&
                                  text.ends_with(name.substr(0, 2));
        if (text == name || is_backwards) return static_cast<BoardTransform>(index);
    }
    throw InputError("expected " + quoted_alternatives(names) + ", not " + in_quotes(word.text),
                     word.place);
}

void read_change_values(const Phrase& phrase, Phrases& phrases, NameResolver& values,
                        TwinChange& change) {
    const std::span<const Token> words = phrases.values(phrase);
    switch (change.type) {
        case TwinType::move:
        case TwinType::exchange:
        case TwinType::shift:
            change.squares = values.squares(words);
            return require_count(phrase, change.squares.size(), 2, 2, "two squares");
        case TwinType::remove: change.squares = values.squares(words); return;
        case TwinType::add:
            values.men(phrases,
                       [&](const PlacedMan& man, const Token&) { change.men.push_back(man); });
            return require_count(phrase, change.men.size(), 1, max_cells, "one man or more");
        case TwinType::substitute:
            require_count(phrase, words.size(), 2, 2, "two codes");
            change.kinds = {values.kind(words[0]), values.kind(words[1])};
            return;
        case TwinType::rotate:
        case TwinType::mirror:
            change.transform = read_turning(words[0], change.type == TwinType::mirror);
            return;
        case TwinType::polish: return;
        case TwinType::stipulation: {
            const bool is_plain =
                static_cast<TwinWord>(phrase.row) != TwinWord::structured_stipulation;
            change.stipulation = read_stipulation(
                words[0].text,
                is_plain ? StipulationStyle::traditional : StipulationStyle::structured,
                values.board(), values.language(), words[0].place);
            return;
        }
        case TwinType::conditions:
            change.shape = read_conditions(phrases, values, change.conditions);
            return;
        case TwinType::board: {
            const Board flat = values.board().with_shape(Shape::flat);
            const Board board = read_board(phrase, phrases, flat);
            if (board.with_shape(Shape::flat) != flat) {
                throw InputError("a twin may change the shape of the board, but not its size",
                                 phrase.head.place);
            }
            change.shape = board.shape();
            return;
        }
    }
}

bool is_part_of_board(const ConditionUse& use) {
    return board_marker_of(use) != nullptr && board_marker_of(use)->is_part_of_board;
}

/// Makes the change, and lets holes and the like follow it as they do in Popeye.
void apply_with_fixtures(TwinChange& change, Setting& setting) {
    std::vector<ConditionUse> kept;
    if (change.type == TwinType::conditions) {
        std::copy_if(setting.conditions.begin(), setting.conditions.end(), std::back_inserter(kept),
                     is_part_of_board);
    }
    apply(change, setting);
    setting.conditions.insert(setting.conditions.end(), kept.begin(), kept.end());
    const bool carries = change.type == TwinType::rotate || change.type == TwinType::mirror ||
                         change.type == TwinType::shift;
    SquareSet filled;
    if (change.type == TwinType::move) filled.insert(change.squares[1]);
    if (change.type == TwinType::add) {
        for (const PlacedMan& placed : change.men) filled.insert(placed.square);
    }
    for (ConditionUse& use : setting.conditions) {
        if (is_part_of_board(use)) {
            std::erase_if(use.squares, [&](Square square) { return filled.contains(square); });
        }
        if (!carries || board_marker_of(use) == nullptr) continue;
        for (Square& square : use.squares)
            square = transformed_square(change, setting.diagram.board, square);
    }
}

std::size_t item_count(const Setting& setting) {
    const auto items = [](const Clause& clause) {
        std::size_t count = 8 + clause.squares.size() + clause.kinds.size() + clause.men.size();
        for (const std::string& text : clause.texts) count += 2 + text.size() / 8;
        return count;
    };
    std::size_t count =
        setting.diagram.men.size() + setting.diagram.buried.size() +
        setting.options.rights.no_castling.size() +
        setting.options.rights.exclusive_castlings.size() +
        setting.options.start_move_number.size() + setting.options.up_to_move_number.size() +
        (setting.start_men ? setting.start_men->size() : 0) +
        8 * (setting.stipulation.graph.size() + setting.diagram.piece_types.defined().size());
    for (const ConditionUse& use : setting.conditions) {
        count += items(use);
        for (const Clause& variant : use.variants) count += items(variant);
    }
    return count;
}

}  // namespace

void read_twin_change(Phrases& phrases, NameResolver& values, Twin& twin) {
    const Phrase& phrase = phrases.take();
    const auto word = static_cast<TwinWord>(phrase.row);
    if (word == TwinWord::continued) {
        if (!twin.changes.empty()) {
            throw InputError(in_quotes(phrase.head.text) + " must come before the twin's changes",
                             phrase.head.place);
        }
        twin.continued = true;
        return;
    }
    TwinChange& change = twin.changes.emplace_back();
    change.type = word == TwinWord::structured_stipulation ? TwinType::stipulation
                                                           : static_cast<TwinType>(word);
    change.place = phrase.head.place;
    read_change_values(phrase, phrases, values, change);
}

void make_twins(const Setting& base, Shape own_shape, std::vector<Twin>& twins) {
    std::size_t items = 0;
    const auto count_items = [&](const Setting& setting) {
        if ((items += item_count(setting)) <= max_problem_items) return;
        throw InputError("the twins together are past the limit of 2,000,000 men and values",
                         setting.place);
    };
    Shape shape = own_shape;
    for (std::size_t index = 0; index < twins.size(); ++index) {
        Twin& twin = twins[index];
        const SourcePlace place = twin.setting.place;
        const bool continues = twin.continued && index > 0;
        twin.setting = continues ? twins[index - 1].setting : base;
        twin.setting.place = place;
        twin.label = twin_label(index);
        if (!continues) shape = own_shape;
        for (TwinChange& change : twin.changes) {
            if (change.type == TwinType::board) shape = *change.shape;
            // A shape that came as a condition goes with the other conditions.
            if (change.type == TwinType::conditions && !change.shape &&
                shape != twin.setting.diagram.board.shape()) {
                change.shape = shape;
            }
            count_items(twin.setting);
            try {
                apply_with_fixtures(change, twin.setting);
            } catch (const InputError& fault) {
                throw fault.at(change.place);
            }
        }
        count_items(twin.setting);
    }
}

}  // namespace dawson
