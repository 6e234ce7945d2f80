FROM python:3.13-slim

COPY . /src
RUN python -m venv /opt/trestle \
    && /opt/trestle/bin/pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system --create-home trestle

USER trestle
WORKDIR /home/trestle
# Made here, so that a volume mounted on it belongs to this user.
RUN mkdir -p -m 700 .local/share/trestle
ENV PATH=/opt/trestle/bin:$PATH TRESTLE_CONTAINER=true
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
CMD ["trestle", "serve", "--host", "0.0.0.0"]
