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
      TRESTLE_LAN: ${TRESTLE_LAN:-}
      TRESTLE_WORKERS: ${TRESTLE_WORKERS:-}
      TRESTLE_METRICS_TOKEN: ${TRESTLE_METRICS_TOKEN:-}
      TRESTLE_PUSH_CONTACT: ${TRESTLE_PUSH_CONTACT:-}
      TRESTLE_COMPUTER_PACE: ${TRESTLE_COMPUTER_PACE:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    ports:
      - "${TRESTLE_BIND:-127.0.0.1}:${TRESTLE_PORT:-8000}:8000"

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

volumes:
  database:
