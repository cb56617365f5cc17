#pragma once

#include <span>
#include <string_view>

#include "core/keyword.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

struct KindInfo {
    Keyword code;  ///< In capitals.
    std::string_view name;
    Walk walk;
    std::string_view explanation;
};

/// Every kind of man, indexed by `Kind`. The entries of `Kind::none` and `Kind::hole` have no code.
std::span<const KindInfo> kind_catalogue();

/// The kind with this English code, which must be in the catalogue.
Kind kind_by_code(std::string_view code);

struct AttributeInfo {
    Attribute attribute;
    Keyword name;
};

std::span<const AttributeInfo> attribute_catalogue();

}  // namespace dawson
