import gc
from dataclasses import replace

import pytest

from bot.checks import run_checks
from bot.checks.symbols.resolve import SymbolContext
from bot.model import Environment, Signal, Symbol
from tests.checks.bench import laid_out

BOOST = "_ZN5boost3log11v2_mt_posix4core3getEv"


def near(wanted, exports, kind="symbol-lookup", fixture="geo-old.so"):
    (library,) = laid_out({"libgeo.so": fixture})
    library = replace(library, exports=tuple(map(Symbol, exports)))
    (finding,) = run_checks([Signal(kind, symbol=wanted, library="libgeo.so")], [library], Environment())
    assert finding.check == "symbol-not-exported"
    return finding.names.get("near")


@pytest.mark.parametrize(
    ("wanted", "export"),
    [
        ("llama_rope_type", "llama_model_rope_type"),
        ("llama_model_rope_type", "llama_rope_type"),
        ("u_strlen_70", "u_strlen_72"),
        ("geo_open", "geo_open_v2"),
        ("geo_free_model", "geo_model_free"),
        ("GeoGetColour", "GeoGetColor"),
        ("geo_clip_all", "geoClipAll"),
    ],
)
def test_a_name_one_small_edit_away_is_given(wanted, export):
    assert near(wanted, [export, "geo_length", "llama_model_load"]) == export


@pytest.mark.parametrize(
    ("wanted", "exports"),
    [
        ("geo_get_area", ["geo_set_area"]),
        ("geo_free", ["geo_free_model"]),
        ("geo_encode", ["geo_decode"]),
        ("geo_lock", ["geo_unlock", "geo_clock"]),
        ("geo_rgb_to_yuv", ["geo_yuv_to_rgb"]),
        ("geo_clip_path", ["map_clip_path"]),
        ("geo_rope_type", ["geo_model_rope_type", "geo_layer_rope_type"]),
    ],
)
def test_a_far_name_or_one_of_several_is_not(wanted, exports):
    assert near(wanted, exports) is None


@pytest.mark.parametrize(
    "wanted", ["boost::log::v2s_mt_posix::core::get()", "_ZN5boost3log12v2s_mt_posix4core3getEv"]
)
def test_a_cxx_name_in_another_abi_namespace(wanted):
    assert near(wanted, [BOOST], "undefined-reference") == "boost::log::v2_mt_posix::core::get"


@pytest.mark.parametrize(
    ("wanted", "export"),
    [
        ("boost::log::v2_mt_posix::core::set()", BOOST),
        ("geo::Shape::~Shape()", "_ZN3geo5ShapeC1Ev"),
        ("vtable for geo::Shape", "_ZTIN3geo5ShapeE"),
    ],
)
def test_another_member_of_the_class_is_not_near(wanted, export):
    assert near(wanted, [export], "undefined-reference") is None


def test_a_mach_o_name_is_given_as_the_source_spells_it():
    assert near("geo_areas", ["_geo_area"], fixture="geo-old.dylib") == "geo_area"


def test_the_indexes_are_freed_without_a_collection():
    (library,) = laid_out({"libgeo.so": "geo-old.so"})
    gc.disable()
    try:
        before = sum(type(each) is SymbolContext for each in gc.get_objects())
        assert run_checks([Signal("undefined-reference", symbol="geo_absent")], [library], Environment())
        assert sum(type(each) is SymbolContext for each in gc.get_objects()) == before
    finally:
        gc.enable()
