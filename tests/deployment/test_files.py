import shutil
import subprocess

import yaml

from samples import ROOT
from servers import BIN
from service import __version__


def test_the_kubernetes_manifest_is_valid():
    command = [BIN / "kubernetes-validate", "--strict", ROOT / "deploy/kubernetes.yaml"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout.count("passed for")) == (0, 3), result.stdout


def test_compose_publishes_only_the_proxy_and_confines_both():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    for service in services.values():
        assert (service["read_only"], service["cap_drop"]) == (True, ["ALL"])
        assert "mem_limit" in service


def test_the_memory_given_to_a_replica_allows_300_mb_for_each_worker():
    deployment, *_ = yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())
    (pod,) = deployment["spec"]["template"]["spec"]["containers"]
    requested = int(pod["resources"]["requests"]["memory"].removesuffix("Mi"))
    assert requested >= 300 * int(pod["env"][0]["value"])
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["service"]
    limit = int(compose["mem_limit"].removesuffix("m"))
    assert limit >= 300 * int(compose["environment"]["PUZZLE_WORKERS"])


def test_the_image_and_the_manifest_name_this_version():
    assert f'image.version="{__version__}"' in (ROOT / "Dockerfile").read_text()
    assert f"puzzle-service:{__version__}\n" in (ROOT / "deploy/kubernetes.yaml").read_text()


def test_make_refuses_too_old_a_python_and_leaves_nothing_behind(tmp_path):
    for name in ("Makefile", "pyproject.toml", "hatch_build.py"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9)")
    old = f"PYTHON=PYTHONPATH=. {BIN / 'python'}"
    result = subprocess.run(["make", "run", old], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, "3.11 or later" in result.stderr) == (2, True)
    assert not (tmp_path / ".venv").exists()
