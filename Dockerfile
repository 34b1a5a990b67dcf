FROM node:24-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npm run prepare

FROM node:24-trixie-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates ffmpeg tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node /data

# A config file mounted at /app/video-style.config.ts can import every package by its name.
WORKDIR /app
COPY --from=build /source/bundle/node_modules node_modules
# The apps read .env from a folder mounted at /project, as in compose.yaml. The mount is optional.
RUN ln --symbolic /project/.env .env
ENV NODE_ENV=production \
  PATH=/app/node_modules/.bin:$PATH \
  HOST=0.0.0.0 \
  VIDEO_STYLE_STORAGE_DIR=/data

USER node
EXPOSE 3000
ENTRYPOINT ["tini", "--"]
# The other commands are video-style-worker and video-style.
CMD ["video-style-admin"]
