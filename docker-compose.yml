services:
  sweeproom:
    build:
      context: .
      dockerfile: server/Dockerfile
    ports:
      - "${SWEEPROOM_PORT:-8000}:8000"
    environment:
      # Passed on when they are set outside.
      SWEEPROOM_PUBLIC_URL:
      SWEEPROOM_TRUSTED_PROXY:
      SWEEPROOM_ALLOW_ORIGIN:
    volumes:
      - rooms:/data
    restart: unless-stopped

volumes:
  rooms:
