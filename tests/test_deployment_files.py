import subprocess

import yaml

from samples import ROOT
from servers import BIN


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
