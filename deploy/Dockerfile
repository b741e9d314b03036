# From the project's root: docker build --file deploy/Dockerfile --tag threadtop .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/threadtop uv sync --frozen --no-dev --no-editable --compile-bytecode \
    --all-packages --extra postgres --extra metrics
# More games: any wheels that have been put in deploy/.
RUN find . -path './deploy/*.whl' -exec uv pip install --compile-bytecode --python /opt/threadtop {} +

FROM python:3.11-slim
# pg_dump makes the backups of PostgreSQL. It must be no older than the server.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 --create-home --home-dir /data threadtop
COPY --from=build /opt/threadtop /opt/threadtop
ENV PATH=/opt/threadtop/bin:$PATH PYTHONUNBUFFERED=1
USER threadtop
# The daily backups and, with SQLite, the database are kept in the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["threadtop"]
CMD ["run"]
