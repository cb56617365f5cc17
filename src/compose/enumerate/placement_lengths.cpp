#include "compose/enumerate/placement_lengths.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "analysis/legality.hpp"
#include "core/thread_pool.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

Man as_in_play(const Rules& rules, Man man) {
    const bool is_royal =
        rules.flags.has_check && rules.move_tables->walk(man.kind()).role == Role::king;
    return is_royal ? man.with(Attribute::royal) : man;
}

/// Whether each placement without a fairy man is an orthodox diagram.
bool has_orthodox_frame(const PreparedSpec& prepared) {
    Setting setting = prepared.frame;
    for (const Man king : prepared.kings) setting.diagram.men.push_back({no_square, king});
    return is_orthodox(setting);
}

[[noreturn]] void refuse_for_memory() {
    throw InputError("the positions of this material need more memory than --hash allows");
}

}  // namespace

bool PlacementLengths::covers(const PreparedSpec& prepared) {
    const Setting& frame = prepared.frame;
    const Stipulation& asked = frame.stipulation;
    const MoveTables& tables = *prepared.rules->move_tables;
    const auto has = [&](FunctionRef<bool(Man)> test) {
        return std::any_of(prepared.others.begin(), prepared.others.end(), test);
    };
    const bool has_power = has([&](Man man) { return tables.walk(man.kind()).power != Power{}; });
    // A pawn promotes to a fairy man only if the diagram has one.
    const bool promotions_vary = has([](Man man) { return man.kind() > Kind::bishop; }) &&
                                 has([&](Man man) { return tables.is_pawn(man.kind()); });
    const GoalType goal = asked.goal.type;
    return asked.form == PlayForm::battle && !asked.structured && !asked.exact &&
           (asked.ending == Ending::direct || asked.ending == Ending::self) &&
           (goal == GoalType::mate || goal == GoalType::stalemate || goal == GoalType::win) &&
           prepared.rules->is_plain() && frame.diagram.men.empty() && !has_power &&
           !promotions_vary && !frame.options.quodlibet && !frame.options.null_moves;
}

PlacementLengths::PlacementLengths(const PreparedSpec& prepared,
                                   const PlacementEnumerator& placements,
                                   const ComposeContext& context)
    : prepared_(prepared),
      placements_(placements),
      attacker_(first_mover(prepared.frame)),
      is_orthodox_(has_orthodox_frame(prepared)),
      game_(prepared.rules) {
    const Resources& given = context.resources;
    std::optional<ThreadPool> own_pool;
    endgames_.resources = {
        .bytes = given.hash_bytes,
        .threads = given.threads,
        .pool = given.pool != nullptr ? given.pool : &own_pool.emplace(given.threads),
        .counter = &counter_,
        .cache = {given.table_cache, given.table_cache_bytes}};
    try {
        endgames_.begin(ending());
    } catch (const EndingTooLarge&) {
        refuse_for_memory();
    }
    find_longest(context);
    // From now on other threads ask.
    endgames_.resources.pool = nullptr;
    counter_ = NodeCounter([&context] { return context.is_stopped(); });
}

EndingSpec PlacementLengths::ending() const {
    const Stipulation& asked = prepared_.frame.stipulation;
    const bool mates = asked.goal.type == GoalType::mate;
    EndingSpec spec{.rules = prepared_.rules, .may_search = false};
    if (asked.ending == Ending::self) {
        spec.objective = mates ? Objective::self_mate : Objective::self_stalemate;
    } else if (asked.goal.type != GoalType::win) {
        spec.objective = mates ? Objective::mate : Objective::stalemate;
    }
    for (const std::vector<Man>* men : {&prepared_.kings, &prepared_.others}) {
        for (const Man man : *men) spec.men.push_back(as_in_play(*prepared_.rules, man));
    }
    spec.shared_key = [this](const Position& position) {
        if (position.en_passant().pawn != no_square) return position.key();
        std::vector<PlacedMan> men;
        position.occupied().for_each([&](Square square) {
            if (position.at(square).is_man()) men.push_back({square, position.at(square)});
        });
        Key key = key_of(0, static_cast<unsigned>(position.turn()));
        for (const char32_t man : placements_.symmetries_of(men).canonical_code(men))
            key ^= key_of(1, man);
        return key;
    };
    return spec;
}

void PlacementLengths::find_longest(const ComposeContext& context) {
    const std::uint64_t units = placements_.unit_count();
    std::uint64_t unit = 0;
    counter_ = NodeCounter([&] {
        if (context.progress)
            context.progress({}, static_cast<double>(unit) / static_cast<double>(units));
        return context.is_stopped();
    });
    for (; unit < units; ++unit) {
        placements_.for_each(unit, counter_, [&](const std::vector<PlacedMan>& men) {
            at_placement(men, [&](int length) {
                if (length == EndgameSolver::never || length <= longest_sound_ || !could_arise(men))
                    return;
                longest_ = std::max(longest_, length);
                if (key_count(length) == prepared_.spec.solutions) longest_sound_ = length;
            });
        });
    }
}

void PlacementLengths::at_placement(const std::vector<PlacedMan>& men,
                                    FunctionRef<void(int length)> visit) try {
    const std::lock_guard lock(mutex_);
    Position& position = game_.position();
    const ScopedUndo undo_scope(position);
    for (const PlacedMan& placed : men)
        position.add(placed.square, as_in_play(*prepared_.rules, placed.man));
    position.set_turn(attacker_);
    if (game_.in_check(opponent(attacker_))) return;
    // Play that is over before it starts is no problem.
    const int length = endgames_.length(position, attacker_);
    visit(length == 0 ? EndgameSolver::never : length);
} catch (const EndingTooLarge&) {
    refuse_for_memory();
}

bool PlacementLengths::could_arise(const std::vector<PlacedMan>& men) const {
    const auto is_fairy = [](const PlacedMan& placed) { return placed.man.kind() > Kind::bishop; };
    return !is_orthodox_ || std::ranges::any_of(men, is_fairy) || illegality_reasons(men).empty();
}

void PlacementLengths::for_each_key(int length, FunctionRef<void()> visit) {
    game_.any_turn([&] {
        if (endgames_.length(game_.position(), attacker_) < length) visit();
        return false;
    });
}

int PlacementLengths::key_count(int length) {
    int keys = 0;
    for_each_key(length, [&] { ++keys; });
    return keys;
}

Soundness PlacementLengths::soundness_of(const std::vector<PlacedMan>& men, int moves) {
    Soundness found = Soundness::illegal;
    if (!could_arise(men)) return found;
    at_placement(men, [&](int length) {
        if (length != moves) {
            found = length > moves ? Soundness::unsolvable : Soundness::too_short;
            return;
        }
        const int surplus = key_count(length) - prepared_.spec.solutions;
        found = surplus == 0  ? Soundness::sound
                : surplus > 0 ? Soundness::cooked
                              : Soundness::too_few;
    });
    return found;
}

std::vector<SolutionNode> PlacementLengths::keys_of(const std::vector<PlacedMan>& men) {
    std::vector<SolutionNode> keys;
    at_placement(men, [&](int length) {
        for_each_key(length, [&] {
            keys.push_back({.turn = game_.describe_last_turn(),
                            .side = attacker_,
                            .role = TurnRole::key,
                            .gives_check = game_.in_check(game_.turn())});
        });
    });
    return keys;
}

}  // namespace dawson
