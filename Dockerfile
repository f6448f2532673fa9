FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack && npm install --global --prefix /opt/muster ./muster-realm-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/muster /opt/muster
ENV PATH=/opt/muster/bin:$PATH
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 7777
ENTRYPOINT ["muster"]
CMD ["start", "--host", "0.0.0.0", "--data", "/data"]
