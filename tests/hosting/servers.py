"""Real servers on 127.0.0.1, each with a throwaway folder, keys and configuration.

The test listens, and starts a server for each connection as inetd would. So a change of
configuration holds from the next connection on. Under root the servers run as `daemon`.
"""

import ipaddress
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Thread

import pytest

PASSWORD = "correct hörse"
_HASH = "$5$test$u7aom2jhy2aw.dLjDjSSY.JgCpGjjPPpWj2obkLRbu2"  # openssl passwd -5
PROFTPD, SSHD, MODULES = Path("/usr/sbin/proftpd"), Path("/usr/sbin/sshd"), Path("/usr/lib/proftpd")


class Server:
    scheme, user, needs = "", "ann@club", ()
    room = None  # the most bytes that a file can grow to
    settings = ""

    def __init__(self):
        if lacking := [str(path) for path in self.needs if not path.exists()]:
            is_required = os.environ.get("CI") == "true" and sys.platform == "linux"
            (pytest.fail if is_required else pytest.skip)(f"needs {lacking}")
        import grp
        import pwd

        self.account = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("daemon")
        self.group = grp.getgrgid(self.account.pw_gid).gr_name
        self.folder = Path(tempfile.mkdtemp(prefix="elo-desk-server-"))  # `daemon` can reach it
        self.site = self.folder / "www" / "club"
        self.site.parent.mkdir()
        self.new_identity()
        self.connections = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.address = f"{self.scheme}://{self.user}@127.0.0.1:{self.port}{self.site}"
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def files(self):
        return files_in(self.site)

    def drop(self):
        for link, process in self.connections:
            with suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)
            process.kill()
            process.wait()
            link.close()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._listener.close()
        self.drop()
        shutil.rmtree(self.folder)

    def _serve(self):
        while True:
            try:
                link, _ = self._listener.accept()
            except OSError:
                return
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            command, options = self._configure(), {}
            if self.room:
                limit = f'trap "" XFSZ; ulimit -f {self.room // 512}; exec "$@"'
                command = ["sh", "-c", limit, "sh", *command]
            if not os.geteuid():
                user, group = self.account.pw_uid, self.account.pw_gid
                options = {"user": user, "group": group, "extra_groups": []}
                for path in (self.folder, *self.folder.rglob("*")):
                    with suppress(FileNotFoundError):
                        os.chown(path, user, group)
            process = subprocess.Popen(command, stdin=link, stdout=link, cwd=self.folder, **options)
            self.connections.append((link, process))

    def _write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        path.chmod(0o600)
        return path


class _Ssh(Server):
    scheme = "sftp"

    def new_identity(self):
        self.public_key, self.fingerprint = new_ssh_key(self.folder / "host_key")


class OpenSsh(_Ssh):
    """It takes keys only, as a password would have to be that of a real account."""

    needs = (SSHD,)

    @property
    def user(self):
        return self.account.pw_name

    def admit(self, home):
        (home / ".ssh").mkdir(exist_ok=True)
        self._write("authorized", new_ssh_key(home / ".ssh" / "id_ecdsa")[0])

    def _configure(self):
        text = f"""
            HostKey {self.folder}/host_key
            AuthorizedKeysFile {self.folder}/authorized
            StrictModes no
            UsePAM no
            PasswordAuthentication no
            KbdInteractiveAuthentication no
            Subsystem sftp internal-sftp {self.settings}
        """
        return [SSHD, "-i", "-e", "-q", "-f", self._write("config", text)]


class _ProFtpd(Server):
    def logins(self):
        """How many passwords have reached it."""
        log = self.folder / "log"
        return log.read_text().count("PASS") if log.exists() else 0

    def _configure(self):
        ids = f"{self.account.pw_uid}:{self.account.pw_gid}"
        users = self._write("users", f"{self.user}:{_HASH}:{ids}::{self.site.parent}:/bin/sh\n")
        text = f"""
            ServerType inetd
            User {self.account.pw_name}
            Group {self.group}
            DefaultAddress 127.0.0.1
            DefaultServer on
            Port {self.port}
            UseIPv6 off
            UseReverseDNS off
            ScoreboardFile off
            DelayEngine off
            DelayTable none
            WtmpLog off
            TransferLog none
            SystemLog none
            LogFormat commands "%m"
            ExtendedLog {self.folder}/log AUTH commands
            AuthOrder mod_auth_file.c
            AuthUserFile {users}
            RequireValidShell off
            UseFtpUsers off
            AllowOverwrite on
            ModulePath {MODULES}
            ModuleControlsACLs all deny user *
            {self._protocol()}
            {self.settings}
        """
        return [PROFTPD, "-q", "-S", "127.0.0.1", "-c", self._write("config", text)]


class Sftp(_Ssh, _ProFtpd):
    needs = (PROFTPD, MODULES / "mod_sftp.so")

    def _protocol(self):
        return f"""
            LoadModule mod_sftp.c
            SFTPEngine on
            SFTPHostKey {self.folder}/host_key
            SFTPAuthMethods password
        """


class Ftps(_ProFtpd):
    """It demands TLS on both channels, and that they share one session."""

    scheme, needs = "ftps", (PROFTPD, MODULES / "mod_tls.so")
    has_tls = True

    def new_identity(self, host="127.0.0.1", days=1):
        """Takes a certificate from a new authority, whose own is in `authority`."""
        authority, certificate, key = _certificates(host, days)
        self.authority = self._write("authority.pem", authority)
        self._write("certificate.pem", certificate + key)

    def _protocol(self):
        text = f"""
            LoadModule mod_tls.c
            TLSEngine on
            TLSRequired on
            TLSECCertificateFile {self.folder}/certificate.pem
        """
        return text if self.has_tls else ""


def files_in(folder):
    """All the files, less the local record and the server's manifest."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".json")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def new_ssh_key(path):
    """Returns its public half and its fingerprint, as OpenSSH gives them."""
    path.unlink(missing_ok=True)
    subprocess.run(
        ["ssh-keygen", "-q", "-t", "ecdsa", "-m", "PEM", "-N", "", "-f", path], check=True
    )
    public = path.with_suffix(".pub")
    listed = subprocess.check_output(["ssh-keygen", "-l", "-f", public], text=True)
    return public.read_text(), listed.split()[1]


def _certificates(host, days):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    signer, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    now, pem = datetime.now(UTC), serialization.Encoding.PEM

    def issue(name, owner, days, *extensions):
        builder = x509.CertificateBuilder(
            x509.Name.from_rfc4514_string("CN=Test authority"),
            x509.Name.from_rfc4514_string(f"CN={name}"),
            owner.public_key(),
            x509.random_serial_number(),
            now - timedelta(days=9),
            now + timedelta(days=days),
        )
        for extension in (
            x509.SubjectKeyIdentifier.from_public_key(owner.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()),
            *extensions,
        ):
            builder = builder.add_extension(extension, isinstance(extension, x509.BasicConstraints))
        return builder.sign(signer, hashes.SHA256()).public_bytes(pem)

    signs_certificates = x509.KeyUsage(*[False] * 5, True, *[False] * 3)
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(host))])
    return (
        issue("Test authority", signer, 1, x509.BasicConstraints(True, None), signs_certificates),
        issue("Test server", key, days, names),
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
    )
