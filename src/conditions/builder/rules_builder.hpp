#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "problem/condition_use.hpp"
#include "rules/general_game.hpp"

namespace dawson {

struct Setting;

/// The rules of one setting while conditions are being added to them. A hook must not capture the
/// workshop or the `ConditionUse`: the rules outlive both.
class RulesBuilder {
public:
    RulesBuilder(const Setting& asked, Rules& made) : setting(asked), rules(made) {}

    const Setting& setting;
    Rules& rules;
    /// The men that play starts with. They are put on the board after all conditions are in.
    std::vector<PlacedMan> men;
    /// The men that start in hand, with no square.
    std::vector<PlacedMan> held;
    /// The conditions so far whose hooks look at whole moves: effects, legality or preferences.
    std::vector<const ConditionUse*> move_watchers;
    /// Whether a side may have any number of royal men, none included.
    bool any_royals = false;
    /// Whether a condition has taken care of `Diagram::buried`.
    bool keeps_buried_men = false;
    /// Fairy kinds that take the place of orthodox ones in the game array: orthodox, then fairy.
    std::vector<std::pair<Kind, Kind>> stand_ins;
    /// Run last, in order, on a game at the start position, which keeps what they change.
    std::vector<std::function<void(GeneralGame&)>> preparations;

    [[nodiscard]] const Board& board() const { return rules.board(); }
    [[nodiscard]] const MoveTables& move_tables() const { return *rules.move_tables; }
    [[nodiscard]] RuleFlags& flags() { return rules.flags; }
    [[nodiscard]] Hooks& hooks() { return rules.hooks; }

    /// The use of the condition with this English name, or null.
    [[nodiscard]] const ConditionUse* find(std::string_view condition) const;
    [[nodiscard]] bool has(std::string_view condition) const { return find(condition) != nullptr; }
    /// Whether some man of the diagram, in hand, or of the position to reach, passes the test.
    [[nodiscard]] bool has_man(FunctionRef<bool(Man)> test) const;
    /// Replaces every one of those men.
    void change_men(FunctionRef<Man(Man)> change);

    /// Says that the attribute is played, and whether any man has it. Any other is refused.
    bool claim(Attribute attribute);
    [[nodiscard]] bool is_claimed(Attribute attribute) const { return claimed_.has(attribute); }
    /// A bit of a man that is the caller's alone. The notation does not show it.
    Attribute reserve_attribute();
    Register add_registers(std::uint32_t count = 1) { return rules.start.add_registers(count); }

    template <class Permits>
    void restrict(Purpose first, Purpose last, Permits permits) {
        rules.hooks.restrictions.push_back({first, last, std::move(permits)});
    }
    template <class Apply>
    void add_effect(Phase phase, Apply apply) {
        rules.hooks.effects.push_back({phase, std::move(apply)});
    }
    template <class Rewrite>
    void add_rewrite(Layer layer, Rewrite rewrite) {
        rules.hooks.rewrites.push_back({layer, std::move(rewrite)});
    }

    /// Declares what the hooks added since the last call guarantee. A catalogue row does this for
    /// its condition; hooks that nobody vouches for guarantee nothing.
    void vouch(Guarantees guarantees);

    // These throw `InputError`, naming the condition.

    [[noreturn]] static void refuse(const ConditionUse& use, const std::string& reason);
    /// No squares at infinity.
    void require_finite(const ConditionUse& use) const;
    /// Two dimensions, and no squares at infinity.
    void require_plane(const ConditionUse& use) const;
    /// A plane of 8x8 in any shape.
    void require_8x8(const ConditionUse& use) const;
    void require_flat(const ConditionUse& use) const;
    /// The side that the word names, or else the defender: Black, but White where Black starts a
    /// series. That is in doubt, and refused, where the sides swap roles.
    [[nodiscard]] Side side_or_defender(const ConditionUse& use) const;
    /// Refuses it together with any of these conditions.
    void exclude(const ConditionUse& use, std::initializer_list<std::string_view> others) const;

private:
    [[noreturn]] void refuse_board(const ConditionUse& use) const;

    Man claimed_;
    std::uint32_t next_attribute_ = static_cast<std::uint32_t>(Attribute::first_private);
    std::size_t vouched_hooks_ = 0;
};

/// The side that a condition's name starts with, as `BlackMaximummer` does.
Side side_named(const ConditionUse& use);

}  // namespace dawson
