# From the repository's root: docker build -f deploy/Dockerfile -t unotable .
FROM python:3.11-slim-bookworm

COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" \
    && useradd --system --uid 10001 unotable \
    && install -d -o unotable -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENV UNOTABLE_DATABASE_URL=sqlite:////data/unotable.db \
    UNOTABLE_WEBHOOK_HOST=0.0.0.0 \
    UNOTABLE_APP_HOST=0.0.0.0 \
    UNOTABLE_HEALTH_PORT=9090

HEALTHCHECK CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$UNOTABLE_HEALTH_PORT/healthz')"
ENTRYPOINT ["unotable"]
CMD ["run"]
