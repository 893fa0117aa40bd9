"""URLs as hosting services hand them out."""

import shutil
import subprocess
from pathlib import Path

import pytest

from storage.connection import connect
from storage.db.database import Unusable
from tests.postgres import ON_POSTGRES, PASSWORD, Server

pytestmark = ON_POSTGRES


async def ask(url, sql="SELECT 1"):
    db = await connect(url)
    try:
        return (await db.read(sql))[0][0]
    finally:
        await db.close()


async def test_the_parameters_of_other_clients_work(url):
    query = (
        "connect_timeout=15&channel_binding=prefer&sslmode=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30"
        "&target_session_attrs=read-write&sslsni=1&options=-c%20work_mem%3D5MB"
    )
    assert await ask(f"{url}?{query}", "SHOW work_mem") == "5MB"


@pytest.mark.parametrize(
    "parameter",
    [
        "connect_timeout=soon",
        "channel_binding=require",
        "sslmode=yes",
        "sslrootcert=missing.pem&sslmode=verify-full",
        "pgbouncer=true",
    ],
)
async def test_a_parameter_that_cannot_work_is_named(url, parameter):
    with pytest.raises(Unusable, match=parameter.partition("=")[0]) as refused:
        await connect(f"{url}?{parameter}")
    assert PASSWORD not in str(refused.value)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
async def test_a_required_channel_binding_is_met_by_checking_the_certificate(database_kind, monkeypatch):
    with Server() as server:
        data = Path(server.sql("SHOW data_directory"))
        certificate, key = data / "server.crt", data / "server.key"
        name = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *name, "-out", certificate, "-keyout", key]
        subprocess.run(make, check=True, capture_output=True, user=data.stat().st_uid)  # noqa: ASYNC221, ASYNC240
        server.sql("ALTER SYSTEM SET ssl = on")
        server.stop()
        server.start()
        url = f"{server.new_database()}?sslmode=require&channel_binding=require"
        encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"

        with pytest.raises(Unusable, match="channel_binding"):
            await connect(url)
        assert await ask(f"{url}&sslrootcert={certificate}", encrypted)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await ask(url, encrypted)
        assert await ask(url.replace("channel_binding=require", "sslrootcert=system"), encrypted)
