#include "text/decoder.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "text/strings.hpp"
#include "text/token.hpp"

namespace dawson {
namespace {

constexpr std::size_t sample_length = 32;

icu::LocalUConverterPointer open_converter(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    if (U_SUCCESS(status)) return converter;
    throw UnreadableInput("unknown encoding " + in_quotes(name) +
                          "; give a name such as 'utf-8', 'latin2' or 'windows-1251'");
}

/// Plain ASCII is UTF-8 already, so most runs never start ICU.
bool is_plain_ascii(std::string_view bytes) {
    return is_ascii(bytes) && bytes.find('\0') == std::string_view::npos;
}

std::string detected_encoding(std::string_view bytes) {
    // ICU judges by the statistics of prose, of which a problem has too little. So it is shown the
    // bytes several times over, followed by words in the language of the keywords.
    std::string sample;
    for (int copy = 0; copy < 4; ++copy) sample += bytes;
    for (int copy = 0; copy < 4; ++copy) sample += " the end of the position";
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (match == nullptr)
        throw UnreadableInput("cannot tell the encoding; name it with --encoding");
    // The rest of the line may have the letters that Windows adds to Latin-1.
    const std::string name = ucsdet_getName(match, &status);
    return name == "ISO-8859-1" ? "windows-1252" : name;
}

}  // namespace

/// From one encoding to UTF-8. A character may be split between two calls.
class Decoder::Converter {
public:
    explicit Converter(const std::string& encoding) : from_(open_converter(encoding)) {}

    /// Whether even a line end takes several bytes.
    [[nodiscard]] bool is_wide() const { return ucnv_getMinCharSize(from_.getAlias()) > 1; }

    std::string convert(std::string_view bytes, bool is_last) {
        constexpr std::size_t most_growth = 8;
        std::string text(most_growth * (bytes.size() + 4), '\0');
        char* target = text.data();
        const char* source = bytes.data();
        std::array<UChar, 256> pivot{};
        UChar* pivot_source = pivot.data();
        UChar* pivot_target = pivot.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_convertEx(utf8_.getAlias(), from_.getAlias(), &target, target + text.size(), &source,
                       source + bytes.size(), pivot.data(), &pivot_source, &pivot_target,
                       pivot.data() + pivot.size(), false, is_last, &status);
        if (U_FAILURE(status)) {
            throw UnreadableInput(std::string("cannot decode the file: ") + u_errorName(status));
        }
        text.resize(target - text.data());
        return text;
    }

private:
    icu::LocalUConverterPointer from_;
    icu::LocalUConverterPointer utf8_ = open_converter("UTF-8");
};

void require_known_encoding(const std::string& name) { open_converter(name); }

Decoder::Decoder(ByteSource source, std::string encoding)
    : source_(std::move(source)), encoding_(std::move(encoding)) {}

Decoder::~Decoder() = default;

void Decoder::fill(std::string& bytes, std::size_t least) {
    while (bytes.size() < least && !ended_) {
        char buffer[1 << 14];
        const std::size_t count = source_(buffer, sizeof buffer);
        bytes.append(buffer, count);
        ended_ = count == 0;
    }
}

void Decoder::start_stream(std::string& bytes) {
    if (!encoding_.empty()) {
        converter_ = std::make_unique<Converter>(encoding_);
        return;
    }
    fill(bytes, 2);
    if (is_plain_ascii(bytes.substr(0, 2))) return;
    fill(bytes, sample_length);
    converter_ = std::make_unique<Converter>(detected_encoding(bytes.substr(0, sample_length)));
    if (!converter_->is_wide()) converter_.reset();
}

bool Decoder::read(std::string& chunk) {
    for (chunk.clear(); chunk.empty() && !ended_;) {
        if (!std::exchange(started_, true)) start_stream(chunk);
        fill(chunk, 1);
        if (converter_) chunk = converter_->convert(chunk, ended_);
    }
    return !chunk.empty();
}

void Decoder::finish_line(std::string& line) const {
    if (converter_ || is_ascii(line)) return;
    const auto first = std::ranges::find_if(line, [](char c) { return !is_ascii({&c, 1}); });
    const Token sample = Token{line}.characters(first - line.begin(), sample_length);
    line = Converter(detected_encoding(sample.text)).convert(line, true);
}

}  // namespace dawson
