"""What the service says about itself."""

from marshmallow import Schema, fields

from service.api.schemas.common import required


class HealthSchema(Schema):
    status = fields.String(**required("Always `ok`."))
    version = fields.String(required=True)
    compiled = fields.Boolean(**required("Whether the solvers run compiled."))


class IndexSchema(Schema):
    name = fields.String(required=True)
    version = fields.String(required=True)
    usage = fields.String(**required("A curl line that solves a file."))
    links = fields.Dict(fields.String(), fields.String(), **required("The other routes' paths."))
