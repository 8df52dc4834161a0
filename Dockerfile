FROM python:3.11-slim

COPY . /src
RUN python -m venv /opt/snugtable
RUN /opt/snugtable/bin/pip install --no-cache-dir --constraint /src/requirements.txt "/src[postgres]"
RUN mkdir /data && chown 10001:10001 /data

ENV PATH=/opt/snugtable/bin:$PATH SNUGTABLE_DATA_DIR=/data PORT=8000
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD python -c "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:$PORT/healthz')"
CMD exec snugtable serve --bind "0.0.0.0:$PORT"
