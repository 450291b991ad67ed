# The server and its site: see docs/hosting.md.
FROM rust:1.95-trixie AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo xtask web && cargo build --release --locked --no-default-features

FROM debian:trixie-slim
COPY --from=build /source/target/release/switchback /usr/local/bin/
COPY --from=build /source/dist /srv/site
RUN install -d -o nobody /data
ENV SWITCHBACK_HOME=/data
VOLUME /data
USER nobody
EXPOSE 8080
ENTRYPOINT ["switchback", "serve", "--listen", "0.0.0.0:8080", "--site", "/srv/site"]
