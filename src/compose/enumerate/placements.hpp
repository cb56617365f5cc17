#pragma once

#include <cstdint>
#include <vector>

#include "compose/model/compose_spec.hpp"
#include "compose/model/symmetry.hpp"
#include "core/function_ref.hpp"

namespace dawson {

/// Every placing of a commission's material and of each part of it, up to symmetry, in numbered
/// units: a unit is a choice of men and the squares of the first two.
class Placings {
public:
    /// The groundwork must outlive this. Throws `InputError` if there are too many men.
    explicit Placings(const Groundwork& ground);

    [[nodiscard]] std::uint64_t unit_count() const { return armies_.size() * units_an_army_; }
    /// Visits the placed men, without the fixed ones. False if the first two cannot stand there.
    bool for_each(std::uint64_t unit, FunctionRef<void(const std::vector<PlacedMan>&)> visit) const;

    /// Those that the rules have for these men, castling aside.
    [[nodiscard]] const Symmetries& symmetries_of(const std::vector<PlacedMan>& men) const;

private:
    void add_armies(std::vector<Man>& army, std::size_t next);
    [[nodiscard]] bool place(std::vector<PlacedMan>& men, std::size_t index, Square square) const;
    void place_rest(std::vector<PlacedMan>& men, std::size_t index,
                    FunctionRef<void(const std::vector<PlacedMan>&)> visit) const;

    const Groundwork& ground_;
    std::uint64_t units_an_army_;
    Symmetries with_pawns_;
    Symmetries without_pawns_;
    std::vector<std::vector<Man>> armies_;
};

}  // namespace dawson
