// Conditions under which fairy men take the orthodox ones' places: in promotions, castling, rebirth
// and the game array.

#include <algorithm>
#include <map>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/playable.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

/// The codes that replace king, pawn, queen, knight, rook and bishop; empty where one stays.
using StandIns = std::array<std::string_view, 6>;

StandIns stand_ins(std::string_view condition) {
    static const std::map<std::string_view, StandIns> families{
        {"Leofamily", {"", "", "LE", "MA", "PA", "VA"}},
        {"CavalierMajeur", {"", "", "", "N", "", ""}},
        {"MarineChess", {"", "", "SI", "MS", "TR", "ND"}},
        {"UltramarineChess", {"PO", "MP", "SI", "MS", "TR", "ND"}},
        {"ArgentinianChess", {"", "", "SE", "SA", "FA", "LO"}},
    };
    return families.at(condition);
}

void add_promotion(std::vector<Kind>& kinds, Kind kind) {
    if (std::find(kinds.begin(), kinds.end(), kind) != kinds.end()) return;
    kinds.push_back(kind);
    std::sort(kinds.begin(), kinds.end());
}

}  // namespace

void install_stand_ins(RulesBuilder& builder, const ConditionUse& use) {
    const StandIns codes = stand_ins(use.word);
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
        if (replaced(kind) != kind) builder.stand_ins.emplace_back(kind, replaced(kind));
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

void install_chinese(RulesBuilder& builder, const ConditionUse& /*use*/) {
    for (const std::string_view code : {"LE", "MA", "PA", "VA"}) {
        require_playable(builder.move_tables(), kind_by_code(code));
        for (const Side side : both_sides)
            add_promotion(builder.flags().promotions[side], kind_by_code(code));
    }
}

}  // namespace dawson
