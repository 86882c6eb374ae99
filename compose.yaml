# SPECS=path/to/project docker compose run --rm sayso run --base-url http://host.docker.internal:3000
# For a local model, add `--profile model` and set AI_PROVIDER=ollama and AI_MODEL.
services:
  sayso:
    build: .
    image: sayso
    volumes:
      - ${SPECS:-./examples/taskflow}:/work
    environment:
      AI_PROVIDER:
      AI_MODEL:
      OLLAMA_BASE_URL: http://ollama:11434
    extra_hosts:
      - host.docker.internal:host-gateway
    shm_size: 1gb
    cap_drop: [ALL]

  ollama:
    profiles: [model]
    image: ollama/ollama
    volumes:
      - models:/root/.ollama

volumes:
  models:
