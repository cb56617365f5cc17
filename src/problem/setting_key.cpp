#include "problem/setting_key.hpp"

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "geometry/square_names.hpp"
#include "problem/prelude.hpp"

namespace dawson {
namespace {

/// Hashes a sequence of values. Structs are taken apart by structured bindings, so that a new
/// member fails to compile until it is hashed here too.
class SettingHasher {
public:
    [[nodiscard]] const Key& key() const { return key_; }

    void add_all(const auto&... values) { (add(values), ...); }

private:
    template <class Number>
    requires std::integral<Number> || std::is_enum_v<Number>
    void add(Number number) {
        const auto value = static_cast<std::uint64_t>(number);
        key_ = key_of(key_.low, value) ^ key_of(~key_.high, value);
    }

    template <class Item>
    void add(const std::vector<Item>& items) {
        add(items.size());
        for (const Item& item : items) add(item);
    }

    template <class Item>
    void add(const std::optional<Item>& item) {
        add(item.has_value());
        if (item) add(*item);
    }

    void add(const std::string& text) {
        const Key hash = text_key(text);
        add_all(hash.low, hash.high);
    }

    void add(const std::pair<Square, Square>& squares) { add_all(squares.first, squares.second); }
    void add(const PlacedMan& placed) { add_all(placed.square, placed.man.packed()); }
    void add(const DefinedKind& kind) { add_all(kind.code, kind.definition); }
    void add(const ConditionUse& use) { add_all(static_cast<const Clause&>(use), use.variants); }

    void add(const Clause& clause) {
        const auto& [word, squares, kinds, numbers, men, texts] = clause;
        add_all(word, squares, kinds, numbers, men, texts);
    }

    void add(const Diagram& diagram) {
        const auto& [board, piece_types, men, buried] = diagram;
        add_all(board_name(board), piece_types.defined(), men, buried);
    }

    void add(const Rights& rights) {
        const auto& [kingless, no_castling, en_passant, exclusive_castlings] = rights;
        add_all(kingless[Side::white], kingless[Side::black], no_castling, en_passant,
                exclusive_castlings);
    }

    void add(const Setting& setting) {
        const auto& [diagram, conditions, stipulation, options, side_to_move, start_men, place,
                     prelude] = setting;
        add_all(diagram, conditions, stipulation.text, side_to_move, start_men, options.rights,
                options.white_to_play, options.post_key_play, options.duplex, options.half_duplex,
                options.quodlibet, options.goal_is_end);
        if (prelude) add_all(prelude->origin, prelude->steps);
    }

    void add(const Prelude::Step& step) { add_all(step.side, step.index); }

    Key key_;
};

}  // namespace

Key setting_key(const Setting& setting) {
    SettingHasher hasher;
    hasher.add_all(setting);
    return hasher.key();
}

Key text_key(std::string_view text) {
    Key key = key_of(0, text.size());
    for (const unsigned char byte : text) {
        key = {scramble(key.low ^ byte) + key.high, scramble(key.high + byte)};
    }
    return key;
}

}  // namespace dawson
