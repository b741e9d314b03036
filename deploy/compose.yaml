# Two bots that share one PostgreSQL, each with half of the shards. From the project's root, with DISCORD_TOKEN
# and POSTGRES_PASSWORD in .env:
#
#     docker compose --file deploy/compose.yaml --env-file .env up --detach --build
name: threadtop

x-bot: &bot
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
    # The image has no certificate, and the project's network does not leave this machine.
    THREADTOP_DATABASE: postgresql://threadtop@postgres/threadtop?sslmode=disable
    # Apart from the address, so that none of its characters needs escaping there.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a password of your own choosing in .env}
    THREADTOP_PRIVACY_URL: ${THREADTOP_PRIVACY_URL:-}
    THREADTOP_BACKUPS: /data
  # Both bots share the daily dumps. THREADTOP_BACKUPS in .env puts them in a folder that user 1000 owns.
  volumes:
    - ${THREADTOP_BACKUPS:-backups}:/data
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9400/health')"]
    start_period: 1m

# No port is published: the database and the metrics are reached only from this project's network.
services:
  bot-a:
    <<: *bot
    command: [run, --shards, 0-1/4, --metrics, "0.0.0.0:9400"]

  bot-b:
    <<: *bot
    command: [run, --shards, 2-3/4, --metrics, "0.0.0.0:9400"]

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: threadtop
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      # Over TCP, since the server that makes the database at the first start listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=threadtop]
      interval: 5s

volumes:
  backups:
  postgres:
