#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compose/model/compose_spec.hpp"
#include "compose/model/symmetry.hpp"
#include "core/function_ref.hpp"
#include "core/node_counter.hpp"

namespace dawson {

/// Every placement of the material and of each part of it, one for each class of symmetric
/// positions. They come in numbered units: a unit is a choice of men and the squares of the first
/// two. Users' work files hold these numbers, so the order of units and placements must not change.
class PlacementEnumerator {
public:
    using Visit = FunctionRef<void(const std::vector<PlacedMan>&)>;

    /// `prepared` must outlive this. Throws `InputError` if there are too many men.
    explicit PlacementEnumerator(const PreparedSpec& prepared);

    [[nodiscard]] std::uint64_t unit_count() const {
        return materials_.size() * units_per_material_;
    }

    /// Visits the placed men, without the matrix's. False if the first two cannot stand there. A
    /// unit can skip millions of mirror images in a row, so each is counted on `counter`, which may
    /// throw `Stopped`.
    bool for_each(std::uint64_t unit, NodeCounter& counter, Visit visit) const;

    /// The symmetries that the rules have for these men, castling aside.
    [[nodiscard]] const Symmetries& symmetries_of(const std::vector<PlacedMan>& men) const;

private:
    void add_materials(std::vector<Man>& material, std::size_t next);
    [[nodiscard]] bool place(std::vector<PlacedMan>& men, std::size_t index, Square square) const;
    void place_rest(std::vector<PlacedMan>& men, std::size_t index, NodeCounter& counter,
                    Visit visit) const;

    const PreparedSpec& prepared_;
    std::uint64_t units_per_material_;
    Symmetries with_pawns_;
    Symmetries without_pawns_;
    std::vector<std::vector<Man>> materials_;
};

}  // namespace dawson
