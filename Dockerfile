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
COPY pyproject.toml hatch_build.py README.md LICENSE /src/
COPY service /src/service
RUN /opt/tools/bin/pip wheel --no-deps --no-build-isolation --wheel-dir /tmp/wheel /src \
    && /opt/tools/bin/pip --python /opt/venv/bin/python install --no-deps \
        --prefix /staged /tmp/wheel/*.whl

FROM ${BASE}
COPY --from=dependencies /opt/venv /opt/venv
COPY --from=build /staged /opt/venv
# Without a compiler the build would succeed, and the image would be a hundred times slower.
RUN /opt/venv/bin/python -B -c "from service.puzzles import COMPILED; assert COMPILED"
# The official images ship no .pyc files, so each health check would compile what it imports.
RUN python -m compileall -q -x '/tests?/|-packages/' \
    "$(python -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')"
ARG REVISION=""
LABEL org.opencontainers.image.title="puzzle-service" \
    org.opencontainers.image.description="Solves Regolith Reservoir and Pipe Maze over HTTP" \
    org.opencontainers.image.version="1.6.0" \
    org.opencontainers.image.revision="$REVISION" \
    org.opencontainers.image.licenses="MIT"
# With PUZZLE_SERVICE_IMAGE set, it listens on every interface, at PORT or else 8000.
ENV PATH=/opt/venv/bin:$PATH PUZZLE_SERVICE_IMAGE=1 PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
    CMD ["python", "-m", "service.commands.health_check"]
CMD ["puzzle-service"]
