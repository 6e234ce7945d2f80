services:
  app:
    build: .
    restart: unless-stopped
    depends_on:
      db:
        condition: service_healthy
    environment:
      # The password stays out of the URL, where some characters would need escaping.
      TRESTLE_DATABASE_URL: postgresql://trestle@db/trestle
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in the environment or in .env}
      TRESTLE_PUBLIC_URL: ${TRESTLE_PUBLIC_URL:-}
      TRESTLE_DOMAIN: ${TRESTLE_DOMAIN:-}
      TRESTLE_DOOR: ${TRESTLE_DOOR:-}
      TRESTLE_BACKUPS: ${TRESTLE_BACKUPS:-}
      TRESTLE_LAN: ${TRESTLE_LAN:-}
      TRESTLE_WORKERS: ${TRESTLE_WORKERS:-}
      TRESTLE_METRICS_TOKEN: ${TRESTLE_METRICS_TOKEN:-}
      TRESTLE_PUSH_CONTACT: ${TRESTLE_PUSH_CONTACT:-}
      TRESTLE_COMPUTER_PACE: ${TRESTLE_COMPUTER_PACE:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1,10.213.87.6}
    ports:
      - "${TRESTLE_BIND:-127.0.0.1}:${TRESTLE_PORT:-8000}:8000"
    volumes:
      - backups:/home/trestle/.local/share/trestle
    networks: [default, proxy]

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    depends_on: [app]
    environment:
      TRESTLE_DOMAIN: ${TRESTLE_DOMAIN:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      # A fixed address, so that the app believes X-Forwarded-For from Caddy and from nobody else.
      proxy:
        ipv4_address: 10.213.87.6

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: trestle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in the environment or in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "trestle"]
      interval: 5s
      retries: 12

networks:
  proxy:
    ipam:
      config:
        - subnet: 10.213.87.0/29

volumes:
  backups:
  certificates:
  database:
