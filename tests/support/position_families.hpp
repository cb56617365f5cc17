#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "pieces/definition/catalogue.hpp"
#include "support/random_position.hpp"

namespace dawson::test {

/// A kind of random position.
struct PositionFamily {
    std::string name;
    Recipe recipe;
    int weight = 1;  ///< How many times the usual number of cases it gets.

    [[nodiscard]] Random random() const {
        std::uint64_t seed = seed_offset();
        for (const char letter : name) seed = scramble(seed + letter);
        return Random(seed);
    }
    friend std::ostream& operator<<(std::ostream& out, const PositionFamily& family) {
        return out << family.name;
    }
};

/// Those that the bitboard game plays without condition tables.
inline std::vector<PositionFamily> bitboard_families() {
    const std::vector<std::string> men{"G",  "N",  "LE", "PA", "VA", "MA", "MO", "NA", "LI",
                                       "RH", "BH", "Z",  "CA", "AM", "EM", "RO", "NH", "HI"};
    const std::vector<std::string> simple{"G", "N", "LE", "LI", "Z", "EM"};
    const auto shaped = [](Shape shape) { return Board({8, 8}, shape); };
    return {
        {"flat", {}, 6},
        {"flat_fairies", {{}, {}, men}, 5},
        {"forced", {{}, {}, {}, "#1", {{10, 2}}}, 2},
        {"forced_fairies", {{}, {}, men, "#1", {{10, 2}}}},
        {"holes", {{}, {"Hole"}}},
        {"sampled_men", {{}, {}, {"KA", "CG", "G2", "M", "HA", "B1", "RT", "RR", "EH"}}, 2},
        {"sampled_off_rays", {{}, {"Hole"}, {"EQ", "NE", "QE", "OR"}}},
        {"cylinder", {shaped(Shape::vertical_cylinder)}, 2},
        {"cylinder_fairies", {shaped(Shape::vertical_cylinder), {}, men}},
        {"cylinder_no_null_moves", {shaped(Shape::vertical_cylinder), {"NoNullMoves"}, simple}},
        {"seam_castling", {shaped(Shape::vertical_cylinder), {"SeamCastling"}}},
        {"horizontal_cylinder", {shaped(Shape::horizontal_cylinder)}},
        {"torus", {shaped(Shape::torus)}},
        {"torus_fairies", {shaped(Shape::torus), {}, simple}},
        {"moebius", {shaped(Shape::moebius)}},
        {"moebius_fairies", {shaped(Shape::moebius), {}, simple}},
        {"horizontal_moebius", {shaped(Shape::horizontal_moebius)}},
        {"klein", {shaped(Shape::klein)}},
        {"sphere", {shaped(Shape::sphere)}},
        {"cone", {shaped(Shape::cone), {}, simple}},
        {"small", {Board({5, 5}, Shape::flat), {}, men, "#1", {{4, 4}}}},
        {"small_holes", {Board({5, 6}, Shape::flat), {"Hole"}, simple, "#1", {{4, 4}}}},
        {"tall", {Board({4, 12}, Shape::flat)}},
        {"narrow_cylinder", {Board({2, 9}, Shape::vertical_cylinder), {}, {}, "#1", {{3, 3}}}},
        {"ring", {Board({1, 12}, Shape::torus), {}, simple, "#1", {{2, 2}}}},
        {"odd_torus", {Board({7, 9}, Shape::torus), {}, {}, "#1", {{3, 3}}}},
        {"projective", {Board({7, 7}, Shape::projective), {}, simple}},
        {"missoum4", {Board::missoum(4), {}, {}, "#1", {{3, 3}}}},
        {"giveaway", {{}, {"Giveaway"}}},
        {"giveaway_fairies", {{}, {"Giveaway", "FICS"}, men}},
        {"giveaway_cylinder", {shaped(Shape::vertical_cylinder), {"Giveaway", "StalemateDraws"}}},
        {"losing_chess", {{}, {"LosingChess", "NoKingPromotion"}}},
        {"first_check", {{}, {"FirstCheck"}}},
    };
}

/// Those with the commonest conditions, on the flat board.
inline std::vector<PositionFamily> common_condition_families() {
    const std::vector<std::string> men{"G", "N", "LE", "MA", "LI", "RO"};
    const std::vector<std::string> locusts{"L", "L", "LR", "LB", "LN", "SI", "TR", "MS", "G", "LE"};
    std::vector<PositionFamily> families;
    const auto add = [&](const std::vector<std::string>& words,
                         const std::vector<std::string>& fairies = {}, int weight = 1) {
        std::string name = fairies.empty() ? "plain" : fairies == men ? "fairies" : "locusts";
        for (const std::string& word : words) name.append("_").append(word);
        std::erase_if(name, [](char letter) { return letter == '&' || letter == ' '; });
        families.push_back({name, {{}, words, fairies}, weight});
    };
    add({}, locusts, 3);
    for (const char* word : {"Circe", "PWC", "AntiCirce", "Take&MakeChess", "Madrasi", "KoeKo",
                             "AndernachChess", "BlackMaximummer"}) {
        add({word});
        add({word}, men);
    }
    for (const char* word :
         {"SymmetryCirce", "ChameleonCirce", "Circe Einstein", "MirrorCirce", "AntiCirce Cheylan",
          "AntiCirce RexExclusive", "SymmetryAntiCirce", "Madrasi RexInclusive", "EiffelChess",
          "AntiKoeko", "GridChess", "MonochromChess", "BlackEdgeMover", "WhiteMinimummer"}) {
        add({word});
    }
    for (const char* word : {"Madrasi", "BlackMaximummer", "Circe"}) {
        add({word}, locusts);
        add({word, "AntiCirce"});
        add({word, "Take&MakeChess"});
        add({word, "AndernachChess"});
    }
    add({"Circe", "Madrasi"});
    add({"Circe", "GridChess", "WhiteMaximummer", "BlackMaximummer"});
    return families;
}

/// Those whose boards need more than one word, or whose men need `ConditionMoveGen`.
inline std::vector<PositionFamily> wide_and_odd_families() {
    const std::vector<std::string> men{"G", "N", "LE", "MA", "L", "RO"};
    const std::vector<std::string> pawns{"BP", "SP", "PP", "MP", "DR", "GY", "CP"};
    const Board cylinder({8, 8}, Shape::vertical_cylinder);
    const Board wide({9, 8}, Shape::flat);
    const BySide<int> few{{3, 3}};
    return {
        {"wide", {wide}, 2},
        {"wide_fairies", {Board({11, 11}, Shape::flat), {}, men}},
        {"wide_torus", {Board({9, 9}, Shape::torus), {}, {"G"}, "#1", few}},
        {"wide_moebius", {Board({13, 10}, Shape::moebius), {"Hole"}, {}, "#1", few}},
        {"wide_projective", {Board({8, 8}, Shape::projective), {}, {}, "#1", {{4, 4}}}},
        {"wide_giveaway", {wide, {"Giveaway"}}},
        {"wide_circe", {Board({10, 10}, Shape::flat), {"Circe"}}},
        {"wide_take_and_make", {wide, {"Take&MakeChess", "BlackMaximummer"}}},
        {"four_words", {Board({16, 16}, Shape::flat), {}, men, "#1", {{4, 4}}}},
        {"missoum16", {Board::missoum(16), {}, {}, "#1", few}},
        {"raumschach", {Board::raumschach(), {}, {"UN"}, "#1", few}},
        {"three_axes", {Board({3, 3, 3}, Shape::flat), {}, {}, "#1", {{2, 2}}}},
        {"neutral", {.has_neutrals = true}, 3},
        {"neutral_fairies", {.fairies = men, .has_neutrals = true}},
        {"neutral_cylinder", {.board = cylinder, .has_neutrals = true}},
        {"neutral_wide", {.board = wide, .has_neutrals = true}},
        {"royal_men", {.fairies = {"G", "N", "L", "BP"}, .attributes = {Attribute::royal}}, 2},
        {"fairy_pawns", {.fairies = pawns}, 2},
        {"neutral_fairy_pawns", {.fairies = pawns, .has_neutrals = true}},
        {"locusts_cylinder", {cylinder, {}, {"L", "LR", "SI"}}},
    };
}

/// Those with a condition or an attribute whose own hooks the bitboard game runs.
inline std::vector<PositionFamily> hooked_families() {
    std::vector<PositionFamily> families;
    const auto add = [&](std::string name, Recipe recipe) {
        for (const std::string& word : recipe.conditions) name.append("_").append(word);
        std::erase_if(name, [](char letter) { return letter == '&' || letter == ' '; });
        families.push_back({name, std::move(recipe)});
    };
    for (const char* word : {"CouscousCirce", "ImmunChess", "AntiCloneCirce", "CirceTake&Make",
                             "Circe RexInclusive", "Tibet", "AntiAndernachChess", "ChameleonChess",
                             "FrankfurtChess", "KobulKings", "SnekChess", "Breton", "MagicSquares",
                             "Anda", "Patrouille", "FunctionaryChess", "NoCapture"}) {
        add("flat", {{}, {word}});
    }
    for (const char* word : {"Circe", "AntiCirce", "Madrasi", "KoeKo", "Take&MakeChess"}) {
        add("cylinder", {Board({8, 8}, Shape::vertical_cylinder), {word}});
        add("neutral", {.conditions = {word}, .has_neutrals = true});
    }
    add("hoppers", {{}, {"Circe", "Hole"}, {"G", "KA", "EQ"}});
    add("pawns", {{}, {"Madrasi"}, {"BP"}});
    add("lines", {{}, {"Madrasi", "GridChess"}, {}, "#1", {{10, 10}}});
    for (const Attribute mark :
         {Attribute::chameleon, Attribute::kamikaze, Attribute::half_neutral}) {
        add("mark" + std::to_string(static_cast<unsigned>(mark)), {.attributes = {mark}});
    }
    return families;
}

/// Those of `bitboard_families` in which there is check, and so mate.
inline std::vector<PositionFamily> families_with_mates() {
    std::vector<PositionFamily> families = bitboard_families();
    std::erase_if(families, [](const PositionFamily& family) {
        return family.name.starts_with("giveaway") || family.name == "losing_chess";
    });
    return families;
}

/// Those that are kept on the general game, to test its searches.
inline std::vector<PositionFamily> general_families() {
    std::vector<PositionFamily> families{
        {"large", {Board({9, 9}, Shape::flat), {}, {"N", "G"}}},
        {"three_axes", {Board({3, 3, 3}, Shape::flat), {}, {}, "#1", {{2, 2}}}},
        {"odd_men", {{}, {}, {"L", "KA", "BP", "EQ"}}},
        {"neutral", {.has_neutrals = true}, 2},
        {"neutral_fairies", {.fairies = {"G", "N", "L", "LE"}, .has_neutrals = true}},
        {"neutral_circe", {.conditions = {"Circe"}, .has_neutrals = true}},
        {"neutral_cylinder",
         {.board = Board({8, 8}, Shape::vertical_cylinder), .has_neutrals = true}},
    };
    for (const char* word : {"CouscousCirce", "ImmunChess", "AntiCloneCirce", "Isardam", "Tibet"}) {
        families.push_back({word, {{}, {word}}});
    }
    for (const char* word : {"Circe", "AntiCirce", "Madrasi", "AndernachChess", "BlackMaximummer",
                             "GridChess", "KoeKo", "Take&MakeChess"}) {
        std::string name = word;
        std::erase(name, '&');
        families.push_back({name, {{}, {word, "Hole"}}});
    }
    for (const AttributeInfo& info : attribute_catalogue()) {
        if (info.attribute == Attribute::alice_a || info.attribute == Attribute::alice_b) continue;
        families.push_back({"attribute_" + std::string(info.name.english),
                            {.fairies = {"G"}, .attributes = {info.attribute}}});
    }
    for (PositionFamily& family : families) family.recipe.allows_bitboards = false;
    return families;
}

inline std::string family_name(const ::testing::TestParamInfo<PositionFamily>& info) {
    return info.param.name;
}

}  // namespace dawson::test
