#include "conditions/make_rules.hpp"

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/changes/attributes.hpp"
#include "conditions/families.hpp"
#include "conditions/laws/castling.hpp"
#include "conditions/men/men.hpp"
#include "conditions/rebirth/circe.hpp"
#include "conditions/registry.hpp"
#include "conditions/start_position.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/playable.hpp"
#include "rules/fast_conditions.hpp"

namespace dawson {
namespace {

void choose_men(RulesBuilder& builder, const StipulationNeeds& needs) {
    const Setting& setting = builder.setting;
    if (needs.reaches_diagram) {
        builder.rules.target = setting.diagram.men;
        builder.men = setting.start_men ? *setting.start_men : game_array(builder.board());
    } else {
        builder.men = setting.diagram.men;
    }
    builder.change_men([&](Man man) {
        require_playable(builder.move_tables(), man.kind());
        return man;
    });
}

/// The board's own, then the fairy officers of the diagram.
std::vector<Kind> usual_promotions(const RulesBuilder& builder) {
    const BoardDefaults& defaults = builder.move_tables().defaults();
    std::vector<Kind> kinds = defaults.promotions;
    if (!defaults.fairy_promotions) return kinds;
    const auto add_officers = [&](const std::vector<PlacedMan>& men) {
        for (const PlacedMan& placed : men) {
            const Kind kind = placed.man.kind();
            if (kind > Kind::bishop && builder.move_tables().walk(kind).is_officer() &&
                std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) {
                kinds.push_back(kind);
            }
        }
    };
    add_officers(builder.men);
    add_officers(builder.rules.target);
    std::sort(kinds.begin() + static_cast<std::ptrdiff_t>(defaults.promotions.size()), kinds.end());
    return kinds;
}

std::size_t hooks_on_moves(const Hooks& hooks) {
    return hooks.effects.size() + hooks.legality.size() + hooks.preferences.size() +
           hooks.special_moves.size();
}

/// The other families measure, mirror or colour squares by their coordinates.
bool suits_the_cube(const ConditionUse& use) {
    const auto names_it = [&](const ConditionEntry& row) { return row.name.english == use.word; };
    return std::ranges::any_of(laws_rows(), names_it) ||
           std::ranges::any_of(games_rows(), names_it);
}

/// In the catalogue's order, so that the order of the input never matters.
void install_conditions(RulesBuilder& builder) {
    std::vector<std::pair<const ConditionEntry*, const ConditionUse*>> asked;
    for (const ConditionUse& use : builder.setting.conditions) {
        const ConditionEntry* row = find_condition(use.word);
        if (row == nullptr || row->install == nullptr) {
            throw InputError("Dawson does not play the condition '" + use.word + "'", use.place);
        }
        if (builder.board().shape() == Shape::cube_surface && !suits_the_cube(use)) {
            RulesBuilder::refuse(use, "is not played on the board " + board_name(builder.board()));
        }
        asked.emplace_back(row, &use);
    }
    std::sort(asked.begin(), asked.end());
    const ConditionEntry* previous = nullptr;
    for (const auto& [row, use] : asked) {
        // A bare word that is given twice is meant once.
        if (row == previous && row->takes == ArgumentKind::nothing && use->variants.empty())
            continue;
        previous = row;
        const std::size_t watching = hooks_on_moves(builder.hooks());
        row->install(builder, *use);
        if (hooks_on_moves(builder.hooks()) != watching) builder.move_watchers.push_back(use);
        builder.vouch(row->guarantees);
    }
}

void refuse_what_is_left(const RulesBuilder& builder) {
    Man marks;
    const auto gather = [&](Man man) {
        marks = Man::unpacked(marks.packed() | man.packed());
        return false;
    };
    static_cast<void>(builder.has_man(gather));
    for (const AttributeInfo& row : attribute_catalogue()) {
        if (marks.has(row.attribute) && !builder.is_claimed(row.attribute)) {
            throw InputError("Dawson does not play men that are '" + std::string(row.name.english) +
                             "'");
        }
    }
    const std::vector<PlacedMan>& buried = builder.setting.diagram.buried;
    if (!buried.empty() && !builder.keeps_buried_men) {
        throw InputError("two men stand on " + square_name(builder.board(), buried.front().square));
    }
}

void order_hooks(Hooks& hooks) {
    std::stable_sort(hooks.effects.begin(), hooks.effects.end(),
                     [](const auto& a, const auto& b) { return a.phase < b.phase; });
    std::stable_sort(hooks.rewrites.begin(), hooks.rewrites.end(),
                     [](const auto& a, const auto& b) { return a.layer < b.layer; });
    // Restrictions of the earlier purposes are the cheaper ones.
    std::stable_sort(hooks.restrictions.begin(), hooks.restrictions.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
}

void derive_guarantees(Rules& rules) {
    using enum Guarantee;
    const Hooks& hooks = rules.hooks;
    const auto set = [&](Guarantee one, bool holds) {
        rules.guarantees = holds ? rules.guarantees.with({one}) : rules.guarantees.without({one});
    };
    set(own_walks, hooks.rewrites.empty());
    set(no_restrictions, hooks.restrictions.empty());
    set(no_special_moves, hooks.special_moves.empty());
    set(free_choice, hooks.preferences.empty() && !hooks.whole_turns);
    set(no_effects, hooks.effects.empty());
    set(plain_promotions, hooks.promotions.empty());
    set(plain_legality, hooks.legality.empty());
    set(plain_mates, hooks.checks.empty() && hooks.mates.empty());
    set(single_moves, hooks.turn_goes_on.empty() && !hooks.whole_turns);
    set(data_only, hooks.count() == 0);
    set(fast_form, hooks.count() == (rules.fast_conditions ? rules.fast_conditions->hooks : 0));
}

void prepare(const RulesBuilder& builder, const std::shared_ptr<Rules>& rules) {
    if (!builder.preparations.empty()) {
        GeneralGame game(rules);
        for (const auto& preparation : builder.preparations) preparation(game);
        rules->start = game.position();
    }
    rules->start.clear_journal();
}

}  // namespace

std::shared_ptr<const Rules> make_rules(const Setting& setting, const StipulationNeeds& needs,
                                        std::shared_ptr<const MoveTables> move_tables) try {
    const Diagram& diagram = setting.diagram;
    if (!move_tables || !(move_tables->board() == diagram.board) ||
        !(move_tables->piece_types() == diagram.piece_types)) {
        move_tables = std::make_shared<const MoveTables>(diagram.board, diagram.piece_types);
    }
    const auto rules = std::make_shared<Rules>();
    rules->move_tables = std::move(move_tables);
    rules->start = Position(diagram.board.square_count());
    rules->start.set_turn(needs.first_side);
    rules->flags.tracks_origins = needs.tracks_origins;

    RulesBuilder builder(setting, *rules);
    choose_men(builder, needs);
    rules->flags.promotions[Side::white] = usual_promotions(builder);
    rules->flags.promotions[Side::black] = rules->flags.promotions[Side::white];
    install_castlings(builder);
    install_conditions(builder);
    install_attributes(builder);
    install_rebirth_attributes(builder);
    install_men(builder);
    builder.vouch({});
    refuse_what_is_left(builder);
    order_hooks(rules->hooks);
    derive_guarantees(*rules);
    set_up_start(builder);
    prepare(builder, rules);
    return rules;
} catch (const InputError& error) {
    throw error.at(setting.place);
}

}  // namespace dawson
