# Put DECTSUP_TELEGRAM__TOKEN, and any other settings, in a file named .env beside this one. See docs/deploy.md.
name: dectsup

x-dectsup: &dectsup
  build: .
  env_file: .env
  environment: &environment
    DECTSUP_REDIS__URL: ${DECTSUP_REDIS__URL:-redis://redis:6379/0}
  volumes:
    - data:/data
    - key:/keys
  networks: [default, store]
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  init: true
  stop_grace_period: 35s # Draining takes 28 s at most.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  bot:
    <<: *dectsup
    command: [serve]

  # Extra workers: docker compose up -d --scale worker=2
  worker:
    <<: *dectsup
    command: [serve, --only, worker]
    deploy:
      replicas: 0

  # `docker compose logs console` prints the link that signs you in.
  console:
    <<: *dectsup
    command: [console, --port, "8765"]
    environment:
      <<: *environment
      DECTSUP_CONSOLE__HOST: 0.0.0.0
    ports:
      - 127.0.0.1:8765:8765
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8765), 5)"]

  redis:
    image: redis:7.2-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
    restart: unless-stopped

networks:
  store:
    internal: true

volumes:
  data:
  key:
  redis:
