# Built from the top of the repository: docker build -f server/Dockerfile .
FROM python:3.13-slim

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /src

# The dependencies first, so that this layer outlives changes to the code.
COPY server/requirements.txt server/
RUN pip install --require-hashes -r server/requirements.txt

COPY pyproject.toml README.md LICENSE ./
COPY server/sweeproom server/sweeproom
COPY client client
RUN pip install --no-deps .

RUN useradd --uid 10001 --no-create-home sweeproom && install -d -o sweeproom /data
USER sweeproom
WORKDIR /data
VOLUME /data

ENV SWEEPROOM_HOST=0.0.0.0 SWEEPROOM_PORT=8000 SWEEPROOM_STORE=/data/rooms.db
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(f\"http://127.0.0.1:{os.environ['SWEEPROOM_PORT']}/readyz\")"]
CMD ["sweeproom", "serve"]
