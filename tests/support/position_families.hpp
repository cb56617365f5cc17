#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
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

/// Those that it plays with condition tables.
inline std::vector<PositionFamily> fast_condition_families() {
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

/// Those of `bitboard_families` in which there is check, and so mate.
inline std::vector<PositionFamily> families_with_mates() {
    std::vector<PositionFamily> families = bitboard_families();
    std::erase_if(families, [](const PositionFamily& family) {
        return family.name.starts_with("giveaway") || family.name == "losing_chess";
    });
    return families;
}

/// Those that only the general game plays.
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
    // A hole keeps these from the bitboard game.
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
    return families;
}

inline std::string family_name(const ::testing::TestParamInfo<PositionFamily>& info) {
    return info.param.name;
}

}  // namespace dawson::test
