"""The body of every error response (RFC 9457)."""

from marshmallow import fields

from service.api.error_codes import ERRORS, HINT_CODES
from service.api.schemas.common import SkipNoneSchema, open_enum, optional, required


class ProblemSchema(SkipNoneSchema):
    type = fields.String(dump_default="about:blank", **required("Always `about:blank`."))
    title = fields.String(**required("The name of the status."))
    status = fields.Integer(required=True)
    code = open_enum("What is wrong, for a program.", ERRORS)
    detail = fields.String(**required("What is wrong, for a person."))
    line = fields.Integer(**optional("Counted from 1 in the text as sent."))
    column = fields.Integer(**optional("Counted from 1, in code points."))
    excerpt = fields.String(**optional("The line, or the part of it around the column."))
    hint = fields.String(**optional("What to do, when the cause is known."))
    hint_code = open_enum("Which hint it is, for a program.", HINT_CODES, is_required=False)
    errors = fields.Dict(
        fields.String(),
        fields.List(fields.String()),
        **optional("For `invalid_request`: each field's messages."),
    )
    request_id = fields.String(**required("The same as the `X-Request-ID` header."))
