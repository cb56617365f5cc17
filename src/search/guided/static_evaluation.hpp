#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "mailbox/movegen.hpp"

namespace dawson {

/// A guess at how easily the attacker wins, in a game without drops. Besides the worth of the men
/// it counts the pressure on the king and the defender's moves, each of which a proof must answer.
///
/// It also learns, by a correction history: what searches have found is added for all positions
/// with the same attacking men and square of the defender's king, and the same kinds of defenders.
class StaticEvaluation {
public:
    /// No score is further from 0.
    static constexpr int most = 3500;

    /// The tables must outlive it.
    StaticEvaluation(const mailbox::Tables& tables, Side attacker)
        : movegen_(tables), attacker_(attacker), corrections_(correction_count) {}

    /// For the side to move.
    struct Guess {
        int score = 0;
        int correction = 0;  ///< The part of it that was learnt.
        std::int16_t* entry = nullptr;
    };

    /// Both sides must have a king.
    [[nodiscard]] Guess guess(const mailbox::State& state);
    /// A search of so many plies has found this score instead.
    static void correct(const Guess& guess, int score, int plies);
    [[nodiscard]] int worth_on(const mailbox::State& state, int square) const {
        return movegen_.tables().pieces[state.cells[square]].worth[square];
    }
    /// Whether the side to move has too little force to be sure of a harmless move.
    [[nodiscard]] bool risks_zugzwang(const mailbox::State& state) const;

private:
    static constexpr std::size_t correction_count = 1 << 16;

    /// What depends on the square of a king.
    struct KingField {
        mailbox::Mask128 zone;  ///< The squares within two of its steps.
        /// Of the other side's men, less for each move that they need to give check.
        std::array<mailbox::BySquare<std::int16_t>, mailbox::most_pieces> worth;
    };

    const KingField& field_of(const mailbox::State& state, Side side);
    [[nodiscard]] std::unique_ptr<KingField> make_field(Side side, int king) const;
    [[nodiscard]] int open_flights(const mailbox::State& state, mailbox::Mask128 attacked) const;

    mailbox::MoveGen movegen_;
    Side attacker_;
    BySide<mailbox::BySquare<std::unique_ptr<KingField>>> fields_;
    std::vector<std::int16_t> corrections_;
};

}  // namespace dawson
