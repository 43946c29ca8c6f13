"""`make openapi`: write the served description to openapi.yaml."""

from samples import ROOT
from service.app import create_app
from service.settings import Settings

served = create_app(Settings()).test_client().get("/openapi.yaml")
assert served.status_code == 200, served.text
(ROOT / "openapi.yaml").write_bytes(served.data)
