# Any Debian-based image with Python 3.11 or later, its headers and its venv module.
ARG BASE=python:3.13-slim-trixie

FROM ${BASE} AS dependencies
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY requirements/runtime.txt /tmp/
RUN python -m venv /opt/tools && python -m venv --without-pip /opt/venv \
    && /opt/tools/bin/pip --python /opt/venv/bin/python install --no-deps -r /tmp/runtime.txt

FROM dependencies AS build
# The official images bring Python's headers; Debian's own Python has them in a package.
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev \
    $(test -e /usr/local/bin/python || echo python3-dev)
COPY requirements/build.txt /tmp/
RUN /opt/tools/bin/pip install --no-deps -r /tmp/build.txt
COPY pyproject.toml README.md LICENSE /src/
COPY service /src/service
RUN /opt/tools/bin/pip wheel --no-deps --no-build-isolation --wheel-dir /tmp/wheel /src \
    && /opt/tools/bin/pip --python /opt/venv/bin/python install --no-deps \
        --prefix /staged /tmp/wheel/*.whl

FROM ${BASE}
COPY --from=dependencies /opt/venv /opt/venv
COPY --from=build /staged /opt/venv
ENV PATH=/opt/venv/bin:$PATH PUZZLE_BIND=0.0.0.0:8000 PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["python", "-c", \
    "import http.client, os; port = os.environ['PUZZLE_BIND'].rpartition(':')[2]; \
c = http.client.HTTPConnection('127.0.0.1', int(port), timeout=4); c.request('GET', '/health'); \
raise SystemExit(c.getresponse().status != 200)"]
CMD ["puzzle-service"]
