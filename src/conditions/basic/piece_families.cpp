// Conditions under which fairy men take the orthodox ones' places: in promotions, castling, rebirth
// and the game array.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {
namespace {

/// The codes that replace king, pawn, queen, knight, rook and bishop; empty where one stays.
using Substitutes = std::array<std::string_view, 6>;

Substitutes substitutes_of(const Condition& condition) {
    switch (condition.entry().id) {
        case ConditionId::leofamily: return {"", "", "LE", "MA", "PA", "VA"};
        case ConditionId::cavalier_majeur: return {"", "", "", "N", "", ""};
        case ConditionId::marine_chess: return {"", "", "SI", "MS", "TR", "ND"};
        case ConditionId::ultramarine_chess: return {"PO", "MP", "SI", "MS", "TR", "ND"};
        case ConditionId::argentinian_chess: return {"", "", "SE", "SA", "FA", "LO"};
        default: return {};
    }
}

void add_promotion(std::vector<Kind>& kinds, Kind kind) {
    if (std::find(kinds.begin(), kinds.end(), kind) != kinds.end()) return;
    kinds.push_back(kind);
    std::sort(kinds.begin(), kinds.end());
}

}  // namespace

void install_piece_family(RulesBuilder& builder, const Condition& condition) {
    const Substitutes codes = substitutes_of(condition);
    const auto replaced = [&](Kind kind) {
        const auto index = static_cast<std::size_t>(kind) - static_cast<std::size_t>(Kind::king);
        if (index >= codes.size() || codes[index].empty()) return kind;
        require_playable(builder.move_tables(), kind_by_code(codes[index]));
        return kind_by_code(codes[index]);
    };
    if (builder.setting.stipulation.uses(GoalType::diagram) && !builder.setting.start_men) {
        for (PlacedMan& placed : builder.men)
            placed.man = placed.man.with(replaced(placed.man.kind()));
    }
    for (const Kind kind : {Kind::king, Kind::queen, Kind::knight, Kind::rook, Kind::bishop}) {
        if (replaced(kind) != kind) builder.substitutes.emplace_back(kind, replaced(kind));
    }
    RuleFlags& flags = builder.flags();
    flags.castling_king = replaced(flags.castling_king);
    flags.castling_partner = replaced(flags.castling_partner);
    for (const Side side : both_sides) {
        std::vector<Kind>& kinds = flags.promotions[side];
        // An orthodox officer in the diagram counts as a fairy one.
        for (const Kind kind : std::vector(kinds)) {
            if (kind == Kind::king || !builder.has_man([&](Man man) { return man.kind() == kind; }))
                std::erase(kinds, kind);
            add_promotion(kinds, replaced(kind));
        }
    }
}

void install_chinese(RulesBuilder& builder, const Condition& /*condition*/) {
    for (const std::string_view code : {"LE", "MA", "PA", "VA"}) {
        require_playable(builder.move_tables(), kind_by_code(code));
        for (const Side side : both_sides)
            add_promotion(builder.flags().promotions[side], kind_by_code(code));
    }
}

}  // namespace dawson
