#include "conditions/builder/rules_builder.hpp"

#include <algorithm>

#include "geometry/square_names.hpp"
#include "problem/setting.hpp"

namespace dawson {

const ConditionUse* RulesBuilder::find(std::string_view condition) const {
    for (const ConditionUse& use : setting.conditions) {
        if (use.word == condition) return &use;
    }
    return nullptr;
}

bool RulesBuilder::has_man(FunctionRef<bool(Man)> test) const {
    const auto passes = [&](const PlacedMan& placed) { return test(placed.man); };
    return std::any_of(men.begin(), men.end(), passes) ||
           std::any_of(held.begin(), held.end(), passes) ||
           std::any_of(rules.target.begin(), rules.target.end(), passes);
}

void RulesBuilder::change_men(FunctionRef<Man(Man)> change) {
    for (PlacedMan& placed : men) placed.man = change(placed.man);
    for (PlacedMan& placed : held) placed.man = change(placed.man);
    for (PlacedMan& placed : rules.target) placed.man = change(placed.man);
}

bool RulesBuilder::claim(Attribute attribute) {
    claimed_ = claimed_.with(attribute);
    return has_man([&](Man man) { return man.has(attribute); });
}

Attribute RulesBuilder::reserve_attribute() {
    if (next_attribute_ == 0) throw InputError("too many of these conditions mark the men");
    return static_cast<Attribute>(std::exchange(next_attribute_, next_attribute_ << 1));
}

void RulesBuilder::vouch(Guarantees guarantees) {
    const std::size_t count = rules.hooks.count();
    if (std::exchange(vouched_hooks_, count) != count)
        rules.guarantees = rules.guarantees & Guarantees(guarantees);
}

void RulesBuilder::refuse(const ConditionUse& use, const std::string& reason) {
    throw InputError("the condition '" + use.word + "' " + reason, use.place);
}

void RulesBuilder::refuse_board(const ConditionUse& use) const {
    refuse(use, "has no meaning on the board " + board_name(board()));
}

void RulesBuilder::require_finite(const ConditionUse& use) const {
    if (board().shape() == Shape::projective) refuse_board(use);
}

void RulesBuilder::require_plane(const ConditionUse& use) const {
    if (board().axes() != 2 || board().shape() == Shape::projective) refuse_board(use);
}

void RulesBuilder::require_8x8(const ConditionUse& use) const {
    require_plane(use);
    if (!board().is_8x8()) refuse_board(use);
}

void RulesBuilder::require_flat(const ConditionUse& use) const {
    if (board().shape() != Shape::flat) refuse_board(use);
}

Side RulesBuilder::side_or_defender(const ConditionUse& use) const {
    if (use.word.starts_with("White") || use.word.starts_with("Black")) return side_named(use);
    if (setting.options.duplex || setting.options.half_duplex) {
        refuse(use, "needs a side in duplex play: write 'White" + use.word + "' or 'Black" +
                        use.word + "'");
    }
    const Stipulation& asked = setting.stipulation;
    const bool is_series = asked.form == PlayForm::series && asked.ending != Ending::reciprocal;
    return is_series ? opponent(asked.first_side) : Side::black;
}

void RulesBuilder::exclude(const ConditionUse& use,
                           std::initializer_list<std::string_view> others) const {
    for (const std::string_view other : others) {
        if (other != use.word && has(other)) {
            refuse(use, "cannot be combined with '" + std::string(other) + "'");
        }
    }
}

Side side_named(const ConditionUse& use) {
    return use.word.find("White") != std::string::npos ? Side::white : Side::black;
}

}  // namespace dawson
