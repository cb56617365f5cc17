#include "pieces/definition/catalogue.hpp"

namespace dawson {

std::span<const AttributeInfo> attribute_catalogue() {
    // clang-format off
    static constexpr AttributeInfo rows[] = {
        {Attribute::royal, {"Royal", "Koeniglich", "Royale"}},
        {Attribute::kamikaze, {"Kamikaze", "Kamikaze", "Kamikaze"}},
        {Attribute::paralysing, {"Paralysing", "Paralysierend", "Paralysante"}},
        {Attribute::chameleon, {"Chameleon", "Chamaeleon", "Cameleon"}},
        {Attribute::jigger, {"Jigger", "Jigger", "Jigger"}},
        {Attribute::volage, {"Volage", "Volage", "Volage"}},
        {Attribute::functionary, {"Functionary", "Beamtet", "Fonctionnaire"}},
        {Attribute::half_neutral, {"HalfNeutral", "HalbNeutral", "DemiNeutre"}},
        {Attribute::hurdle_colour_changing, {"HurdleColourChanging", "SprungbockFarbeWechselnd", "CouleurEchangeantSautoir"}},
        {Attribute::protean, {"Protean", "Proteisch", "Protee"}},
        {Attribute::magic, {"Magic", "Magisch", "Magique"}},
        {Attribute::uncapturable, {"Uncapturable", "Unschlagbar", "Imprenable"}},
        {Attribute::patrol, {"Patrol", "Patrouille", "Patrouille"}},
        {Attribute::frischauf, {"Frischauf", "Frischauf", "Frischauf"}},
        {Attribute::bul, {"Bul", "Bul", "Bul"}},
        {Attribute::dob, {"Dob", "Dob", "Dob"}},
        {Attribute::anda, {"Anda", "Anda", "Anda"}},
        {Attribute::anda_inverse, {"AndaInverse", "AndaInvers", "AndaInverse"}},
        {Attribute::alice_a, {"AliceA", "AliceA", "AliceA"}},
        {Attribute::alice_b, {"AliceB", "AliceB", "AliceB"}},
    };
    // clang-format on
    return rows;
}

}  // namespace dawson
