# From the repository's root:
#   docker build -f deploy/Dockerfile -t brillig .
#   docker build -f deploy/Dockerfile -t my-bot --build-context bot=path/to/my-bot .

FROM scratch AS bot
COPY bot/brillig/demo /

FROM python:3.12-slim AS build
COPY pyproject.toml README.md /source/
COPY models /source/models
COPY bot /source/bot
COPY skills /source/skills
RUN python -m venv /opt/brillig && /opt/brillig/bin/pip install --no-cache-dir /source
# The bot passes through this stage, so that no layer of the image holds its transcripts.
COPY --from=bot / /bot
RUN rm -rf /bot/data

FROM python:3.12-slim
ENV PATH=/opt/brillig/bin:$PATH BRILLIG_CACHE_DIR=/var/cache/brillig
RUN useradd --uid 10001 --create-home brillig && install -d -o brillig /var/cache/brillig /data
COPY --from=build /opt/brillig /opt/brillig
USER 10001
# Loading a bot downloads and converts the encoder, so a container starts without the network.
RUN HF_HOME=/tmp/download brillig analyze < /dev/null && rm -rf /tmp/download
COPY --from=build --chown=10001 /bot /bot
RUN brillig ask /bot < /dev/null
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["brillig"]
CMD ["serve", "/bot", "--host", "0.0.0.0", "--data-dir", "/data"]
