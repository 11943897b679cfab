import pytest

from mascon.text import decode_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Zeit;Kanal A\n(µs);(mV)\n0,1;2\n", [*UNICODE, "cp1252"]),
        ('# Schlüssel\nentry = "f"\n', [*UNICODE, "cp1252"]),
        ("# ключ\n" + "Key = 000102030405\n" * 9, UNICODE),
        ("Time,Channel A\n" + "1.0,∞\n" * 99, UNICODE),
    ],
    ids=["unit", "comment", "cyrillic", "over-range"],
)
def test_text_as_people_save_it(text, encodings):
    for encoding in encodings:
        assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_a_comment_in_another_code_page_leaves_the_rest_whole():
    assert decode_text('# 鍵のシェア、\nentry = "f"\n'.encode("cp932")).endswith('\nentry = "f"\n')


def test_ascii_of_even_length_is_not_taken_for_utf_16():
    assert decode_text(b"#VALUE!\n2.5\n1.5\n2\n") == "#VALUE!\n2.5\n1.5\n2\n"
