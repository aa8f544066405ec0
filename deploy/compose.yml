# DOMAIN=chat.example.com BOT=/path/to/my-bot docker compose -f deploy/compose.yml up -d
# Secrets such as BRILLIG_ADMIN_TOKEN go in deploy/secrets.env.
name: brillig

services:
  brillig:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, /bot, --host, 0.0.0.0, --workers, "${WORKERS:-2}"]
    env_file:
      - {path: secrets.env, required: false}
    environment:
      BRILLIG_REDIS_URL: redis://redis:6379
      BRILLIG_TRUSTED_PROXIES: 172.29.0.0/24
    volumes:
      - ${BOT:?set BOT to your bot folder}:/bot:ro
      - cache:/var/cache/brillig
    depends_on:
      redis: {condition: service_healthy}
    stop_grace_period: 30s
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes: [redis:/data]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the public host name}
      UPSTREAM: brillig:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{subnet: 172.29.0.0/24}]

volumes:
  cache:
  redis:
  certificates:
