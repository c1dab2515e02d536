from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.binaries.demangle import demangle


@pytest.mark.parametrize(
    ("name", "readable"),
    [
        ("_ZN5codec6decodeEi", "codec::decode(int)"),
        ("__ZN5codec6decodeEi", "codec::decode(int)"),
        ("__imp__ZN5codec6decodeEi", "codec::decode(int)"),
        ("__imp___ZN5codec6decodeEi@4", "codec::decode(int)"),
        ("_ZSt4cout@@GLIBCXX_3.4", "std::cout"),
        ("_ZTV5Codec@CODEC-1.0", "vtable for Codec"),
        ("?create_delegate@@YAPEAXXZ", "void * __cdecl create_delegate(void)"),
        ("__imp_?create_delegate@@YAPEAXXZ", "void * __cdecl create_delegate(void)"),
        ("_RNvCs1234_5codec6decode", "codec::decode"),
        ("__RNvCs1234_5codec6decode", "codec::decode"),
        (
            "_ZN42_$LT$a..Codec$u20$as$u20$core..Default$GT$7default17h0123456789abcdefE",
            "<a::Codec as core::Default>::default::h0123456789abcdef",
        ),
    ],
)
def test_a_mangled_name_becomes_readable(name, readable):
    assert demangle([name]) == {name: readable}


def test_plain_and_damaged_names_are_left_out():
    assert (
        demangle(["f", "i", "main", "", "?", "_Zfoo", "_ZN5codec", "?run@@YAX@xz", "?a\0", "?\ud800"]) == {}
    )


@pytest.mark.slow
def test_a_name_that_crashes_or_explodes_does_not_lose_the_others():
    deep = "_Z1f" + "P" * 1_000_000 + "i"
    # Each parameter repeats the one before it twice.
    doubling = "_Z1f1AI1BS0_E" + "".join(f"S_IS{n}_S{n}_E" for n in "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert demangle(["_Z1av", deep, "_Z1bv", doubling, "_Z1cv"]) == {
        "_Z1av": "a()",
        "_Z1bv": "b()",
        "_Z1cv": "c()",
    }


def test_threads_get_their_own_answers():
    batches = [{f"_Z9f{thread}x{n:06}v": f"f{thread}x{n:06}()" for n in range(600)} for thread in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(demangle, batches)) == batches
