#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "platform/text_spool.hpp"

// The library writes each small value. A result may be larger than memory, so its long arrays are
// joined from the texts of such values, in spools.

namespace dawson {

using OrderedJson = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
std::string json_text(const OrderedJson& value);

/// An object that has members, without its closing brace, so that more can follow.
std::string unclosed_json(const OrderedJson& object);

/// `,"name":`
std::string json_member(std::string_view name);

/// The text of an array, from that which `text_of` gives for each item.
template <class Items, class TextOf>
std::string json_array_text(const Items& items, const TextOf& text_of) {
    std::string text = "[";
    for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(text_of(item));
    return text + ']';
}

/// An array of any size, which waits in a spool until it can be written.
class SpooledJsonArray {
public:
    [[nodiscard]] bool empty() const { return is_empty_; }

    /// Starts the next element with this text.
    void add(std::string_view text);
    /// Goes on with the last element.
    void append(std::string_view text) { elements_.append(text); }
    /// Goes on with the last element, an unclosed object, by moving an array into it as a member.
    void append_member(std::string_view name, SpooledJsonArray& array);

    /// Writes the array with its brackets, and leaves it empty.
    void drain(TextOutput output);

private:
    Spool elements_;
    bool is_empty_ = true;
};

}  // namespace dawson
