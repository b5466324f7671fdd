import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.files.text import TypedFileError, read_typed_file

DUTCH = 'name = "Eén coördinator – België"\n'
JAPANESE = 'name = "大空翼のドライブシュート"\n'


def read(tmp_path, saved: bytes, **limits) -> str:
    (tmp_path / "cards.toml").write_bytes(saved)
    return read_typed_file(tmp_path / "cards.toml", **limits)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_every_unicode_form_reads_the_same(tmp_path, encoding, mark, line_end):
    text = DUTCH + "\n" + JAPANESE
    assert read(tmp_path, (mark + text.replace("\n", line_end)).encode(encoding)) == text


@pytest.mark.parametrize(("text", "encoding"), [(DUTCH, "cp1252"), (JAPANESE, "cp932")])
def test_the_windows_code_pages_of_our_languages_are_read(tmp_path, text, encoding):
    assert read(tmp_path, text.encode(encoding)) == text


@pytest.mark.parametrize(
    "saved",
    [
        'name = "Вратарь"'.encode("cp1251"),
        DUTCH.encode() + b"# caf\xe9\n",
        b"PK\x03\x04\x14\x00\x06\x00\x08",
        b"{\\rtf1\\ansi name}",
    ],
)
def test_what_would_be_garbled_is_refused(tmp_path, saved):
    with pytest.raises(TypedFileError, match=r"cards\.toml .* UTF-8"):
        read(tmp_path, saved)


def test_spaces_that_only_look_plain_become_plain_outside_values(tmp_path):
    typed = '\u3000name\xa0=\xa0"大空\u3000翼"\xa0\n\u3000[[cards]]'
    assert read(tmp_path, typed.encode()) == ' name = "大空\u3000翼" \n [[cards]]'


@pytest.mark.parametrize("fence", ["```", "```toml", "```` TOML "])
def test_a_code_fence_is_dropped_and_lines_keep_their_numbers(tmp_path, fence):
    assert read(tmp_path, f"\n{fence}\r\n{DUTCH}```\r\n".encode()) == f"\n\n{DUTCH}\n"


@pytest.mark.parametrize("folder", ["één", "€5", "Zoë’s", "José"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_short_word_with_accents_is_read_rightly(tmp_path, folder, encoding):
    text = f"DUGOUT_DATABASE=/home/{folder}/dugout.db\n"
    assert read(tmp_path, text.encode(encoding)) == text


def test_a_huge_file_is_refused(tmp_path):
    with pytest.raises(TypedFileError, match="larger than 10 bytes"):
        read(tmp_path, b"x" * 11, max_bytes=10)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TypedFileError, match=r"gone\.toml cannot be read"):
        read_typed_file(tmp_path / "gone.toml")


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=40))
def test_any_bytes_give_clean_text_or_one_line(tmp_path, saved):
    try:
        text = read(tmp_path, saved)
    except TypedFileError as error:
        assert "\n" not in str(error)
    else:
        assert not {"\r", "\0", "\ufeff"} & set(text)
