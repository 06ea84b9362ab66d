FROM python:3.11-slim-bookworm

# Pictures of trees need a font, and the libraries that pygraphviz's wheel links to.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        fontconfig fonts-dejavu-core libexpat1 libglib2.0-0 libx11-6 libxext6 libxrender1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 dectsup \
    && install -d -o dectsup -g dectsup /data /keys /models

WORKDIR /source
COPY requirements.txt ./
# The CPU build of torch comes first, so that the pins do not pull in gigabytes of GPU libraries.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install --no-cache-dir --no-deps --index-url "$TORCH_INDEX" "$(grep '^torch==' requirements.txt)" \
    && pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

USER 10001
WORKDIR /data
ENV DECTSUP_HOME=/data \
    DECTSUP_MODELS__FOLDER=/models \
    DECTSUP_PRIVACY__KEY_FILE=/keys/key \
    PYTHONUNBUFFERED=1
# Bakes in the models, Whisper, the parser, the embedded Redis and the compiled sample. The throwaway key never reaches /keys.
RUN python -c "from engine.api import Engine; Engine().models.load_all()" \
    && python -c "from engine.settings import load_settings as load; from engine.speech.transcriber import Transcriber; \
Transcriber(load().voice, load().models.folder).fetch()" \
    && DECTSUP_PRIVACY__KEY_FILE=/tmp/warm/key dectsup --home /tmp/warm/home ask "How long does a cold last?" \
    && rm -rf /tmp/warm /home/dectsup/.cache

VOLUME ["/data", "/keys"]
HEALTHCHECK --interval=30s --timeout=10s --start-period=90s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.getenv('DECTSUP_TELEGRAM__MONITOR_PORT', 9464)}/health\", timeout=5)"]
ENTRYPOINT ["dectsup"]
CMD ["serve"]
