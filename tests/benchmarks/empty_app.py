"""The yardstick for throughput: a Flask route that reads the body and does nothing with it."""

from flask import Flask, request

app = Flask(__name__)


@app.post("/v1/solve")
def read():
    request.get_data()
    return ""
