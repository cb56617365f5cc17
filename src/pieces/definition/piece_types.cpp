#include "pieces/definition/piece_types.hpp"

#include <algorithm>
#include <cctype>

#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

bool same_code(std::string_view left, std::string_view right) {
    return std::equal(
        left.begin(), left.end(), right.begin(), right.end(),
        [](unsigned char a, unsigned char b) { return std::toupper(a) == std::toupper(b); });
}

}  // namespace

std::optional<Kind> PieceTypes::find(std::string_view code, Language language) const {
    // Popeye's men come first, so its codes win over Dawson's English ones.
    for (auto index = static_cast<std::size_t>(Kind::king); index < size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        if (same_code(code, this->code(kind, language))) return kind;
    }
    return std::nullopt;
}

Kind PieceTypes::add(DefinedKind kind) {
    const auto index = std::find(defined_.begin(), defined_.end(), kind) - defined_.begin();
    if (index == std::ssize(defined_)) defined_.push_back(std::move(kind));
    return static_cast<Kind>(kind_catalogue().size() + index);
}

std::string_view PieceTypes::code(Kind kind, Language language) const {
    const auto index = static_cast<std::size_t>(kind);
    const auto rows = kind_catalogue();
    return index < rows.size() ? rows[index].code.in(language) : defined_[index - rows.size()].code;
}

std::string_view PieceTypes::name(Kind kind) {
    const auto index = static_cast<std::size_t>(kind);
    return index < kind_catalogue().size() ? kind_catalogue()[index].name : "";
}

const Walk& PieceTypes::walk(Kind kind) const {
    const auto index = static_cast<std::size_t>(kind);
    const auto rows = kind_catalogue();
    return index < rows.size() ? rows[index].walk : defined_[index - rows.size()].walk;
}

std::size_t PieceTypes::size() const { return kind_catalogue().size() + defined_.size(); }

}  // namespace dawson
