#include "solution/probability.hpp"

#include <algorithm>

namespace dawson {
namespace {

constexpr int base = 60;

/// A whole number in base 60, highest digit first.
using Digits = std::vector<std::uint8_t>;

/// Returns the remainder.
int divide(Digits& number, int divisor) {
    int rest = 0;
    for (std::uint8_t& digit : number) {
        rest = rest * base + digit;
        digit = static_cast<std::uint8_t>(rest / divisor);
        rest %= divisor;
    }
    return rest;
}

std::string decimal(Digits number) {
    std::string text;
    while (std::ranges::any_of(number, [](std::uint8_t digit) { return digit != 0; })) {
        text += static_cast<char>('0' + divide(number, 10));
    }
    return {text.rbegin(), text.rend()};
}

}  // namespace

Probability Probability::certainty() {
    Probability one;
    one.digits_ = {1};
    return one;
}

Probability Probability::mean(std::span<const Probability> chances) {
    std::size_t length = 0;
    for (const Probability& chance : chances) length = std::max(length, chance.digits_.size());
    if (length == 0) return {};
    Probability sum;
    // One more digit makes the division exact.
    sum.digits_.resize(length + 1);
    int carry = 0;
    for (std::size_t place = length; place-- > 0; carry /= base) {
        for (const Probability& chance : chances) {
            if (place < chance.digits_.size()) carry += chance.digits_[place];
        }
        sum.digits_[place] = static_cast<std::uint8_t>(carry % base);
    }
    divide(sum.digits_, static_cast<int>(chances.size()));
    while (sum.digits_.back() == 0) sum.digits_.pop_back();
    return sum;
}

std::string Probability::text() const {
    if (digits_.size() <= 1) return digits_.empty() ? "0" : "1";
    Digits numerator = digits_;
    Digits denominator(digits_.size());
    denominator.front() = 1;
    // These primes divide the base, so the last digit tells whether they divide a number.
    for (const int prime : {2, 3, 5}) {
        while (numerator.back() % prime == 0 && denominator.back() % prime == 0) {
            divide(numerator, prime);
            divide(denominator, prime);
        }
    }
    return decimal(numerator) + "/" + decimal(denominator);
}

}  // namespace dawson
