import re
import runpy
import shutil

import pytest
from conftest import ROOT, SCENES

TABLE = "Club,Ball Speed,Launch Angle,Spin Rate,Carry\n" + "".join(
    f"7 Iron,{100 + it},{17 + it % 3},{6000 + 170 * (it % 4)},{138 + 2 * it}\n" for it in range(6)
)


@pytest.mark.parametrize("page", ["python.md", "integrators.md"])
def test_the_manuals_python_runs(page, tmp_path, monkeypatch):
    shutil.copytree(SCENES, tmp_path / "examples/scenes")
    (tmp_path / "session.csv").write_text(TABLE)
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL
    )
    assert snippets
    (tmp_path / "page.py").write_text("".join(snippets), "utf-8")
    runpy.run_path("page.py")
