#include "formats/json/json_text.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace dawson {

std::string json_text(const OrderedJson& value) {
    return value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

std::string unclosed_json(const OrderedJson& object) {
    std::string text = json_text(object);
    text.pop_back();
    return text;
}

std::string json_member(std::string_view name) { return ",\"" + std::string(name) + "\":"; }

void SpooledJsonArray::add(std::string_view text) {
    if (!std::exchange(is_empty_, false)) append(",");
    append(text);
}

void SpooledJsonArray::append_member(std::string_view name, SpooledJsonArray& array) {
    append(json_member(name));
    array.drain([this](std::string_view text) { append(text); });
}

void SpooledJsonArray::drain(TextOutput output) {
    output("[");
    elements_.drain(output);
    output("]");
    is_empty_ = true;
}

}  // namespace dawson
