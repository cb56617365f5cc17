#pragma once

#include <span>
#include <string_view>

#include "core/keyword.hpp"
#include "pieces/man.hpp"
#include "pieces/walk.hpp"

namespace dawson {

struct KindRow {
    Keyword code;  ///< In capitals.
    std::string_view name;
    Walk walk;
    std::string_view explanation;
};

/// Every kind of man, indexed by `Kind`. The rows of `Kind::none` and `Kind::hole` have no code.
std::span<const KindRow> kind_catalogue();

/// The kind with this English code, which must be in the catalogue.
Kind kind_coded(std::string_view code);

struct AttributeRow {
    Attribute attribute;
    Keyword name;
};

std::span<const AttributeRow> attribute_catalogue();

}  // namespace dawson
