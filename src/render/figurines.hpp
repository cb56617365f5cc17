#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/keyword.hpp"
#include "problem/diagram.hpp"

namespace dawson {

/// Quarter turns, clockwise.
enum class Tilt : std::uint8_t { upright, right, upside_down, left };

/// How a kind of man is printed: as an orthodox man, turned if it is a fairy man.
struct Figure {
    Kind shape = Kind::none;  ///< `none` once all figures are taken.
    Tilt tilt = Tilt::upright;

    bool operator==(const Figure&) const = default;
};

/// Gives each kind of one problem a figure of its own, like the man that it most resembles.
class Figures {
public:
    struct Entry {
        Kind kind;
        Figure figure;
        std::string meaning;  ///< `grasshopper (G)`
    };

    /// The diagram must outlive it.
    Figures(const Diagram& diagram, Language language);

    Figure of(Kind kind);
    [[nodiscard]] std::string code(Kind kind) const;
    /// The fairy kinds of the diagram, and those that `of` has met since.
    [[nodiscard]] const std::vector<Entry>& legend() const { return legend_; }

private:
    [[nodiscard]] Figure choose(Kind kind) const;

    const PieceTypes& piece_types_;
    Language language_;
    std::vector<Entry> legend_;
};

}  // namespace dawson
