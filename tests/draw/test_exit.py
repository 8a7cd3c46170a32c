import subprocess
import sys

DRAWS_A_PAGE = """
from printkit.draw.draw_sheet import draw_sheet
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet
from printkit.theme import Theme

sheet = Sheet("trial", "Trial", "T-1", lambda settings: [Page("base.html", {})])
draw_sheet(sheet, PageSettings(Options(), Theme(), "Trial pack"))
"""


def test_a_process_that_has_drawn_a_page_exits_without_crashing():
    assert subprocess.run([sys.executable, "-c", DRAWS_A_PAGE], check=False).returncode == 0
