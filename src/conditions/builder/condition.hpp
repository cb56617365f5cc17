#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>

#include "conditions/builder/condition_entry.hpp"
#include "core/input_error.hpp"
#include "problem/condition_use.hpp"

namespace dawson {

/// A condition of the problem, with its arguments and its entry in the registry. Conditions and
/// variants are recognised by constants, so a misspelt one does not compile.
class Condition : public ConditionUse {
public:
    Condition(const ConditionUse& use, const ConditionEntry& entry)
        : ConditionUse(use), entry_(&entry) {}

    [[nodiscard]] const ConditionEntry& entry() const { return *entry_; }
    [[nodiscard]] bool is(ConditionId id) const { return entry_->id == id; }
    [[nodiscard]] bool is_any(std::initializer_list<ConditionId> ids) const {
        return std::ranges::find(ids, entry_->id) != ids.end();
    }

    /// The variant with its arguments, or null if the input does not give it.
    [[nodiscard]] const Clause* variant(const VariantEntry& wanted) const {
        const auto found = std::ranges::find(variants, wanted.name.english, &Clause::word);
        return found == variants.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool has(const VariantEntry& wanted) const { return variant(wanted) != nullptr; }

    /// The side that the entry declares. It must declare one.
    [[nodiscard]] Side side() const { return entry_->side.value(); }
    /// True unless the entry declares the other side.
    [[nodiscard]] bool binds(Side side) const { return entry_->side != opponent(side); }

    /// Throws an `InputError` that reads "the condition 'NAME' " and then the reason.
    [[noreturn]] void refuse(const std::string& reason) const {
        throw InputError("the condition '" + word + "' " + reason, place);
    }

private:
    const ConditionEntry* entry_;
};

}  // namespace dawson
