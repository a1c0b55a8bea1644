"""Answers 200 to a request that openapi-core finds valid, and 422 with the reasons to any other."""

import json
import sys

from openapi_core import Config, OpenAPI
from openapi_core.contrib.werkzeug import WerkzeugOpenAPIRequest
from werkzeug import Request, Response, run_simple

path, port = sys.argv[1:]
with open(path) as file:
    api = OpenAPI.from_dict(json.load(file), config=Config(spec_validator_cls=None))


@Request.application
def judge(request):
    errors = api.request_validator.iter_errors(WerkzeugOpenAPIRequest(request))
    reasons = [f"{error}: {error.__cause__}" for error in errors]
    return Response(json.dumps({"validation": reasons}), 422 if reasons else 200, mimetype="application/json")


run_simple("127.0.0.1", int(port), judge)
