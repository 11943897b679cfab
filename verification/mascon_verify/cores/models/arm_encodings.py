"""The encodings that the ARM models accept, from the manuals of Armv6, Armv7-M and Armv8-M.

A disassembler also reads what is unpredictable, or belongs to another architecture, and guesses its
meaning. So an instruction must first match a pattern here, of a feature that the program was built
for, and none that is excluded. mascon.bit_patterns explains the letters.
"""

from collections.abc import Mapping

from mascon.isa.attributes import Attributes
from mascon.isa.bit_patterns import pattern

Table = Mapping[str, tuple[str, ...]]

_CLASSIC = {"thumb", "arm", "v5", "v6"}
_V6M = {"thumb", "v6", "m"}
_V7M = _V6M | {"v8-m.base", "main"}
_FEATURES = {
    "armv4": {"arm"},
    **dict.fromkeys(("armv4t", "armv5t"), frozenset({"thumb", "arm"})),
    **dict.fromkeys(("armv5te", "armv5tej"), _CLASSIC - {"v6"}),
    **dict.fromkeys(("armv6", "armv6k", "armv6kz"), _CLASSIC),
    "armv6-m": _V6M,
    "armv8-m.base": _V6M | {"v8-m.base"},
    **dict.fromkeys(("armv7-m", "armv7e-m", "armv8-m.main"), _V7M),
    "armv8.1-m.main": _V7M | {"v8.1"},
}

# Moves, loads and stores of the floating-point unit. In Thumb, their condition reads `always`.
_FPU = (
    "cccc 1101 xx01 xxxx xxxx 101x xxxx xxxx",  # vldr
    "cccc 1101 xx00 ssss xxxx 101x xxxx xxxx",  # vstr
    "cccc 1100 1xxx ssss xxxx 101x xxxx xxxx",  # vldmia, vstmia, vpop
    "cccc 1101 0x1x ssss xxxx 101x xxxx xxxx",  # vldmdb, vstmdb, vpush
    "cccc 1110 000x xxxx rrrr 1010 x001 0000",  # vmov, to or from one register
    "cccc 1110 00xx xxxx rrrr 1011 0001 0000",  # the same, for half of a double
    "cccc 1100 010x rrrr rrrr 101x 00x1 xxxx",  # vmov, to or from two registers
    "cccc 1110 1x11 0000 xxxx 1010 01x0 xxxx",  # vmov.f32
)
_DOUBLE_MOVE = "cccc 1110 1011 0000 xxxx 1011 0100 xxxx"

THUMB: Table = {
    "thumb": (
        "00xx xxxx xxxx xxxx",  # shifts, sums and moves of low registers
        "0100 00xx xxxx xxxx",  # the ALU
        "0100 01x0 xxxx xxxx",  # add, mov
        "0100 0101 x ssss xxx",  # cmp
        "0100 0111 0 ssss 000",  # bx
        "0100 1xxx xxxx xxxx",  # loads and stores
        "0101 xxxx xxxx xxxx",
        "011x xxxx xxxx xxxx",
        "100x xxxx xxxx xxxx",
        "1010 xxxx xxxx xxxx",  # adr, sums with sp
        "1011 0000 xxxx xxxx",
        "1011 x10x xxxx xxxx",  # push, pop
        "1100 xxxx xxxx xxxx",  # stm, ldm
        "1101 cccc xxxx xxxx",  # b
        "1110 0xxx xxxx xxxx",
        "11110xxx xxxx xxxx 1111 1xxx xxxx xxxx",  # bl
    ),
    "arm": ("0100 0111 0111 1000",),  # bx pc
    "v5": ("0100 0111 1 ssss 000", "11110xxx xxxx xxxx 1110 1xxx xxxx xxx0"),  # blx
    "v6": ("1011 0010 xxxx xxxx", "1011 1010 0xxx xxxx", "1011 1010 11xx xxxx"),  # extend, rev
    "m": (
        "0100 0111 1 ssss 000",  # blx
        "1011 0110 011x 0010",  # cps
        "1011 1111 0xxx 0000",  # hints
        "11110xxx xxxx xxxx 11x1 xxxx xxxx xxxx",  # bl
        "11110011 1000 rrrr 1000 1000 0001 0000",  # msr primask
        "11110011 1110 1111 1000 rrrr 0001 0000",  # mrs primask
        "11110011 1011 1111 1000 1111 01xx xxxx",  # barriers
    ),
    "v8-m.base": (
        "1011 x0x1 xxxx xxxx",  # cbz, cbnz
        "11110xxx xxxx xxxx 10x1 xxxx xxxx xxxx",  # b
        "11110x10 x100 xxxx 0xxx rrrr xxxx xxxx",  # movw, movt
        "11111011 10x1 rrrr 1111 rrrr 1111 rrrr",  # sdiv, udiv
    ),
    "main": (
        "1011 1111 cccc xxxx",  # it
        "1011 0110 011x 00x1",  # cps
        "11110x0x xxxx xxxx 10x0 xxxx xxxx xxxx",  # b, with a condition below 14
        "11110x10 xxxx xxxx 10x0 xxxx xxxx xxxx",
        "11110x11 0xxx xxxx 10x0 xxxx xxxx xxxx",
        "11110011 1010 1111 1000 0000 0000 0xxx",  # hints
        "11110011 1000 rrrr 1000 1000 0001 00xx",  # msr, for the masks of interrupts
        "11110011 1110 1111 1000 rrrr 0001 00xx",  # mrs
        "11101000 10x0 ssss 0x0x xxxx xxxx xxxx",  # stm
        "11101001 00x0 ssss 0x0x xxxx xxxx xxxx",
        "11101000 10x1 ssss xx0x xxxx xxxx xxxx",  # ldm
        "11101001 00x1 ssss xx0x xxxx xxxx xxxx",
        "11101001 x1xx ssss rrrr rrrr xxxx xxxx",  # ldrd, strd
        "11101000 x11x ssss rrrr rrrr xxxx xxxx",
        "11101001 x101 1111 rrrr rrrr xxxx xxxx",
        "11101000 1101 oooo 1111 0000 000x rrrr",  # tbb, tbh
        # The ALU, with a shifted register or a modified immediate.
        *(
            f"{kind}{operation} {first} 0xxx {result} xxxx {second}"
            for kind, second in (("1110101", "rrrr"), ("11110x0", "xxxx"))
            for operation, first, result in (
                ("00xxx", "rrrr", "rrrr"),  # and, bic, orr, orn
                ("0100x", "rrrr", "rrrr"),  # eor
                ("0x001", "rrrr", "1111"),  # tst, teq
                ("001xx", "1111", "rrrr"),  # mov, mvn, shifts
                ("1000x", "ssss", "rrrr"),  # add
                ("1101x", "ssss", "rrrr"),  # sub
                ("10001", "ssss", "1111"),  # cmn
                ("11011", "ssss", "1111"),  # cmp
                ("101xx", "rrrr", "rrrr"),  # adc, sbc
                ("1110x", "rrrr", "rrrr"),  # rsb
            )
        ),
        "11101010 0100 1111 0000 1101 0000 rrrr",  # mov, to and from sp
        "11101010 0100 1111 0000 rrrr 0000 1101",
        "11101011 000x 1101 0000 1101 xx00 rrrr",  # add and sub, of sp itself
        "11101011 101x 1101 0000 1101 xx00 rrrr",
        "11110x01 000x 1101 0xxx 1101 xxxx xxxx",
        "11110x01 101x 1101 0xxx 1101 xxxx xxxx",
        "11110x10 0000 1101 0xxx 1101 xxxx xxxx",
        "11110x10 1010 1101 0xxx 1101 xxxx xxxx",
        "11110x10 0000 xxxx 0xxx rrrr xxxx xxxx",  # addw, subw, adr
        "11110x10 1010 xxxx 0xxx rrrr xxxx xxxx",
        "11110011 x0x0 rrrr 0xxx rrrr xx0x xxxx",  # ssat, usat
        "11110011 x100 rrrr 0xxx rrrr xx0x xxxx",  # sbfx, ubfx
        "11110011 0110 oooo 0xxx rrrr xx0x xxxx",  # bfi, bfc
        # One load or store: by an offset, a negative one, with write-back, or by a register.
        *(
            f"1111100{sign} {wide}{size} ssss {data} {offset}"
            for sign, size, data in (
                ("0", "101", "xxxx"),
                ("0", "100", "ssss"),
                ("0", "0xx", "rrrr"),
                ("1", "0x1", "rrrr"),
            )
            for wide, offset in (
                ("1", "xxxx xxxx xxxx"),
                ("0", "1100 xxxx xxxx"),
                ("0", "1xx1 xxxx xxxx"),
                ("0", "0000 00xx rrrr"),
            )
        ),
        "11111000 x101 1111 xxxx xxxx xxxx xxxx",  # literals
        "1111100x x0x1 1111 rrrr xxxx xxxx xxxx",
        "11111010 0xxx rrrr 1111 rrrr 0000 rrrr",  # shifts by a register
        "11111010 0x0x 1111 1111 rrrr 10xx rrrr",  # extend
        "11111010 1001 rrrr 1111 rrrr 10xx rrrr",  # rev, rbit
        "11111010 1011 rrrr 1111 rrrr 1000 rrrr",  # clz
        "11111011 0000 rrrr oooo rrrr 0000 rrrr",  # mul, mla
        "11111011 0000 rrrr rrrr rrrr 0001 rrrr",  # mls
        "11111011 1xx0 rrrr rrrr rrrr 0000 rrrr",  # long products
    ),
    "dsp": (
        "11101010 1100 rrrr 0xxx rrrr xxx0 rrrr",  # pkh
        "11111010 0xxx oooo 1111 rrrr 10xx rrrr",  # extend and add
        "11111010 1xxx rrrr 1111 rrrr 0xxx rrrr",  # sums of lanes
        "11111010 1000 rrrr 1111 rrrr 10xx rrrr",  # qadd, qsub
        "11111010 1010 rrrr 1111 rrrr 1000 rrrr",  # sel
        "11111011 0xxx rrrr oooo rrrr 00xx rrrr",  # products of lanes
        "11111011 11xx rrrr rrrr rrrr xxxx rrrr",
    ),
    "fp": tuple(text.replace("cccc", "1110") for text in _FPU),
    "double": (_DOUBLE_MOVE.replace("cccc", "1110"),),
}
_THUMB_EXCLUDED = (
    "0100 0100 1111 1111",  # add pc, pc
    "0100 0101 00xx xxxx",  # the wide cmp, of two low registers
    "0100 0101 1xxx x111",  # cmp pc
    "1011 x100 0000 0000",  # empty lists
    "1100 xxxx 0000 0000",
    "1101 1110 xxxx xxxx",  # udf
    "11101000 10x1 xxxx 11xx xxxx xxxx xxxx",  # ldm of both lr and pc
    "11101001 00x1 xxxx 11xx xxxx xxxx xxxx",
    "11110011 x010 xxxx 0000 xxxx 00xx xxxx",  # ssat16 and usat16, which no compiler emits
    "11110 0 0x xxxx xxxx 0001 xxxx 0000 0000",  # a repeated byte that is zero
    "11110 0 0x xxxx xxxx 001x xxxx 0000 0000",
)

ARM: Table = {
    "arm": (
        # The ALU, with an immediate, a shift by an immediate, or a shift by a register.
        *(
            f"cccc 00{kind} {operation} {first or field} {result or field} {second}"
            for kind, field, second in (
                ("1", "xxxx", "xxxx xxxx xxxx"),
                ("0", "xxxx", "xxxx xxx0 xxxx"),
                ("0", "ssss", "ssss 0xx1 ssss"),
            )
            for operation, first, result in (
                ("0xxxx", "", ""),
                ("11x0x", "", ""),  # orr, bic
                ("10xx1", "", "0000"),  # comparisons
                ("11x1x", "0000", ""),  # mov, mvn
            )
        ),
        "cccc 0000 000x ssss 0000 ssss 1001 ssss",  # mul
        "cccc 0000 001x ssss ssss ssss 1001 ssss",  # mla
        "cccc 0000 1xxx ssss ssss ssss 1001 ssss",  # long products
        "cccc 000x x1xx xxxx ssss xxxx 1011 xxxx",  # ldrh, strh
        "cccc 000x x0xx xxxx ssss 0000 1011 ssss",
        "cccc 000x x1x1 xxxx ssss xxxx 11x1 xxxx",  # ldrsb, ldrsh
        "cccc 000x x0x1 xxxx ssss 0000 11x1 ssss",
        "cccc 010x xxxx xxxx ssss xxxx xxxx xxxx",  # ldr, str, ldrb, strb
        "cccc 011x xxxx xxxx ssss xxxx xxx0 ssss",
        "cccc 010x x0x1 xxxx 1111 xxxx xxxx xxxx",  # ldr pc
        "cccc 011x x0x1 xxxx 1111 xxxx xxx0 ssss",
        "cccc 100x x0x1 ssss xxxx xxxx xxxx xxxx",  # ldm
        "cccc 100x x0x0 ssss 0xxx xxxx xxxx xxxx",  # stm; what pc stores is up to the core
        "cccc 101x xxxx xxxx xxxx xxxx xxxx xxxx",  # b, bl
        "cccc 0001 0010 1111 1111 1111 0001 xxxx",  # bx
    ),
    "v5": (
        "1111 101x xxxx xxxx xxxx xxxx xxxx xxxx",  # blx
        "cccc 0001 0010 1111 1111 1111 0011 ssss",
        "cccc 0001 0110 1111 ssss 1111 0001 ssss",  # clz
        "cccc 000x x1x0 xxxx xxx0 xxxx 11x1 xxxx",  # ldrd, strd
        "cccc 000x x0x0 xxxx xxx0 0000 11x1 ssss",
        "cccc 0001 0xx0 ssss ssss 0000 0101 ssss",  # qadd, qsub
        "cccc 0001 0x00 ssss ssss ssss 1xx0 ssss",  # products of halves
        "cccc 0001 0010 ssss ssss ssss 1x00 ssss",
        "cccc 0001 0x10 ssss 0000 ssss 1xx0 ssss",
    ),
    "v6": (
        "cccc 0000 0100 ssss ssss ssss 1001 ssss",  # umaal
        "cccc 0110 0xxx ssss ssss 1111 xxx1 ssss",  # sums of lanes
        "cccc 0110 1000 ssss ssss xxxx xx01 ssss",  # pkh
        "cccc 0110 1x1x xxxx ssss xxxx xx01 ssss",  # ssat, usat
        "cccc 0110 1x10 xxxx ssss 1111 0011 ssss",
        "cccc 0110 1xxx xxxx ssss xx00 0111 ssss",  # extend
        "cccc 0110 1000 ssss ssss 1111 1011 ssss",  # sel
        "cccc 0110 1011 1111 ssss 1111 x011 ssss",  # rev, rev16
        "cccc 0110 1111 1111 ssss 1111 1011 ssss",  # revsh
        "cccc 0111 0x00 ssss xxxx ssss 0xx1 ssss",  # products of lanes
        "cccc 0111 0101 ssss xxxx ssss xxx1 ssss",
        "cccc 0111 1000 ssss xxxx ssss 0001 ssss",  # usad8
        "cccc 0011 0010 0000 1111 0000 0000 0xxx",  # hints
        "1111 0001 0000 1x00 0000 0000 1x00 0000",  # cps
        "cccc 0001 0000 1111 ssss 0000 0000 0000",  # mrs cpsr
        "cccc 0001 0010 0001 1111 0000 0000 ssss",  # msr cpsr_c
    ),
    "fp": _FPU,
    "double": (_DOUBLE_MOVE,),
}
_ARM_EXCLUDED = (
    "xxxx 000x xxx0 xxxx 1110 xxxx 11x1 xxxx",  # ldrd and strd of lr and pc
    "xxxx 0000 xx1x xxxx xxxx xxxx 1011 xxxx",  # write-back asked for twice
    "xxxx 0000 xx1x xxxx xxxx xxxx 11x1 xxxx",
    "xxxx 100x xxxx xxxx 0000 0000 0000 0000",  # an empty list
)


def features_of(attributes: Attributes) -> frozenset[str]:
    """The keys of the tables that a program with these attributes may use."""
    features = set(_FEATURES.get(attributes.base, ()))
    if "main" in features or "arm" in features:
        features |= attributes.extensions & {"dsp", "fp", "mve"}
    if "mve" in features:
        features.add("fp")  # It has the same registers, and the same moves.
    # The attributes do not say whether the unit has double precision; an M4's or M33's has not.
    is_single = attributes.base == "armv8-m.main" or "fpv5" not in attributes.extensions
    if "fp" in features and ("arm" in features or not is_single):
        features.add("double")
    return frozenset(features)


def is_accepted(word: int, size: int, thumb: bool, features: frozenset[str]) -> bool:
    def is_in(texts: tuple[str, ...]) -> bool:
        return any(known.width == 8 * size and known.matches(word) for known in map(pattern, texts))

    table, excluded = (THUMB, _THUMB_EXCLUDED) if thumb else (ARM, _ARM_EXCLUDED)
    return not is_in(excluded) and any(is_in(table[name]) for name in features & table.keys())
