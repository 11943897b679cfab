// 32 symbolic bits, and the word operations that processors have.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/engine.h"

namespace mascon::machine {

constexpr unsigned WIDTH = 32;
using Word = std::array<Bit, WIDTH>; // least significant first

inline Word constant_word(uint32_t value) {
    Word word;
    for (unsigned i = 0; i < WIDTH; ++i)
        word[i] = value >> i & 1;
    return word;
}

inline bool is_constant(const Word &word) {
    Bit all = 0;
    for (const Bit bit : word)
        all |= bit;
    return all <= ONE;
}

inline bool is_labelled(const Engine &engine, const Word &word) {
    return !is_constant(word) &&
           std::any_of(word.begin(), word.end(), [&](Bit bit) { return engine.is_labelled(bit); });
}

inline uint32_t value_of(const Engine &engine, const Word &word) {
    uint32_t value = 0;
    for (unsigned i = 0; i < WIDTH; ++i)
        value |= static_cast<uint32_t>(engine.value(word[i])) << i;
    return value;
}

template <typename Function> Word make_word(Function bit_at) {
    Word word;
    for (unsigned i = 0; i < WIDTH; ++i)
        word[i] = bit_at(i);
    return word;
}

inline Word flag_word(Bit bit) {
    return make_word([&](unsigned i) { return i == 0 ? bit : ZERO; });
}

inline Word shift_left(const Word &a, uint32_t amount) {
    return make_word([&](unsigned i) { return i >= amount ? a[i - amount] : ZERO; });
}

inline Word shift_right(const Word &a, uint32_t amount, Bit fill) {
    return make_word([&](unsigned i) { return amount < WIDTH - i ? a[i + amount] : fill; });
}

inline Word rotate_right(const Word &a, uint32_t amount) {
    return make_word([&](unsigned i) { return a[(i + amount) % WIDTH]; });
}

// a + b + carry, which leaves the carry out in `carry`.
inline Word add(Engine &engine, const Word &a, const Word &b, Bit &carry) {
    return make_word([&](unsigned i) {
        const Bit differ = engine.bit_xor(a[i], b[i]);
        const Bit sum = engine.bit_xor(differ, carry);
        carry = engine.bit_xor(engine.bit_and(a[i], b[i]), engine.bit_and(differ, carry));
        return sum;
    });
}

inline Bit any_bit(Engine &engine, const Word &a) {
    Bit any = ZERO;
    for (const Bit bit : a)
        any = engine.bit_or(any, bit);
    return any;
}

} // namespace mascon::machine
