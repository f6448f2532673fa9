# Two nodes and a gateway, at http://127.0.0.1:7777. Start it with: POSTGRES_PASSWORD=… docker compose up
x-node: &node
  build: .
  restart: unless-stopped
  # Time to drain.
  stop_grace_period: 60s
  depends_on: [nats, postgres]
  environment:
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}

services:
  nats:
    image: nats:2
    command: [--jetstream, --store_dir, /data]
    restart: unless-stopped
    volumes: ["nats:/data"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: muster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["postgres:/var/lib/postgresql/data"]

  east:
    <<: *node
    command: node --name east --data /data --nats nats://nats:4222 --database postgres://muster@postgres/muster
    volumes: ["east:/data"]

  west:
    <<: *node
    command: node --name west --data /data --nats nats://nats:4222 --database postgres://muster@postgres/muster
    volumes: ["west:/data"]

  gateway:
    build: .
    command: gateway --host 0.0.0.0 --nats nats://nats:4222 --config /etc/muster/gateway.yaml
    configs: [{ source: gateway, target: /etc/muster/gateway.yaml }]
    restart: unless-stopped
    depends_on: [nats]
    ports: ["127.0.0.1:7777:7777"]

configs:
  gateway:
    # A proxy on the host, or in a container here, reaches the gateway from an address of the network below.
    content: |
      trustedProxies: [172.29.77.0/24]

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.77.0/24 }]

volumes:
  nats:
  postgres:
  east:
  west:
