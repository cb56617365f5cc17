#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/keyword.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// A kind that is not in the catalogue: a hunter, or the user's own man.
struct DefinedKind {
    std::string code;
    Walk walk;
    std::string definition;  ///< The Betza text of the user's own man; empty for a hunter.

    bool operator==(const DefinedKind&) const = default;
};

/// The kinds of man in one problem: those of the catalogue, then those that the problem defines.
class PieceTypes {
public:
    /// The kind with this code in any letter case. A language's own code beats an English one.
    [[nodiscard]] std::optional<Kind> find(std::string_view code, Language language) const;

    /// Adds a kind, unless an equal one is there already.
    Kind add(DefinedKind kind);

    [[nodiscard]] std::string_view code(Kind kind, Language language) const;
    /// As the catalogue has it; empty for a kind of the problem's own.
    [[nodiscard]] static std::string_view name(Kind kind);
    [[nodiscard]] const Walk& walk(Kind kind) const;
    /// One more than the highest `Kind`.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] const std::vector<DefinedKind>& defined() const { return defined_; }

    bool operator==(const PieceTypes&) const = default;

private:
    std::vector<DefinedKind> defined_;
};

}  // namespace dawson
