#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/key.hpp"
#include "core/side.hpp"

namespace dawson {

/// A position of a few men, and the side whose win is asked about. Each man is the number of its
/// type in `EndingRules` and a square. They are kept sorted, so equal positions have equal bytes.
class CompactPosition {
public:
    static constexpr int most_men = 7;

    CompactPosition() = default;
    CompactPosition(Side mover, Side winner)
        : state_(static_cast<std::uint8_t>(static_cast<unsigned>(mover) << turn_shift |
                                           static_cast<unsigned>(winner) << attacker_shift)) {}

    [[nodiscard]] int size() const { return state_ & size_mask; }
    [[nodiscard]] unsigned type(int man) const { return men_[man] >> 8; }
    [[nodiscard]] std::uint8_t square(int man) const { return men_[man] & 0xFF; }
    [[nodiscard]] Side turn() const { return static_cast<Side>(state_ >> turn_shift & 1); }
    [[nodiscard]] Side attacker() const { return static_cast<Side>(state_ >> attacker_shift & 1); }
    [[nodiscard]] bool attacker_moves() const { return turn() == attacker(); }
    /// The number of the right in `EndingRules::en_passant_rights`; 0 for none.
    [[nodiscard]] std::uint8_t en_passant() const { return en_passant_; }

    void add(unsigned man_type, unsigned to) { put(state_++ & size_mask, man_type, to); }
    /// Replaces a man. That may change the order of the men.
    void put(int man, unsigned man_type, unsigned to) {
        const auto code = static_cast<std::uint16_t>(man_type << 8 | to);
        for (; man > 0 && men_[man - 1] > code; --man) men_[man] = men_[man - 1];
        for (; man + 1 < size() && men_[man + 1] < code; ++man) men_[man] = men_[man + 1];
        men_[man] = code;
    }
    void remove(int man) {
        for (; man + 1 < size(); ++man) men_[man] = men_[man + 1];
        men_[man] = 0;
        --state_;
    }
    void pass_turn() {
        state_ ^= 1U << turn_shift;
        en_passant_ = 0;
    }
    void set_en_passant(std::uint8_t right) { en_passant_ = right; }

    /// With the attacker to move, no en passant, and the men from `first` on taken to square 0.
    [[nodiscard]] CompactPosition without_squares(int first) const {
        CompactPosition rest(attacker(), attacker());
        rest.state_ |= state_ & size_mask;
        for (int man = 0; man < most_men; ++man)
            rest.men_[man] = man < first ? men_[man] : men_[man] & 0xFF00;
        return rest;
    }

    [[nodiscard]] std::array<std::uint64_t, 2> words() const {
        return std::bit_cast<std::array<std::uint64_t, 2>>(*this);
    }
    [[nodiscard]] std::uint64_t hash() const {
        const auto [low, high] = words();
        return scramble(low + high * 0x9E3779B97F4A7C15);
    }
    bool operator==(const CompactPosition& other) const {
        const auto [low, high] = words();
        return low == other.words()[0] && high == other.words()[1];
    }

    struct Hash {
        std::size_t operator()(const CompactPosition& position) const noexcept {
            return position.hash();
        }
    };

private:
    static constexpr int size_mask = 7;
    static constexpr int turn_shift = 3;
    static constexpr int attacker_shift = 4;

    std::array<std::uint16_t, most_men> men_{};
    std::uint8_t en_passant_ = 0;
    std::uint8_t state_ = 0;
};

/// The squares of a position's men, in its order.
using CompactSquares = std::array<std::uint8_t, CompactPosition::most_men>;

}  // namespace dawson
