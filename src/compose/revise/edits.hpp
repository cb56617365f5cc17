#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "problem/twin_change.hpp"

// The changes that can be made to a setting. None puts a pawn on an end rank or removes a king.

namespace dawson {

/// Numbered changes, each made only when it is asked for, since a large board has many millions.
/// The setting that they came from must outlive the list.
class EditList {
public:
    using Make = std::function<std::optional<TwinChange>(std::uint64_t)>;

    /// Appends `count` changes, which `make` numbers from 0.
    void append(std::uint64_t count, Make make);

    [[nodiscard]] std::uint64_t size() const { return size_; }
    /// Nothing where a number stands for no change, such as a move to an occupied square.
    [[nodiscard]] std::optional<TwinChange> at(std::uint64_t index) const;

private:
    struct Segment {
        std::uint64_t first;
        Make make;
    };

    std::vector<Segment> segments_;
    std::uint64_t size_ = 0;
};

/// Remove, move, replace or add one man. New men are orthodox, or of the setting's fairy kinds.
EditList changes_of_one_man(const Setting& setting);

/// Appends every shift that keeps the men on the board.
void append_shifts(const Setting& setting, EditList& edits);

/// Remove one man, or replace it with a lighter one.
EditList lightenings_of(const Setting& setting);

/// Everything that one line of `Twin` can do, except a change of stipulation. It adds a condition
/// only `with_conditions`.
EditList twinnings_of(const Setting& setting, bool with_conditions);

/// Whether two changes of one man concern different squares.
bool are_independent(const TwinChange& one, const TwinChange& other);

/// Makes the changes; false if one cannot be made, or leaves a pawn on an end rank.
bool try_changes(std::vector<TwinChange>& changes, Setting& setting);

}  // namespace dawson
