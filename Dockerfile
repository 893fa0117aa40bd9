FROM python:3.12-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/maumau \
    && /opt/maumau/bin/pip install --no-cache-dir --constraint constraints.txt '.[metrics,postgres]'

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin maumau \
    && install --directory --owner=maumau --group=maumau --mode=700 /data
COPY --from=build /opt/maumau /opt/maumau
ENV PATH="/opt/maumau/bin:$PATH" PYTHONUNBUFFERED=1
USER 10001
# The bot looks for maumau.db and config.toml in its working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["maumau"]
