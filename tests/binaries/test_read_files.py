import bz2
import gzip
import lzma
import stat
import subprocess
import sys
import tarfile
import tempfile
import zipfile

import lief
import pytest

from bot.binaries import read_files
from bot.model import Attachment, Limits
from tests.binaries.files import FIXTURES, attach, fixture, paths, read, reasons, tarred, zipped

DLL = fixture("codec.dll")
LOG = b"undefined reference to `codec_open'\n"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(50)
MB = 2**20


def test_archives_are_known_by_content_and_unpacked_however_they_nest(tmp_path):
    wheel = zipped({"pkg\\core.txt": DLL})
    files = {f"{kind}.dat": tarred({"./dist/pkg.whl": wheel}, kind) for kind in ("gz", "xz", "bz2", "")}
    files |= {"a.dll.gz": gzip.compress(DLL), "b.dll.xz": lzma.compress(DLL), "c.dll.bz2": bz2.compress(DLL)}
    contents = read(tmp_path, files)
    assert paths(contents) == [
        *(f"{kind}.dat/dist/pkg.whl/pkg/core.txt" for kind in ("gz", "xz", "bz2", "")),
        *("a.dll.gz/a.dll", "b.dll.xz/b.dll", "c.dll.bz2/c.dll"),
    ]
    assert not contents.skipped
    assert not any(binary.partial_bundle for binary in contents.binaries)


def test_a_debian_package_is_an_archive_not_a_static_library(tmp_path):
    members = {b"debian-binary": b"2.0\n", b"data.tar": tarred({"a.dll": DLL}, "")}
    body = b"".join(b"%-48b%-10d`\n%b" % (name, len(data), data) for name, data in members.items())
    assert paths(read(tmp_path, {"a.deb": b"!<arch>\n" + body})) == ["a.deb/data.tar/a.dll"]


def test_the_classes_of_a_jar_are_one_binary_even_inside_an_assembly(tmp_path):
    assembly, classes = read(tmp_path, {"Binding.dll": fixture("Example.Codec.dll")}).binaries
    assert (assembly.kind, classes.path, classes.complete) == ("assembly", "Binding.dll/codec.jar", True)
    assert {each.name.removeprefix("com.example.codec."): each.public for each in classes.types} == {
        "Codec": True,
        "Codec$Options": True,
        "Codec$Secret": False,
        "Internal": False,
        "Internal$Nested": False,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp932"])
def test_an_attached_log_is_handed_back_as_it_is(tmp_path, encoding):
    attachments = attach(tmp_path, {"output": "error LNK2019: 未解決の外部シンボル\r\n".encode(encoding)})
    with read_files(attachments, Limits()) as contents:
        assert contents.logs == tuple(attachments)


def test_logs_in_archives_last_as_long_as_the_block(tmp_path):
    members = {"out/build.log": LOG, "what happened.txt": LOG, "old.log.gz": gzip.compress(LOG)}
    attachments = attach(tmp_path, {"logs.zip": zipped(members), "one.zip": zipped({"terminal": LOG})})
    with read_files(attachments, Limits()) as contents:
        assert {log.name: log.path.read_bytes() for log in contents.logs} == {
            "logs.zip/out/build.log": LOG,
            "logs.zip/what happened.txt": LOG,
            "logs.zip/old.log.gz/old.log": LOG,
            "one.zip/terminal": LOG,
        }
    assert not any(log.path.exists() for log in contents.logs)


def test_source_docs_metadata_and_images_are_passed_over_quietly(tmp_path):
    texts = [
        "notes.txt",
        "a.py",
        "a.h",
        "README.txt",
        "docs/errors.txt",
        "tests/a.log",
        "a.dist-info/METADATA",
    ]
    members = dict.fromkeys(texts, LOG) | {
        "icon.png": PNG,
        "model.bin": bytes(99),
        "a.json.gz": gzip.compress(LOG),
    }
    members |= {"__MACOSX/._a.dylib": b"\0\5\26\7" + bytes(99), "link-errors.txt": LOG}
    contents = read(tmp_path, {"a.whl": zipped(members), "screenshot.png": PNG})
    assert [log.name for log in contents.logs] == ["a.whl/link-errors.txt"]
    assert (contents.binaries, contents.skipped) == ((), ())


def test_text_that_poses_as_a_library_is_told_from_text_that_stands_in_for_one(tmp_path):
    members = {
        "lfs.so": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
        "page.dll": b"\n<!DOCTYPE html>\n<html>",
        "liblink.so.1": b"liblink.so.1.2.3",
        "A.framework/A": b"Versions/Current/A",
        "empty.a": b"",
        "error.dylib": b"404: Not Found",
        "libc.so": b"/* GNU ld script */\nGROUP ( libc.so.6 )",
        "libz.dylib": b"--- !tapi-tbd\ntbd-version: 4\n",
        "parts.lib": b"EESchema-LIBRARY Version 2.4\n",
        "Dockerfile.node": b"FROM node\n",
    }
    contents = read(tmp_path, {"a.zip": zipped(members)})
    assert [(each.name, each.format, each.soname) for each in contents.binaries] == [
        ("lfs.so", "lfs-pointer", None),
        ("page.dll", "html", None),
        ("liblink.so.1", "symlink-text", "liblink.so.1.2.3"),
        ("A", "symlink-text", "Versions/Current/A"),
        ("empty.a", "empty", None),
        ("error.dylib", "text", None),
    ]
    assert (contents.logs, contents.skipped) == ((), ())


def test_links_give_a_file_its_other_names(tmp_path):
    members = {"lib/a.so.1.2": DLL, "lib/a.so.1": "a.so.1.2", "lib/a.so": "../lib64/a.so.1", "lib64": "lib"}
    link = zipfile.ZipInfo("a.so")
    link.external_attr = stat.S_IFLNK << 16
    from_tar, from_zip = read(
        tmp_path, {"t": tarred(members), "z": zipped({link: b"a.so.1", "a.so.1": DLL})}
    ).binaries
    assert set(from_tar.aliases) == {
        "t/lib/a.so.1",
        "t/lib/a.so",
        "t/lib64/a.so.1.2",
        "t/lib64/a.so.1",
        "t/lib64/a.so",
    }
    assert (from_zip.aliases, from_tar.partial_bundle) == (("z/a.so",), False)


def test_a_link_that_leads_nowhere_is_named(tmp_path):
    contents = read(tmp_path, {"t": tarred({"a.dll": DLL, "b.so": "gone.so", "c.so": "d", "d": "c.so"})})
    assert list(reasons(contents)) == ["t/b.so", "t/c.so"]
    assert contents.binaries[0].partial_bundle


def test_nothing_is_written_outside_the_scratch_folder(tmp_path, monkeypatch):
    scratch, outside = tmp_path / "a/b", tmp_path / "outside"
    scratch.mkdir(parents=True)
    outside.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    escapes = {"../../../outside/a.dll": DLL, f"{outside.as_posix()}/b.dll": DLL}
    files = {"t": tarred({"door": str(outside), "door/c.dll": DLL} | escapes), "z": zipped(escapes)}
    contents = read(tmp_path, files)
    assert len(contents.binaries) == 5
    assert "z/outside/a.dll" in paths(contents)
    assert [*outside.iterdir(), *scratch.iterdir()] == []


def with_zip_field(offset, value):
    data = bytearray(zipped({"a.dll": DLL}))
    data[data.index(b"PK\x01\x02") + offset] = value
    return data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"7z\xbc\xaf\x27\x1c\0\4", "7z archive; send a zip"),
        (b"Rar!\x1a\x07\x01\0", "RAR archive; send a zip"),
        (with_zip_field(8, 1), "encrypted; send"),
        (with_zip_field(10, 9), "Deflate64; send"),
        (b"BC\xc0\xde\x35\x14\0\0", "LTO"),
        (fixture("libthin.a"), "thin archive"),
        (bytes(range(256)), "known format"),
        (b"MZ" + bytes(200), "header is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named_with_the_cause(tmp_path, data, cause):
    (entry,) = read(tmp_path, {"file": data}).skipped
    assert cause in entry.reason


def test_a_file_that_cannot_be_opened_is_named(tmp_path):
    with read_files([Attachment("gone.dll", tmp_path / "gone")], Limits()) as contents:
        assert "could not be opened" in reasons(contents)["gone.dll"]


def test_bombs_are_refused_and_the_rest_is_read(tmp_path):
    files = {
        "bomb.zip": zipped({"zeros": bytes(2 * MB), "a.dll": DLL}),
        "bomb.tgz": tarred({"a.dll": DLL, "zeros": bytes(2 * MB), "b.dll": DLL}),
        "zeros.gz": gzip.compress(bytes(2 * MB)),
        "text.gz": gzip.compress(b"a" * 2 * MB),
        "sound.zip": zipped({"a.dll": DLL}),
    }
    contents = read(tmp_path, files, unpacked_mb=1)
    assert list(reasons(contents)) == ["bomb.zip/zeros", "bomb.tgz", "zeros.gz/zeros", "text.gz/text"]
    assert all("limit of 1 MB" in reason for reason in reasons(contents).values())
    assert {binary.path: binary.partial_bundle for binary in contents.binaries} == {
        "bomb.zip/a.dll": True,
        "bomb.tgz/a.dll": True,
        "sound.zip/a.dll": False,
    }


def test_the_unpacked_bytes_of_all_attachments_add_up(tmp_path):
    archive = zipped({"a.dll": DLL + bytes(MB // 2)})
    contents = read(tmp_path, {"a.zip": archive, "b.zip": archive}, unpacked_mb=1)
    assert (paths(contents), list(reasons(contents))) == (["a.zip/a.dll"], ["b.zip/a.dll"])


def test_many_files_skipped_for_one_reason_are_counted(tmp_path):
    contents = read(tmp_path, {"a.zip": zipped({f"{n}.rar": b"Rar!\x1a\x07" for n in range(50)})})
    assert len(contents.skipped) == 6
    assert "45 more of its files" in reasons(contents)["a.zip"]


def test_nesting_stops_at_the_limit(tmp_path):
    nested = zipped({"a.dll": DLL})
    for _ in range(4):
        nested = zipped({"a.dll": DLL, "z": nested})
    contents = read(tmp_path, {"z": nested})
    assert paths(contents)[-1] == "z/z/z/z/a.dll"
    assert reasons(contents) == {"z/z/z/z/z": "it is nested past the limit of 4 archives"}


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_the_members_of_all_archives_add_up(tmp_path, pack):
    archive = pack(dict.fromkeys("abc", b""))
    contents = read(tmp_path, {"a": archive, "b": archive, "c.dll": DLL}, archive_members=5)
    assert (paths(contents), reasons(contents)) == (["c.dll"], {"b": "it goes past the limit of 5 members"})


def endless_tar():
    """Holds a DLL, then a member of 100 GB."""
    entry = tarfile.TarInfo("zeros")
    entry.size = 10_000 * 10 * MB
    first = tarred({"a.dll": DLL}, "")[: tarfile.BLOCKSIZE + len(DLL)]
    return bz2.compress(first + entry.tobuf()) + bz2.compress(bytes(10 * MB)) * 10_000


@pytest.mark.slow
def test_a_file_that_takes_too_long_leaves_time_for_the_others(tmp_path):
    files = {"slow": endless_tar(), "b.dll": DLL}
    contents = read(tmp_path, files, unpacked_mb=10**6, read_seconds=8)
    assert paths(contents) == ["slow/a.dll", "b.dll"]
    assert reasons(contents) == {"slow": "reading it goes past the time limit, 8 s for all files"}


def test_a_file_that_takes_too_much_memory_is_stopped(tmp_path):
    entry = tarfile.TarInfo("Huge.class")
    entry.size = 400 * MB
    huge = gzip.compress(entry.tobuf() + b"\xca\xfe\xba\xbe") + gzip.compress(bytes(10 * MB)) * 41
    contents = read(tmp_path, {"huge": huge, "b.dll": DLL}, read_memory_mb=100)
    assert paths(contents) == ["b.dll"]
    assert reasons(contents) == {"huge": "reading it goes past the memory limit of 100 MB"}


def modules_after(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    return subprocess.run(
        [sys.executable, "-c", script], check=True, capture_output=True, text=True
    ).stdout.split()


def test_plain_names_and_no_attachments_need_no_process():
    modules = modules_after(
        "from bot.binaries import read_files; from bot.binaries.demangle import demangle\n"
        "with read_files((), None): demangle(['main', '_RTC_CheckEsp', 'f'])"
    )
    assert "bot.binaries.child" not in modules


@pytest.mark.parametrize(("name", "file_type"), [("codec.dll", "pe"), ("libcodec.dylib", "macho")])
def test_only_elf_waits_for_lief(name, file_type):
    modules = modules_after(
        "import pathlib, bot.binaries.reader as reader\n"
        f"reader.read_binary(reader.open_source('a', pathlib.Path({str(FIXTURES / name)!r})), {file_type!r})"
    )
    assert f"bot.binaries.formats.{file_type}" in modules
    assert "lief" not in modules


def test_a_parsers_warning_marks_only_the_file_that_caused_it(tmp_path):
    sound = fixture("libcodec.so.1.0")
    damaged, table = bytearray(sound), lief.ELF.parse(sound).get_section(".gnu.hash")
    damaged[table.offset : table.offset + 4] = b"\xff\xff\xff\x7f"  # the number of buckets
    contents = read(tmp_path, {"a": sound, "b": damaged, "c": sound, "d": damaged})
    assert [binary.complete for binary in contents.binaries] == [True, False, True, False]
    assert list(reasons(contents)) == ["b", "d"]


@pytest.mark.parametrize("extra", [{}, {"CMakeLists.txt": b"project(codec)\n"}])
def test_a_folder_is_read_like_the_same_files_zipped(tmp_path, extra):
    members = {"bin/codec.dll": DLL, "build.log": LOG, "notes.txt": LOG, "src/main.c": LOG} | extra
    for name, data in members.items():
        (tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "folder" / name).write_bytes(data)
    (tmp_path / "zip").write_bytes(zipped(members))
    seen = []
    for packing in ("folder", "zip"):
        with read_files([Attachment("sent", tmp_path / packing)], Limits()) as contents:
            seen.append((contents.binaries, [log.name for log in contents.logs], contents.skipped))
    assert seen[0] == seen[1]
    assert [binary.path for binary in seen[0][0]] == ["sent/bin/codec.dll"]
    assert seen[0][1] == (["sent/build.log"] if extra else ["sent/build.log", "sent/notes.txt"])


def test_thousands_of_local_symbols_arrive_whole_and_with_their_own_file(tmp_path):
    member = fixture("codec.o") + b"\n" * (len(fixture("codec.o")) % 2)
    body = b"".join(b"%-48b%-10d`\n%b" % (b"%d.o/" % number, len(member), member) for number in range(2100))
    files = {"libmany.a": b"!<arch>\n" + body, "codec.o": fixture("codec.o")}
    many, one = read(tmp_path, files).binaries
    assert [symbol.name for symbol in one.hidden] == ["codec_local"]
    assert [symbol.member for symbol in many.hidden] == [f"{number}.o" for number in range(2100)]
