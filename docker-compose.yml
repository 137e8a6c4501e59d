# docker compose up          one server on SQLite, at port 8000
# docker compose up nginx    the `cluster` profile alone: three nodes on Valkey, at port 8080
# Only this machine can reach either, until SWEEPROOM_HOST is 0.0.0.0.

# Each is passed on when it is set outside, or in .env.
x-options: &options
  SWEEPROOM_PUBLIC_URL:
  SWEEPROOM_TRUSTED_PROXY:
  SWEEPROOM_ALLOW_ORIGIN:
  SWEEPROOM_PASSWORD:
  SWEEPROOM_CREATE_PASSWORD:
  SWEEPROOM_ADMIN_TOKEN:
  SWEEPROOM_WRONG_PASSWORDS_PER_MINUTE:
  SWEEPROOM_NO_LOBBY:
  SWEEPROOM_NO_DAILY_TABLE:
  SWEEPROOM_BLOCKED_WORDS:
  SWEEPROOM_AUDIT_LOG:
  SWEEPROOM_MAX_CELLS:
  SWEEPROOM_MAX_LOADED_CELLS:
  SWEEPROOM_MAX_CONNECTIONS:
  SWEEPROOM_MAX_WAITING_CONNECTIONS:
  SWEEPROOM_MAX_ROOM_CONNECTIONS:
  SWEEPROOM_MAX_SEATS:
  SWEEPROOM_MAX_MESSAGE_BYTES:
  SWEEPROOM_MAX_BODY_BYTES:
  SWEEPROOM_MAX_BACKLOG_BYTES:
  SWEEPROOM_MAX_TOTAL_BACKLOG_BYTES:
  SWEEPROOM_NO_RATE_LIMITS:
  SWEEPROOM_MAX_ADDRESS_CONNECTIONS:
  SWEEPROOM_MESSAGE_RATE:
  SWEEPROOM_MESSAGE_BURST:
  SWEEPROOM_CHATS_PER_MINUTE:
  SWEEPROOM_HINTS_PER_MINUTE:
  SWEEPROOM_CODES_PER_MINUTE:
  SWEEPROOM_RESTARTS_PER_MINUTE:
  SWEEPROOM_SEATS_PER_MINUTE:
  SWEEPROOM_PLAYERS_PER_MINUTE:
  SWEEPROOM_ROOMS_PER_MINUTE:
  SWEEPROOM_CELLS_PER_MINUTE:
  SWEEPROOM_VIEWED_CELLS_PER_MINUTE:
  SWEEPROOM_SECTORS_PER_MINUTE:
  SWEEPROOM_WORK_PER_MINUTE:
  SWEEPROOM_SOLVER_PROCESSES:
  SWEEPROOM_SOLVER_SECONDS:
  SWEEPROOM_REQUEST_SECONDS:
  SWEEPROOM_SILENCE_SECONDS:
  SWEEPROOM_IDLE_SECONDS:
  SWEEPROOM_KEEP_DAYS:
  SWEEPROOM_KEEP_WORLD_DAYS:
  SWEEPROOM_KEEP_ROUNDS:

x-server: &server
  build:
    context: .
    dockerfile: server/Dockerfile
  restart: unless-stopped

x-node: &node
  <<: *server
  profiles: [cluster]
  environment:
    <<: *options
    SWEEPROOM_STORE: redis://valkey
    SWEEPROOM_TRUSTED_PROXY: ${SWEEPROOM_SUBNET:-10.213.7}.2,${SWEEPROOM_TRUSTED_PROXY:-}
  depends_on:
    valkey:
      condition: service_healthy

services:
  sweeproom:
    <<: *server
    ports:
      - "${SWEEPROOM_HOST:-127.0.0.1}:${SWEEPROOM_PORT:-8000}:8000"
    environment: *options
    volumes:
      - rooms:/data

  # The cluster's addresses are fixed, because nginx looks its nodes up only once.
  nginx:
    image: nginx:1.28-alpine
    profiles: [cluster]
    ports:
      - "${SWEEPROOM_HOST:-127.0.0.1}:${SWEEPROOM_CLUSTER_PORT:-8080}:8080"
    volumes:
      - ./server/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # The image allows a worker 1,024 connections, and each player takes two.
    command:
      - sh
      - -c
      - sed -i 's/worker_connections .*/worker_connections 65536;/' /etc/nginx/nginx.conf && exec nginx -g 'daemon off;'
    ulimits:
      nofile: 131072
    stop_signal: SIGTERM # the image's SIGQUIT would wait for every player to leave
    extra_hosts: # so that it can start while a node is stopped
      - node1:${SWEEPROOM_SUBNET:-10.213.7}.11
      - node2:${SWEEPROOM_SUBNET:-10.213.7}.12
      - node3:${SWEEPROOM_SUBNET:-10.213.7}.13
    depends_on: [node1, node2, node3]
    networks:
      cluster:
        ipv4_address: ${SWEEPROOM_SUBNET:-10.213.7}.2
    restart: unless-stopped

  node1:
    <<: *node
    networks:
      cluster:
        ipv4_address: ${SWEEPROOM_SUBNET:-10.213.7}.11

  node2:
    <<: *node
    networks:
      cluster:
        ipv4_address: ${SWEEPROOM_SUBNET:-10.213.7}.12

  node3:
    <<: *node
    networks:
      cluster:
        ipv4_address: ${SWEEPROOM_SUBNET:-10.213.7}.13

  valkey:
    image: valkey/valkey:9-alpine
    profiles: [cluster]
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - valkey:/data
    healthcheck:
      test: valkey-cli ping | grep -q PONG
      interval: 2s
      retries: 60
    networks:
      cluster:
        ipv4_address: ${SWEEPROOM_SUBNET:-10.213.7}.3
    restart: unless-stopped

networks:
  cluster:
    ipam:
      config:
        - subnet: ${SWEEPROOM_SUBNET:-10.213.7}.0/24

volumes:
  rooms:
  valkey:
