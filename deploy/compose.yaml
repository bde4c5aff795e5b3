# Needs the five passwords in the environment or in .env: see docs/deployment.md.
name: quoridor

# Docker keeps a container's whole log unless it is told otherwise.
x-logging: &logging
  driver: json-file
  options: {max-size: 10m, max-file: "4"}

x-container: &container
  logging: *logging
  env_file: kubernetes/settings.env
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 20s
  mem_limit: 768m

x-service: &service
  <<: *container
  depends_on:
    postgres: {condition: service_healthy}

services:
  postgres:
    image: postgres:17
    logging: *logging
    # With Docker's 10 s, a long checkpoint would end in a kill.
    stop_grace_period: 60s
    restart: unless-stopped
    environment:
      POSTGRES_DB: quoridor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      GAME_DB_PASSWORD: ${GAME_DB_PASSWORD:?set it in .env}
      RATING_DB_PASSWORD: ${RATING_DB_PASSWORD:?set it in .env}
      MATCHMAKING_DB_PASSWORD: ${MATCHMAKING_DB_PASSWORD:?set it in .env}
    # A failed statement's detail can quote the row, and rows hold hashes and keys.
    command: [postgres, -c, max_connections=200, -c, log_error_verbosity=terse]
    volumes:
      - data:/var/lib/postgresql/data
      - ./kubernetes/init.sql:/docker-entrypoint-initdb.d/init.sql:ro
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1]
      interval: 2s
      retries: 60

  game-service:
    <<: *service
    image: quoridor/game-service
    build: {context: ., target: service, args: {SERVICE: game-service}}
    mem_limit: 1536m
    environment:
      QUORIDOR_DB_USER: game
      QUORIDOR_DB_PASSWORD: ${GAME_DB_PASSWORD}

  rating-service:
    <<: *service
    image: quoridor/rating-service
    build: {context: ., target: service, args: {SERVICE: rating-service}}
    environment:
      QUORIDOR_DB_USER: rating
      QUORIDOR_DB_PASSWORD: ${RATING_DB_PASSWORD}
      QUORIDOR_ADMIN_PASSWORD: ${QUORIDOR_ADMIN_PASSWORD:?set it in .env}
      QUORIDOR_TELEGRAM_TOKEN: ${QUORIDOR_TELEGRAM_TOKEN:-}
      QUORIDOR_WEBHOOK_URL: ${QUORIDOR_WEBHOOK_URL:-}
      QUORIDOR_WEBHOOK_SECRET: ${QUORIDOR_WEBHOOK_SECRET:-}

  matchmaking-service:
    <<: *service
    image: quoridor/matchmaking-service
    build: {context: ., target: service, args: {SERVICE: matchmaking-service}}
    environment:
      QUORIDOR_DB_USER: matchmaking
      QUORIDOR_DB_PASSWORD: ${MATCHMAKING_DB_PASSWORD}

  gateway:
    <<: *container
    image: quoridor/gateway
    build: {context: ., target: gateway}
    command: [--metrics-port, "8081"]
    ports: ["127.0.0.1:8080:8080"]

  # Started by: docker compose --profile monitoring up
  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v2.53.0
    logging: *logging
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    command: [--config.file=/etc/quoridor/prometheus-compose.yml, --storage.tsdb.path=/prometheus]
    volumes:
      - ./monitoring:/etc/quoridor:ro
      - metrics:/prometheus
    ports: ["127.0.0.1:9090:9090"]

volumes:
  data:
  metrics:
