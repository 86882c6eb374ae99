FROM node:22-bookworm-slim AS packages
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --no-audit --no-fund

FROM golang:1.26-bookworm AS build
ENV CGO_ENABLED=0
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=packages /src/node_modules node_modules
ARG VERSION=development
RUN go build -trimpath -ldflags "-s -w -X sayso/internal/cli.release=${VERSION}" -o /out/sayso ./cmd/sayso \
 && go run ./tools/notices > /out/NOTICES.txt

FROM debian:bookworm-slim
# Debian keeps only the newest browser, so its version cannot be pinned.
# hadolint ignore=DL3008
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      ca-certificates chromium-headless-shell fonts-liberation fonts-noto-color-emoji git tini \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --create-home --uid 1000 sayso \
 && install --directory --owner sayso /work
COPY --from=build /out/sayso /usr/local/bin/
COPY --from=build /out/NOTICES.txt /src/LICENSE /usr/share/doc/sayso/
# Container engines deny the user namespaces that the browser's sandbox is made of.
ENV SAYSO_NO_SANDBOX=1
USER 1000
WORKDIR /work
ENTRYPOINT ["tini", "--", "sayso"]
CMD ["run"]
