#include "text/tex_accents.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace dawson {
namespace {

TEST(TexAccents, BecomeTheirLetters) {
    const std::pair<const char*, const char*> cases[] = {
        {R"(Ph\'enix, 2\`eme)", "Phénix, 2ème"},
        {R"(J\"{o}rg M{\"u}ller)", "Jörg Müller"},
        {R"(Kot\v{e}\v sovec \v{S}olc)", "Kotěšovec Šolc"},
        {R"(Fran\c{c}ois Mu\~noz Erd\H{o}s)", "François Muñoz Erdős"},
        {R"(Mart\'{\i}n Mart\'\i n)", "Martín Martín"},
        {R"(Lin\ss & Bj\o rn {\L}ukasz Gro\ss{} und)", "Linß & Bjørn Łukasz Groß und"},
        {R"({\'Eric})", "{Éric}"}};
    for (const auto& [tex, text] : cases) EXPECT_EQ(decode_tex_accents(tex), text);
}

TEST(TexAccents, LeaveAllOtherTextAlone) {
    for (const char* text :
         {R"(\end{diagram} \input{x} \bf \over)", R"(C:\old\user\'1)", R"(\\'e)",
          R"(an "unusual" idea)", R"(\'{ab} \v{x} \'{e)", "{e} {}", "\\", "\\'"}) {
        EXPECT_EQ(decode_tex_accents(text), text);
    }
}

}  // namespace
}  // namespace dawson
