#include "text/line_reader.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

namespace dawson {
namespace {

/// The lines of the bytes, each with a line feed, when they arrive `at_once` at a time.
std::string decoded(const std::string& bytes, const std::string& encoding = {},
                    std::size_t at_once = 1000) {
    const auto in_pieces = [at_once, source = bytes_of_text(bytes)](char* buffer, std::size_t) {
        return source(buffer, at_once);
    };
    LineReader lines(in_pieces, encoding);
    std::string text;
    while (const auto line = lines.next()) text.append(*line) += '\n';
    return text;
}

TEST(LineReader, ReadsUtf16InPiecesOfAnySize) {
    const std::u16string text = u"Author Läufer \U0001F600\r\nPieces\u00A0White Ka1\rStip #1";
    std::string little;
    std::string big;
    for (const char16_t unit : text) {
        little += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
        big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
    }
    for (const std::string& bytes : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
        for (const std::size_t at_once : {1, 3, 7, 1000}) {
            EXPECT_EQ(decoded(bytes, {}, at_once),
                      "Author Läufer \U0001F600\nPieces White Ka1\nStip #1\n");
        }
    }
}

TEST(LineReader, TellsShortLinesOfWindows1252FromUtf8) {
    const std::pair<std::string, std::string> lines[] = {
        {"D\xE9"
         "butProbl\xE8me",
         "DébutProblème"},
        {"Steine wei\xDF Ka1 Forderung #1", "Steine weiß Ka1 Forderung #1"},
        {"\x87"
         "2",
         "‡2"},
        {"\xE9", "é"},
        {"Author \xD8"
         "deg\xE5rd p\xE5 F\xE6r\xF8"
         "erne & Miroslav Havel, \x8A"
         "ach",
         "Author Ødegård på Færøerne & Miroslav Havel, Šach"},
        {"Remark the solution of the problem is in the caf\xE9",
         "Remark the solution of the problem is in the café"},
    };
    for (const auto& [windows, utf8] : lines) {
        EXPECT_EQ(decoded(windows), utf8 + '\n');
        EXPECT_EQ(decoded(utf8), utf8 + '\n');
        // As in files that were joined.
        EXPECT_EQ(decoded(fmt::format("{}\r\n\xEF\xBB\xBF{}", windows, utf8), {}, 1),
                  fmt::format("{0}\n{0}\n", utf8));
    }
}

TEST(LineReader, UsesTheEncodingThatIsNamed) {
    EXPECT_EQ(decoded("\xC7\xE0\xE4\xE0\xF7\xE0 1\n", "windows-1251", 1), "Задача 1\n");
    EXPECT_EQ(decoded("Benk\xF5", "latin2"), "Benkő\n");
    EXPECT_EQ(decoded("Benk\xC5", "utf-8"), "Benk\uFFFD\n");
    EXPECT_THROW(decoded("text", "klingon"), UnreadableInput);
}

TEST(LineReader, MakesTextSafeToPrint) {
    EXPECT_EQ(decoded("a\x1B[0m\u2009b\u00ADc\x1A"), "a\uFFFD[0m bc \n");
    EXPECT_THROW(decoded(std::string("Author A\0B", 10)), UnreadableInput);
}

}  // namespace
}  // namespace dawson
