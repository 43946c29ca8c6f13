# docker compose up --scale service=4
x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 35s
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

services:
  proxy:
    <<: *hardened
    build: {context: deploy, dockerfile: proxy.Dockerfile}
    ports: ["${PUZZLE_PUBLISH:-8000}:8080"]
    tmpfs: ["/tmp:size=384m,mode=1777"]  # bodies wait here until they are whole
    mem_limit: 512m
    depends_on:
      service: {condition: service_healthy}

  service:
    <<: *hardened
    build: .
    environment:
      PUZZLE_WORKERS: "2"  # mem_limit allows 300 MB for each
      FORWARDED_ALLOW_IPS: "*"  # trust X-Forwarded-Proto: only the proxy can reach a replica
      PUZZLE_URL_PREFIX:  # these five come from your shell or .env, if set there
      PUZZLE_CORS_ORIGINS:
      PUZZLE_MAX_DEPTH:
      PUZZLE_MAX_TILES:
      PUZZLE_MAX_PICTURE_CELLS:
    tmpfs: ["/tmp:size=64m,mode=1777"]
    mem_limit: 768m
    deploy:
      replicas: 2
