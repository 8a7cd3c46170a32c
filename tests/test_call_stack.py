import pytest

from printkit.call_stack import with_roomy_stack

resource = pytest.importorskip("resource")


def descend(depth):
    return depth and descend(depth - 1)


def page_faults_of_descents():
    descend(600)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(500):
        descend(600)
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before


def test_recursion_asks_the_system_for_no_more_memory():
    assert with_roomy_stack(page_faults_of_descents) < 500
