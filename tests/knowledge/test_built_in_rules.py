import re

import pytest

from bot.curation.check import check_rules
from bot.curation.tables import check_tables
from bot.knowledge import load_rules
from bot.knowledge.loading import BUILT_IN, built_in_files, retired_ids
from bot.resources import load_yaml
from bot.vocabulary import CAUSES


def test_every_recipe_is_sound_and_passes_its_examples():
    assert [str(fault) for fault in check_rules(built_in_files(), built_in=True)] == []


@pytest.mark.slow
def test_claims_and_causes_pass_their_examples():
    assert [str(fault) for fault in check_tables()] == []


def test_each_cause_has_a_file_of_recipes():
    causes = {path.stem: {entry["cause"] for entry in load_yaml(path)} for path in BUILT_IN.glob("*.yml")}
    assert causes == {cause: {cause} for cause in CAUSES}


def test_a_retired_id_stands_for_a_recipe_that_exists():
    ids = {recipe.id for recipe in load_rules().recipes}
    assert ids.isdisjoint(retired_ids())
    assert ids.issuperset(retired_ids().values())


def test_no_reference_leaves_a_mention_on_a_thread():
    references = [url for recipe in load_rules().recipes for url in recipe.references]
    assert [url for url in references if re.match(r"https://github\.com/.*/(issues|pull)/", url)] == []
