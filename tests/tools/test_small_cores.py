"""The counts of the unmasked assembly of AVR and the 68020."""


def test_avr_takes_at_most_365_cycles_a_byte(mascon):
    found = mascon("bench", "--target", "avr", "--shares", 1, "--json").json
    assert found["cycles_per_byte"] <= 365


def test_a_68020_round_takes_117_instructions(mascon):
    found = mascon("bench", "--target", "m68k", "--shares", 1, "--json").json
    assert found["round_instructions"] == 117
