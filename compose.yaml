# One bot on SQLite:            docker compose up -d
# Two processes on PostgreSQL:  docker compose --profile postgres up -d
#
# A file .env beside this one holds DISCORD_TOKEN or DISCORD_TOKEN_FILE, any MAUMAU_SECTION__KEY,
# and for PostgreSQL a POSTGRES_PASSWORD. See docs/operating.md.
name: maumau

x-environment: &environment
  DISCORD_TOKEN: ${DISCORD_TOKEN:-}
  DISCORD_TOKEN_FILE: ${DISCORD_TOKEN_FILE:+/run/secrets/discord_token}
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  MAUMAU_MONITOR__ENABLED: "true"
  MAUMAU_MONITOR__PORT: "9108"

x-shared-database: &shared-database
  MAUMAU_STORAGE__URL: postgresql://maumau@postgres/maumau
  MAUMAU_DISCORD__SHARD_COUNT: "2"

x-logging: &logging
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

x-bot: &bot
  build: .
  init: true
  restart: unless-stopped
  mem_limit: ${BOT_MEMORY:-1g}
  logging: *logging
  cap_drop: [ALL]
  secrets: [discord_token]
  env_file:
    - path: .env
      required: false
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:9108/healthz')"]
    start_period: 1m

x-shard: &shard
  <<: *bot
  profiles: [postgres]
  depends_on:
    postgres:
      condition: service_healthy
  volumes:
    - config:/data # Both processes read /data/config.toml.

services:
  bot:
    <<: *bot
    profiles: ["", sqlite] # The empty name is active only while no profile is chosen.
    environment: *environment
    volumes:
      - sqlite:/data

  bot-0:
    <<: *shard
    environment:
      <<: [*environment, *shared-database]
      MAUMAU_DISCORD__SHARD_IDS: "0"

  bot-1:
    <<: *shard
    environment:
      <<: [*environment, *shared-database]
      MAUMAU_DISCORD__SHARD_IDS: "1"

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    mem_limit: ${POSTGRES_MEMORY:-1g}
    logging: *logging
    environment:
      POSTGRES_USER: maumau
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=maumau]
      interval: 5s

secrets:
  discord_token:
    file: ${DISCORD_TOKEN_FILE:-/dev/null}

volumes:
  config:
  sqlite:
  postgres:
