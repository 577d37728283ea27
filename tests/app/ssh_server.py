"""A real sshd in a network namespace of its own, with one user who has no rights. It needs root.

The only way there is a link whose packets this process carries, so it can delay, count and drop them.
To try things by hand:

    ssh_server.py FOLDER [--root SYSTEM] [--delay-ms 100] [--password WORD] [--unknown-key]
    PATH=FOLDER/bin:$PATH trainyard-cli --host guest@lab devices

SIGUSR1 then cuts or mends the link, and SIGUSR2 prints the bytes that have crossed it.
"""

import argparse
import fcntl
import os
import pathlib
import queue
import secrets
import select
import shlex
import shutil
import signal
import struct
import subprocess
import threading
import time

USER, UID = "guest", 23456
ADDRESS = f"{USER}@lab"

# The server sees no file of the client's in /tmp, /root or /home, and all its processes end with this shell's.
BOOT = """
read -r _
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"
for name in passwd group shadow; do mount --bind "$folder/$name" "$root/etc/$name"; done
mount --bind "$folder/home" "$root/home"
mount --bind "$folder/sshd" "$root/mnt"
for hidden in tmp root $hide; do mount -t tmpfs tmpfs "$root/$hidden"; done
if [ -z "$keep_run" ]; then mount -t tmpfs tmpfs "$root/run"; fi
mkdir -p "$root/run/sshd"
chroot "$root/" /usr/sbin/sshd -D -e -f /mnt/config &
while :; do sleep 3600 & wait; done
"""


def why_unavailable():
    if os.geteuid() != 0 or subprocess.run(["unshare", "--net", "true"], check=False).returncode != 0:
        return "a network namespace needs root"
    if not (pathlib.Path("/usr/sbin/sshd").exists() and shutil.which("ssh") and os.path.exists("/dev/net/tun")):
        return "OpenSSH's server and client and /dev/net/tun are needed"
    return None


def run(*words):
    return subprocess.run([str(word) for word in words], check=True, capture_output=True, text=True).stdout


def open_tunnel(name):
    set_interface, tunnel_without_header = 0x400454CA, 0x1001
    descriptor = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(descriptor, set_interface, struct.pack("16sH", name.encode(), tunnel_without_header))
    return descriptor


class SshServer:
    """`root` is a system with openssh-server, as debootstrap makes one. Otherwise this one's programs serve."""

    def __init__(self, folder, root=None, delay_ms=0, password=None, known_key=True, hide=(), keep_run=False):
        self.folder = pathlib.Path(folder).resolve()
        self.home = self.folder / "home" / USER
        self.delay_ms = delay_ms
        self.is_cut = False
        self.bytes_up = self.bytes_down = 0
        self._closing = False
        subnet = f"10.{200 + secrets.randbelow(50)}.{secrets.randbelow(256)}"
        self._write_accounts(pathlib.Path(root or "/"), password)
        self._write_configuration(f"{subnet}.2", password, known_key)
        places = {
            "root": str(root or ""),
            "folder": str(self.folder),
            "hide": " ".join(hide),
            "keep_run": "y" * keep_run,
        }
        self._server = subprocess.Popen(
            ["unshare", "--net", "--mount", "--pid", "--kill-child", "sh", "-ec", BOOT],
            stdin=subprocess.PIPE,
            stderr=(self.folder / "sshd.log").open("w"),
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", **places},
        )
        while os.readlink(f"/proc/{self._server.pid}/ns/net") == os.readlink("/proc/self/ns/net"):
            time.sleep(0.01)
        self._join_networks(subnet)
        self._server.stdin.write(b"\n")
        self._server.stdin.flush()
        while "listening" not in (log := (self.folder / "sshd.log").read_text()):
            assert self._server.poll() is None, log
            time.sleep(0.02)

    def _write_accounts(self, system, password):
        self.home.mkdir(parents=True, exist_ok=True)
        secret = run("openssl", "passwd", "-6", password).strip() if password else "*"
        added = {
            "passwd": f"{USER}:x:{UID}:{UID}::/home/{USER}:/bin/bash\n",
            "group": f"{USER}:x:{UID}:\n",
            "shadow": f"{USER}:{secret}:20000::::::\n",
        }
        for name, line in added.items():
            (self.folder / name).write_text(("" if name == "shadow" else (system / "etc" / name).read_text()) + line)
        (self.home / ".bashrc").write_text("echo Welcome to the lab\nprintf 'Quota: 12%% used'\necho Be nice >&2\n")
        for path in (self.home, self.home / ".bashrc"):
            os.chown(path, UID, UID)

    def _write_configuration(self, address, password, known_key):
        sshd = self.folder / "sshd"
        sshd.mkdir(exist_ok=True)
        for key in (sshd / "key", self.folder / "key"):
            if not key.exists():
                run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
        (sshd / "authorized").write_text("" if password else (self.folder / "key.pub").read_text())
        (sshd / "banner").write_text("Authorised use only.\n")
        (sshd / "config").write_text(
            "HostKey /mnt/key\nAuthorizedKeysFile /mnt/authorized\nBanner /mnt/banner\nStrictModes no\nPidFile none\n"
        )
        (self.folder / "known_hosts").write_text("lab " + (sshd / "key.pub").read_text() if known_key else "")
        (self.folder / "config").write_text(
            f"Host lab\n  HostName {address}\n  HostKeyAlias lab\n  IdentityFile {self.folder}/key\n"
            f"  UserKnownHostsFile {self.folder}/known_hosts\n"
        )
        # Ssh finds its configuration by the account, whatever HOME says.
        wrapper = self.folder / "bin" / "ssh"
        wrapper.parent.mkdir(exist_ok=True)
        wrapper.write_text(f'#!/bin/sh\nexec /usr/bin/ssh -F {shlex.quote(str(self.folder / "config"))} "$@"\n')
        wrapper.chmod(0o755)

    def _join_networks(self, subnet):
        names = [f"ty{secrets.token_hex(4)}{end}" for end in "cs"]
        near, far = self._tunnels = [open_tunnel(name) for name in names]
        run("ip", "link", "set", names[1], "netns", self._server.pid)
        inside = ["nsenter", f"--net=/proc/{self._server.pid}/ns/net"]
        run(*inside, "ip", "link", "set", "lo", "up")
        for prefix, name, last in (([], names[0], 1), (inside, names[1], 2)):
            run(*prefix, "ip", "address", "add", f"{subnet}.{last}/24", "dev", name)
            run(*prefix, "ip", "link", "set", name, "mtu", 30000, "up")
        for source, target, counter in ((near, far, "bytes_up"), (far, near, "bytes_down")):
            packets = queue.SimpleQueue()
            threading.Thread(target=self._take, args=(source, packets, counter), daemon=True).start()
            threading.Thread(target=self._deliver, args=(packets, target), daemon=True).start()

    def _take(self, source, packets, counter):
        while not self._closing:
            if select.select([source], [], [], 0.1)[0] and not self._closing:
                packet = os.read(source, 65536)
                if not self.is_cut:
                    setattr(self, counter, getattr(self, counter) + len(packet))
                    packets.put((time.monotonic() + self.delay_ms / 2000, packet))

    def _deliver(self, packets, target):
        while True:
            due, packet = packets.get()
            time.sleep(max(0, due - time.monotonic()))
            if not self._closing:
                os.write(target, packet)

    def environment(self):
        """Returns what a client needs to find this server as `ADDRESS`."""
        return {"PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}

    def end_clients(self):
        """Kills every ssh that talks to this server, as a reset connection would end it."""
        subprocess.run(["pkill", "-KILL", "-f", f"^/usr/bin/ssh -F {self.folder}/config"], check=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing = True
        time.sleep(0.15)
        self._server.kill()
        self._server.wait()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder")
    parser.add_argument("--root")
    parser.add_argument("--delay-ms", type=float, default=0, help="of a round trip")
    parser.add_argument("--password")
    parser.add_argument("--unknown-key", action="store_true")
    given = parser.parse_args()
    with SshServer(given.folder, given.root, given.delay_ms, given.password, not given.unknown_key) as server:
        signal.signal(signal.SIGUSR1, lambda *_: setattr(server, "is_cut", not server.is_cut))
        signal.signal(signal.SIGUSR2, lambda *_: print(server.bytes_up, "up,", server.bytes_down, "down", flush=True))
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"{ADDRESS} is up, as process {os.getpid()}", flush=True)
        try:
            while True:
                signal.pause()
        except KeyboardInterrupt:
            return


if __name__ == "__main__":
    main()
