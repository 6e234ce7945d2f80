"""Where other devices can reach this server."""

import ipaddress

import ifaddr

from app.settings import Settings

# Networks that lead only to this computer's own containers and virtual machines.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "podman", "lxdbr", "vboxnet", "vmnet")


def addresses_for_others(settings: Settings, listening_on: str) -> list[str]:
    """Where other devices can reach the server, as far as it can know."""
    address = ipaddress.ip_address(listening_on)
    if address.is_unspecified:
        return [] if settings.container else lan_addresses()
    return [] if address.is_loopback else [listening_on]


def lan_addresses() -> list[str]:
    """Read from the network interfaces, so nothing is contacted. Home and hall networks come first."""
    adapters = [adapter for adapter in ifaddr.get_adapters() if not adapter.name.startswith(VIRTUAL_ADAPTERS)]
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), address.startswith("172."))
    )


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
