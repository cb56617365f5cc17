#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <type_traits>
#include <vector>

#include "core/function_ref.hpp"

namespace dawson {

/// Copies plain data to a file or from one, so that one function describes both directions. The
/// bytes are those of this machine.
class Archive {
public:
    using Transfer = FunctionRef<void(void* bytes, std::size_t count)>;

    Archive(Transfer transfer, bool reads) : transfer_(transfer), reads_(reads) {}

    [[nodiscard]] bool is_reading() const { return reads_; }

    template <class Value>
    void value(Value& item) {
        static_assert(std::is_trivially_copyable_v<Value>);
        transfer_(&item, sizeof item);
    }

    template <class Value>
    void values(std::vector<Value>& items) {
        static_assert(std::is_trivially_copyable_v<Value>);
        items.resize(size(items.size()));
        transfer_(items.data(), items.size() * sizeof(Value));
    }

    template <class Value>
    void values(std::deque<Value>& items) {
        items.resize(size(items.size()));
        for (Value& item : items) value(item);
    }

    /// Writes the size and returns it, or returns the size that was written.
    std::size_t size(std::uint64_t present) {
        value(present);
        return present;
    }

private:
    Transfer transfer_;
    bool reads_;
};

using ArchiveContents = FunctionRef<void(Archive&)>;

}  // namespace dawson
