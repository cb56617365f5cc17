#pragma once

#include <string>

#include "core/keyword.hpp"
#include "problem/diagram.hpp"
#include "solution/played_move.hpp"

namespace dawson {

/// Writes moves as Popeye does, without numbers or signs for check and goals.
class Notation {
public:
    /// The diagram must outlive the notation. If it `has_figurines`, they stand for the codes of
    /// the orthodox men.
    Notation(const Diagram& diagram, Language language, bool has_figurines = false)
        : diagram_(diagram), language_(language), has_figurines_(has_figurines) {}

    /// `Sb1*c3[+bSg8]`; the moves of a longer turn are joined by commas.
    [[nodiscard]] std::string turn(const PlayedTurn& moves) const;
    [[nodiscard]] std::string move(const PlayedMove& played) const;
    /// With its colour and attributes: `wS`, `nP`, `brQ`.
    [[nodiscard]] std::string man(Man man) const;
    [[nodiscard]] std::string code(Man man) const;
    [[nodiscard]] std::string square(Square square) const;

private:
    [[nodiscard]] std::string attributes(Man man) const;
    [[nodiscard]] std::string colour_and_attributes(Man man) const;
    [[nodiscard]] std::string mover(Man man) const;
    [[nodiscard]] std::string main_part(const PlayedMove& played) const;
    [[nodiscard]] std::string difference(Man before, Man after) const;
    [[nodiscard]] std::string bracket(const Effect& effect) const;

    const Diagram& diagram_;
    Language language_;
    bool has_figurines_;
};

}  // namespace dawson
