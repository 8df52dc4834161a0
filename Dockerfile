ARG BASE=docker.io/library/python:3.11-slim
FROM $BASE

COPY . /src
RUN python -m venv /opt/snugtable
ENV PATH=/opt/snugtable/bin:$PATH
RUN pip install --no-cache-dir --constraint /src/requirements.txt "/src[postgres]"

# Start-up copies the coach's table and the compressed static files from here.
RUN SNUGTABLE_DATA_DIR=/opt/snugtable/image SNUGTABLE_SECRET_KEY=unused snugtable shell --command \
        "from snugtable.server import start_up; start_up.prepare_files()" \
    && chmod -R a+rX /opt/snugtable/image

# Any user may run it. There is no VOLUME, which Railway refuses: start-up checks for one instead.
RUN install -d -m 777 -o 10001 -g 10001 /data
ENV SNUGTABLE_DATA_DIR=/data PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD python -c "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:$PORT/healthz')"
CMD exec snugtable serve --bind "0.0.0.0:$PORT"
