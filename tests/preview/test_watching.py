from pathlib import Path

import pytest

from printkit.pipeline.job import prepare
from printkit.preview.file_watcher import snapshot
from printkit.preview.page_content_hash import fingerprint
from printkit.problems import Location, Problems, Text
from printkit.read.chain import bundled_packs
from tests.packs import write_pack
from tests.preview.running import save


@pytest.mark.parametrize(
    "name", ["survivors/meg.jpg", "own.ttf", "templates/theme.css", "templates/note.md"]
)
def test_pictures_fonts_and_templates_are_assets(pack, name):
    save(pack / name, "one")
    before = snapshot(pack)
    save(pack / name, "two")
    assert snapshot(pack).assets != before.assets


@pytest.mark.parametrize("name", ["survivors/cast.csv", "pack.yaml", "output/pack.pdf"])
def test_content_and_output_keep_the_workers_warm(pack, name):
    before = snapshot(pack)
    save(pack / name, "extends: left-416-dead")
    after = snapshot(pack)
    assert after != before
    assert after.assets == before.assets


@pytest.mark.parametrize("name", [".git/index", "survivors/~$cast.xlsx", "survivors/.meg.yaml.swp"])
def test_litter_changes_nothing(pack, name):
    before = snapshot(pack)
    save(pack / name, "x")
    assert snapshot(pack) == before


def test_mending_an_unreadable_chain_is_a_change_though_no_watched_file_changes(tmp_path):
    pack = write_pack(tmp_path / "own", manifest="extends: ../base")
    missing = snapshot(pack)
    write_pack(tmp_path / "base", manifest="title: [")
    broken = snapshot(pack)
    write_pack(tmp_path / "base")
    assert missing != broken != snapshot(pack)
    assert tmp_path / "base" in snapshot(pack).folders


def test_a_fingerprint_follows_the_words_and_not_their_line():
    def of(words, line):
        return fingerprint([Text(words, Location("meg.yaml", line))], {})

    assert of("Meg", 1) == of("Meg", 2) != of("Peg", 1)


def test_a_path_stands_for_the_files_at_or_beneath_it():
    def of(path, version):
        return fingerprint(Path(path), {"/pack/art/meg.png": (version,)})

    assert of("/pack/art/meg.png", 1) != of("/pack/art/meg.png", 2)
    assert of("/pack/art", 1) != of("/pack/art", 2)
    assert of("/pack/ar", 1) == of("/pack/ar", 2)


def test_what_cannot_be_described_never_counts_as_unchanged():
    context = {"paint": lambda: None}
    assert fingerprint(context, {}) != fingerprint(context, {})


@pytest.mark.parametrize("bundled_pack", bundled_packs())
def test_a_cover_that_has_not_changed_is_not_drawn_again(bundled_pack):
    job = prepare(bundled_pack, {"only": ("cover",)}, Problems())
    first, second = (job.sheets[0].compose(job.settings) for _ in range(2))
    assert fingerprint(first, {}) == fingerprint(second, {})
